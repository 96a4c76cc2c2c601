import type { FastifyInstance } from 'fastify';
import type { TSchema } from 'typebox';
import { parseJson } from '../input/json.ts';
import { read } from '../input/reader.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** An empty body reads as `{}`. */
    optionalBody?: boolean;
  }
}

/** In a query, `?cursor=` says what `null` says in a body: not given. */
function withoutBlanks(query: Record<string, unknown>): Record<string, unknown> {
  if (!Object.values(query).includes('')) return query;
  return Object.fromEntries(Object.entries(query).map(([name, value]) => [name, value === '' ? null : value]));
}

/** Reads every body as JSON, and validates with our own reader, which neither strips nor coerces in silence. */
export function readInput(app: FastifyInstance): void {
  app.addHook('onRequest', ({ method, raw }, _reply, done) => {
    // Plain `curl -d` sends a form type, and some clients send none, or one that is malformed.
    if (method === 'POST') raw.headers['content-type'] = 'application/json';
    done();
  });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (request, body: Buffer, done) => {
    let value: unknown;
    try {
      const isSkipped = request.is404 || (body.length === 0 && request.routeOptions.config.optionalBody);
      value = isSkipped ? {} : parseJson(body);
    } catch (error) {
      return done(error as Error);
    }
    done(null, value);
  });
  app.setValidatorCompiler<TSchema>(({ schema, httpPart }) => (data) => {
    try {
      return { value: read(schema, httpPart === 'querystring' ? withoutBlanks(data) : data) };
    } catch (error) {
      return { error: error as Error };
    }
  });
  // The tests hold every reply to its schema; a schema-driven serializer would hide a wrong one instead.
  app.setSerializerCompiler(() => (data) => JSON.stringify(data));
}
