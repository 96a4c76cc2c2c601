/** Between threads or processes an error loses its class and fields, so those that are answers cross as data. */

export type ErrorKind = new (...args: never[]) => Error;

export interface CarriedError {
  /** Its place in a list of kinds that both ends know. */
  kind: number;
  message: string;
  fields: object;
}

/** Gives nothing for an error of any other kind. */
export function packError(error: unknown, kinds: readonly ErrorKind[]): CarriedError | undefined {
  const kind = kinds.findIndex((each) => error instanceof each);
  return kind < 0 ? undefined : { kind, message: (error as Error).message, fields: { ...(error as Error) } };
}

export const unpackError = ({ kind, message, fields }: CarriedError, kinds: readonly ErrorKind[]): Error =>
  Object.setPrototypeOf(Object.assign(new Error(message), fields), (kinds[kind] ?? Error).prototype);
