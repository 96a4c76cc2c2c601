/** `/docs`: Swagger UI over the OpenAPI document, fitted to a phone. */

import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { withoutRecursion } from './without-recursion.ts';

/** The plugin's page has no such tag, so a phone would lay it out as a desktop does. */
const VIEWPORT = `document.head.append(
  Object.assign(document.createElement('meta'), { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
);`;

const NARROW = `
@media (width < 700px) {
  .swagger-ui { overflow-wrap: anywhere; }
  .swagger-ui .wrapper { padding: 0 8px; }
  .swagger-ui .info { margin: 16px 0; }
  .swagger-ui .scheme-container { padding: 8px 0; }
  .swagger-ui .opblock-tag { flex-wrap: wrap; font-size: 20px; }
  .swagger-ui .opblock-tag small { order: 1; flex: 1 0 100%; padding: 0; }
  .swagger-ui .opblock-tag .expand-operation { margin-left: auto; }
  .swagger-ui .opblock .opblock-summary-method { min-width: 52px; }
  .swagger-ui .opblock .opblock-summary-path-description-wrapper { display: block; }
  .swagger-ui .opblock .opblock-summary-path { max-width: none; font-size: 14px; }
  .swagger-ui .opblock .opblock-section-header { flex-wrap: wrap; gap: 8px; padding: 8px; }
  .swagger-ui :is(.table-container, .responses-inner, .opblock-description-wrapper, .execute-wrapper) { padding: 8px; }
  .swagger-ui .opblock :is(table, tbody, tr, td) { display: block; width: auto; min-width: 0; max-width: 100%; }
  .swagger-ui .opblock :is(thead, .response-col_links) { display: none; }
  .swagger-ui .opblock :is(select, input, textarea) { min-width: 0; max-width: 100%; font-size: 16px; }
  .swagger-ui :is(.model-box, .json-schema-2020-12) { max-width: 100%; overflow-x: auto; overflow-wrap: normal; }
  .swagger-ui .dialog-ux .modal-ux { width: 96%; min-width: 0; }
}`;

export async function docsPage(app: FastifyInstance): Promise<void> {
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    theme: {
      title: 'Umpire API',
      js: [{ filename: 'viewport.js', content: VIEWPORT }],
      css: [{ filename: 'narrow.css', content: NARROW }],
    },
    // The plugin's own policy demands HTTPS, which a club's network lacks, and its top bar needs an inline style.
    staticCSP: "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    uiConfig: {
      layout: 'BaseLayout',
      docExpansion: 'none',
      defaultModelsExpandDepth: 0,
      // This runs in the browser. Anyone else who reads /docs/json gets the document whole.
      requestInterceptor: (request) => (request.loadSpec ? { ...request, url: `${request.url}?for=page` } : request),
    },
    transformSpecificationClone: false,
    transformSpecification: (document, { url }) => (url.endsWith('?for=page') ? withoutRecursion(document) : document),
  });
}
