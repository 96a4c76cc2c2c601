import type { FastifyInstance, FastifyRequest, preValidationHookHandler } from 'fastify';
import type { TSchema } from 'typebox';
import { parseJson } from '../input/json.ts';
import { read } from '../input/reader.ts';
import { isSmall } from './read-body-job.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** An empty body reads as `{}`. */
    optionalBody?: boolean;
    /** The route's own job parses and validates the body. */
    takesBytes?: boolean;
  }
}

/** In a query, `?cursor=` says what `null` says in a body: not given. */
function withoutBlanks(query: Record<string, unknown>): Record<string, unknown> {
  if (!Object.values(query).includes('')) return query;
  return Object.fromEntries(Object.entries(query).map(([name, value]) => [name, value === '' ? null : value]));
}

/** The size of a request's body, or the most that it can be. */
export const bodySizeOf = ({ headers, routeOptions }: FastifyRequest): number =>
  Number(headers['content-length'] ?? (headers['transfer-encoding'] ? routeOptions.bodyLimit : 0));

function parsed({ is404, routeOptions: { config } }: FastifyRequest, bytes: Buffer): unknown {
  if (is404 || (bytes.length === 0 && config.optionalBody)) return {};
  return config.takesBytes || !isSmall(bytes) ? bytes : parseJson(bytes);
}

/** Any but a small body is left as bytes until its route's guards have let the caller in. */
const readLargeBody =
  (route: string, schema: TSchema): preValidationHookHandler =>
  (request, reply, done) => {
    if (!Buffer.isBuffer(request.body)) return done();
    reply.perform('readBody', { bytes: request.body, route, schema }).then((body) => {
      request.body = body;
      done();
    }, done);
  };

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
      value = parsed(request, body);
    } catch (error) {
      return done(error as Error);
    }
    done(null, value);
  });
  app.addHook('onRoute', (route) => {
    const { url, schema, config, preValidation = [] } = route;
    if (!schema?.body || config?.takesBytes) return;
    route.preValidation = [preValidation, readLargeBody(url, schema.body as TSchema)].flat();
  });
  app.setValidatorCompiler<TSchema>(({ schema, httpPart }) => (data) => {
    if (Buffer.isBuffer(data)) return true;
    try {
      return { value: read(schema, httpPart === 'querystring' ? withoutBlanks(data) : data) };
    } catch (error) {
      return { error: error as Error };
    }
  });
  // The tests hold every reply to its schema; a schema-driven serializer would hide a wrong one instead.
  app.setSerializerCompiler(() => (data) => JSON.stringify(data));
}
