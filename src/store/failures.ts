/** The database is starting, down or out of reach. A write that met this may or may not have been stored. */
export class Unavailable extends Error {
  override readonly name = 'Unavailable';
}

/** A unique key is taken: another request got there first. */
export class Taken extends Error {
  override readonly name = 'Taken';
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

/** The cause in one line. Prisma's full messages repeat a query's values, which may hold a seed. */
export function causeOf(error: unknown): string {
  const { meta, message = '', code = '', name = 'Error' } = error as DriverError;
  if (name === 'PrismaClientValidationError') return name;
  const { cause } = meta?.driverAdapterError ?? (error as DriverError);
  return (cause?.originalMessage ?? message.trim().split('\n').at(-1)) || code || name;
}

export function failureOf(error: unknown): Error {
  const { meta, name } = error as DriverError;
  const state = (meta?.driverAdapterError ?? (error as DriverError)).cause?.originalCode ?? '';
  if (state === '23505') return new Taken(causeOf(error));
  const isBug = OUR_FAULT.test(state) || name === 'PrismaClientValidationError';
  return isBug ? new Error(`The database refused a query: ${causeOf(error)}`) : new Unavailable(causeOf(error));
}
