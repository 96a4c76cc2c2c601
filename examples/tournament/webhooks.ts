import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import type { Schemas } from './client.ts';

type Announcement = Schemas['Announcement'];

/** Listens for Umpire's webhooks, and lets the round wait for one, whether it has come already or not. */
export async function listenForWebhooks(port: number, secret: string) {
  const webhook = new Webhook(secret);
  const inbox = new Map<string, { arrival: Promise<Announcement>; deliver(message: Announcement): void }>();
  const slotFor = (type: string, gameId: string) => {
    let deliver = (_message: Announcement) => {};
    const arrival = new Promise<Announcement>((resolve) => {
      deliver = resolve;
    });
    const slot = inbox.get(`${type} ${gameId}`) ?? { arrival, deliver };
    inbox.set(`${type} ${gameId}`, slot);
    return slot;
  };

  const server = createServer(async (request, response) => {
    try {
      const message = webhook.verify(await text(request), request.headers as Record<string, string>) as Announcement;
      // A message can come twice, and a promise settles only once.
      slotFor(message.type, message.data.id).deliver(message);
      response.writeHead(204).end();
    } catch {
      response.writeHead(400).end();
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    waitFor: (type: string, gameId: string) => slotFor(type, gameId).arrival,
    close: () => server.close().closeAllConnections(),
  };
}
