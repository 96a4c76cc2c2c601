import type { FastifyInstance } from 'fastify';
import { ANNOUNCEMENTS } from '../../games/announcements.ts';
import { listText } from '../../games/present/text.ts';
import { AnnouncementSchema, pageOf, timestamp } from '../../games/schemas/replies.ts';
import { integer, open, optional, text, words } from '../../input/vocabulary.ts';
import { wrap } from '../../present/text/layout.ts';
import { DELIVERY_STATUSES, listDeliveries } from '../../store/webhooks/queue.ts';
import { answer, languageOf, querySchema } from '../negotiate.ts';
import { answers } from '../responses.ts';
import { type GameServices, keyNameOf, keysOnly } from './access.ts';
import { BEARER, type PagingQuery, pagingFields, pagingOf } from './describe.ts';

const HEADERS = {
  'webhook-id': 'The same for every attempt, so that you can drop repeats.',
  'webhook-timestamp': 'When this attempt was made, in Unix seconds.',
  'webhook-signature': 'As in Standard Webhooks. Check it with one of their libraries.',
};

const operationFor = (type: string, summary: string) => ({
  operationId: `on${type.replace(/(?:^|[.-])(\w)/g, (_, letter: string) => letter.toUpperCase())}`,
  tags: ['Organizing'],
  summary,
  description: 'Sent at least once, in no fixed order, to the URL that the operator set for the API key.',
  parameters: Object.entries(HEADERS).map(([name, description]) => ({
    name,
    description,
    in: 'header',
    required: true,
    schema: text(),
  })),
  requestBody: { required: true, content: { 'application/json': { schema: AnnouncementSchema } } },
  responses: {
    '2XX': { description: 'Delivered.' },
    '4XX': { description: 'Like any other answer, it is tried again.' },
  },
});

/** The `webhooks` of the OpenAPI document. */
export const webhookOperations = Object.fromEntries(
  Object.entries(ANNOUNCEMENTS).map(([type, summary]) => [type, { post: operationFor(type, summary) }]),
);

const status = words(DELIVERY_STATUSES, '`failed` means that the last attempt did.');

const DeliverySchema = open(
  {
    id: text('Its `webhook-id`.'),
    status,
    attempts: integer(),
    nextAttemptAt: optional(timestamp('Absent once it is delivered or given up.')),
    lastError: optional(text()),
    message: AnnouncementSchema,
  },
  { title: 'Delivery' },
);

export function deliveryRoute(app: FastifyInstance, services: GameServices): void {
  const schema = {
    operationId: 'listWebhookDeliveries',
    tags: ['Organizing'],
    summary: 'List your webhooks',
    description: "The webhooks for this API key's games, oldest first, each with its message.",
    security: BEARER,
    querystring: querySchema({ status: optional(status), ...pagingFields }),
    response: answers('A page of deliveries', pageOf('DeliveryPage', DeliverySchema)),
  };
  type Query = PagingQuery & { status?: string };
  app.get<{ Querystring: Query }>(
    '/v1/webhook-deliveries',
    { schema, ...keysOnly(services) },
    async (request, reply) => {
      const { query } = request;
      const deliveries = await listDeliveries(services.database, keyNameOf(request), query.status, pagingOf(query));
      return answer(reply, deliveries, () =>
        listText(deliveries, languageOf(request), ({ id, status, lastError = '' }) =>
          wrap(`${id} ${status} ${lastError}`),
        ),
      );
    },
  );
}
