import type { TSchema } from 'typebox';
import { parseJson } from '../input/json.ts';
import { read } from '../input/reader.ts';
import { BYTE_COST, type Job } from './pool/job.ts';

export interface Reading {
  bytes: Uint8Array;
  route: string;
  schema: TSchema;
}

/** The reader compiles each schema object once, and a worker is sent a new copy with each job. */
const schemas = new Map<string, TSchema>();

/** Parses and validates a large body for a route that needs it on the serving thread. */
export const readBody: Job<Reading, unknown> = {
  weigh: ({ bytes }) => bytes.length * BYTE_COST,
  run({ bytes, route, schema }) {
    const known = schemas.get(route) ?? schema;
    schemas.set(route, known);
    return read(known, parseJson(bytes));
  },
};
