/** The database is starting, down or out of reach. A write that met this may or may not have been stored. */
export class Unavailable extends Error {
  override readonly name: string = 'Unavailable';
}

/** The database has no room to write. It may still be read. */
export class DiskFull extends Unavailable {
  override readonly name = 'DiskFull';
}

/** For a write that a read makes on its way, since reading must not depend on room to write. */
export function ignoreFullDisk(error: unknown): undefined {
  if (!(error instanceof DiskFull)) throw error;
}

/** This database can never serve, so trying again is no use. The message names the cause and the way out. */
export class Unfit extends Error {
  override readonly name = 'Unfit';
}

/** A unique key is taken: another request got there first. */
export class UniqueViolation extends Error {
  override readonly name = 'UniqueViolation';
}

interface DriverError {
  name?: string;
  code?: string;
  message?: string;
  meta?: { driverAdapterError?: DriverError };
  cause?: { originalCode?: string; originalMessage?: string };
}

/** SQLSTATE classes that no retry will cure: bad data, a broken constraint, a bad statement, a trigger's refusal. */
const OUR_FAULT = /^(22|23|42|P0)/;

/** For a failure that has no SQLSTATE: the embedded database's fatal error, or Node's. */
const NO_ROOM = /No space left on device|quota exceeded|ENOSPC|EDQUOT/i;

/** The cause in one line. Prisma's full messages repeat a query's values, which may hold a seed. */
export function causeOf(error: unknown): string {
  const { meta, message = '', code = '', name = 'Error' } = error as DriverError;
  if (name === 'PrismaClientValidationError') return name;
  const { cause } = meta?.driverAdapterError ?? (error as DriverError);
  return (cause?.originalMessage ?? message.trim().split('\n').at(-1)) || code || name;
}

export function failureOf(error: unknown): Error {
  if (error instanceof Unavailable) return error;
  const { meta, name } = error as DriverError;
  const state = (meta?.driverAdapterError ?? (error as DriverError)).cause?.originalCode ?? '';
  const cause = causeOf(error);
  if (state === '23505') return new UniqueViolation(cause);
  if (OUR_FAULT.test(state) || name === 'PrismaClientValidationError')
    return new Error(`The database refused a query: ${cause}`);
  return state === '53100' || NO_ROOM.test(cause) ? new DiskFull(cause) : new Unavailable(cause);
}
