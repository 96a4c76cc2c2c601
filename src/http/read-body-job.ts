import type { TSchema } from 'typebox';
import { report } from '../engine/play/work.ts';
import { parseJson } from '../input/json.ts';
import { read } from '../input/reader.ts';
import { BYTE_COST, INLINE_BUDGET, type Job } from './pool/job.ts';

export interface UnreadBody {
  bytes: Uint8Array;
  route: string;
  schema: TSchema;
}

/** The further weight of each byte of a body that must be mended, or have its faults listed. */
export const FAULTY_BYTE_COST = 100;

export const readBytes = (schema: TSchema, bytes: Uint8Array): unknown =>
  read(schema, parseJson(bytes), () => report(bytes.length * FAULTY_BYTE_COST));

/** Whether a body is light to read, whatever is in it. */
export const isSmall = (bytes: Uint8Array): boolean => bytes.length * (BYTE_COST + FAULTY_BYTE_COST) <= INLINE_BUDGET;

/** The reader compiles each schema object once, and a worker is sent a new copy with each job. */
const schemas = new Map<string, TSchema>();

/** Parses and validates a body for a route that needs it on the serving thread. */
export const readBody: Job<UnreadBody, unknown> = {
  weigh: ({ bytes }) => bytes.length * BYTE_COST,
  run({ bytes, route, schema }) {
    const known = schemas.get(route) ?? schema;
    schemas.set(route, known);
    return readBytes(known, bytes);
  },
};
