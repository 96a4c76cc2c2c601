// The ceiling for `resolve`: a bare Fastify route that sends the body back.
import Fastify from 'fastify';

const app = Fastify().post('/*', async ({ body }) => body);
console.log(await app.listen({ host: '127.0.0.1', port: 0 }));
