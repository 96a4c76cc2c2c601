/** A program that asks for replies in their several forms. It must compile in strict mode with no cast. */
import createClient, { type FetchResponse } from 'openapi-fetch';
import type { operations, paths } from '../../src/web/generated/api.d.ts';

type Outcome<Id extends keyof operations> = FetchResponse<operations[Id], object, `${string}/${string}`>;
type IsJsonAndText<Id extends keyof operations> = [Extract<Outcome<Id>['data'], string>] extends [never]
  ? false
  : [Extract<Outcome<Id>['data'], object>] extends [never]
    ? false
    : true;
type MixedOperations = {
  [Id in keyof operations]: IsJsonAndText<Id> extends true ? Id : string extends Outcome<Id>['error'] ? Id : never;
}[keyof operations];

/** The text forms are listed, and yet no `data` or `error` is a union with `string`, which would break programs. */
export const noneIsMixed: [MixedOperations] extends [never] ? true : MixedOperations = true;

const ASK = '/v1/dark-age/ask/attack';
const params = { query: { as: '8', df: '4' } };

export async function askInText(baseUrl: string): Promise<string | undefined> {
  return (await createClient<paths>({ baseUrl }).GET(ASK, { params, parseAs: 'text' })).data;
}

export async function askInJson(baseUrl: string): Promise<number | undefined> {
  const client = createClient<paths>({ baseUrl, headers: { accept: 'application/json' } });
  const { data, error } = await client.GET(ASK, { params });
  if (!data) throw new Error(error.detail);
  return data.check?.need?.targetNumber;
}

export const seal = (baseUrl: string, id: string) =>
  createClient<paths>({ baseUrl }).POST('/v1/dark-age/games/{id}/seal', { params: { path: { id } } });
