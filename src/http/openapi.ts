import swagger from '@fastify/swagger';
import type { FastifyInstance, RouteOptions } from 'fastify';
import type { Ruleset } from '../engine/ruleset.ts';
import { isObject, tagOf } from '../input/forgive.ts';
import { hoistReferenced, hoistTitled, mapSchema, type SchemaNode } from '../input/vocabulary.ts';
import { VERSION } from '../version.ts';
import { docsPage } from './docs-page.ts';
import { gamesTagOf } from './games/describe.ts';
import { webhookOperations } from './games/webhooks.ts';
import { type HeaderName, headerComponents, headersOf } from './reply-headers.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Named examples for the OpenAPI document. Replies are worked out only when it is. */
    examples?: () => { requests?: Record<string, Example>; replies?: Record<string, Example> };
  }
}

interface Example {
  summary?: string;
  value: unknown;
}

interface Operation {
  operationId?: string;
  security?: object[];
  parameters?: object[];
  requestBody?: { required?: boolean; content: Record<string, object> };
  responses: Record<string, { headers?: object; content?: Record<string, object> }>;
}

const COMPONENTS = '#/components/schemas/';

/** Gives each discriminator the mapping that generators want and Ajv would refuse. */
function withMappings(schema: SchemaNode, components: Record<string, SchemaNode>): SchemaNode {
  const entryOf = ({ $ref = '' }: SchemaNode) => [tagOf(components[$ref.slice(COMPONENTS.length)] ?? {}), $ref];
  return mapSchema(schema, (node) => {
    const { discriminator, oneOf = [] } = node;
    return discriminator
      ? { ...node, discriminator: { ...discriminator, mapping: Object.fromEntries(oneOf.map(entryOf)) } }
      : node;
  });
}

/** References go first, since most of them are inside titled parts, which are out of reach once they are moved. */
function hoist(schema: SchemaNode, components: Record<string, SchemaNode>): SchemaNode {
  const known = new Set(Object.keys(components));
  const referring = hoistReferenced(schema, components, COMPONENTS, (each) => each);
  for (const [name, added] of Object.entries(components)) {
    if (!known.has(name)) components[name] = hoistTitled(added, components, COMPONENTS);
  }
  return hoistTitled(referring, components, COMPONENTS);
}

function hoistAll(value: unknown, components: Record<string, SchemaNode>): unknown {
  if (Array.isArray(value)) return value.map((item) => hoistAll(item, components));
  if (!isObject(value)) return value;
  const inner = (key: string, child: unknown) =>
    key === 'schema' ? hoist(child as SchemaNode, components) : hoistAll(child, components);
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, inner(key, child)]));
}

const mediaOf = (example: unknown) => (typeof example === 'string' ? 'text/csv' : 'application/json');

/** Adds what the plugin does not take from a route: its examples, its replies' headers, and that a body is optional. */
function complete({ requestBody, responses, security }: Operation, { schema, config }: RouteOptions): void {
  const { requests, replies } = config?.examples?.() ?? {};
  const success = responses['200'] ?? responses['201'];
  for (const [media, content] of Object.entries(requestBody?.content ?? {})) {
    const fitting = Object.entries(requests ?? {}).filter(([, { value }]) => mediaOf(value) === media);
    if (fitting.length > 0) Object.assign(content, { examples: Object.fromEntries(fitting) });
  }
  if (replies) Object.assign(success?.content?.['application/json'] ?? {}, { examples: replies });
  if (requestBody && config?.optionalBody) requestBody.required = false;
  const described = schema?.response as Record<string, { headerNames?: HeaderName[] }>;
  for (const [status, response] of Object.entries(responses)) {
    response.headers = headersOf(described[status]?.headerNames ?? [], security !== undefined);
  }
}

/** The plugin takes a query parameter of this name for the JSON Schema keyword, and drops it. */
function restoreDefinitions({ parameters }: Operation, { schema }: RouteOptions): void {
  const dropped = (schema?.querystring as SchemaNode | undefined)?.properties?.definitions;
  if (!dropped) return;
  const { description, ...value } = dropped;
  parameters?.push({ schema: value, in: 'query', name: 'definitions', required: false, description });
}

export async function describeApi(app: FastifyInstance, rulesets: readonly Ruleset[]): Promise<void> {
  const routes = new Map<unknown, RouteOptions>();
  app.addHook('onRoute', (route) => void routes.set(route.schema?.operationId, route));

  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Umpire',
        version: VERSION,
        description:
          'An unofficial referee for tabletop miniatures games. Post a board and an action; get the ruling, the reason ' +
          'for every number, and the new board. Requests are closed to unknown fields. Replies may gain fields and step types.',
        license: { name: 'MIT', identifier: 'MIT' },
      },
      servers: [{ url: '/' }],
      security: [],
      components: {
        securitySchemes: {
          bearer: { type: 'http', scheme: 'bearer', description: 'An API key, or a token of the game.' },
          spectatorToken: { type: 'apiKey', in: 'query', name: 'token', description: 'For a stream, from a browser.' },
        },
      },
      tags: [
        ...rulesets.map(({ name }) => ({ name, description: `Stateless rulings and reference for ${name}.` })),
        ...rulesets.map((ruleset) => ({
          name: gamesTagOf(ruleset),
          description: `Stored games of ${ruleset.name}: the server holds the board, rolls the dice and keeps the record.`,
        })),
        { name: 'Organizing', description: 'What spans games: lists, webhooks and verifying.' },
        { name: 'Service', description: 'The server itself.' },
      ],
    },
    transformObject(document) {
      if (!('openapiObject' in document)) return document.swaggerObject;
      const { openapiObject: api } = document;
      const schemas: Record<string, SchemaNode> = {};
      const paths = hoistAll(api.paths, schemas) as Record<string, Record<string, Operation>>;
      for (const operation of Object.values(paths).flatMap(Object.values)) {
        const route = routes.get(operation.operationId);
        if (!route) continue;
        complete(operation, route);
        restoreDefinitions(operation, route);
      }
      const webhooks = hoistAll(webhookOperations, schemas);
      const sorted = Object.fromEntries(
        Object.entries(schemas)
          .sort(([a], [b]) => (a < b ? -1 : 1))
          .map(([name, schema]) => [name, withMappings(schema, schemas)]),
      );
      const components = { ...api.components, headers: headerComponents, schemas: sorted };
      return { ...api, paths, webhooks, components } as typeof api;
    },
  });
  await docsPage(app);
  app.get('/openapi.json', { schema: { hide: true } }, () => app.swagger());
}
