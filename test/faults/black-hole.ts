import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A network in front of our PostgreSQL. A line that it swallows carries nothing more, not even word of its closing. */
export async function startBlackHole(port) {
  const lines = new Set();
  let lastWords;
  const server = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', allowHalfOpen: true });
    const line = { sockets: [near, far], isSwallowed: false };
    lines.add(line);
    for (const [from, to] of [line.sockets, [far, near]]) {
      from.on('data', (bytes) => {
        if (line.isSwallowed) return;
        to.write(bytes);
        if (from !== near || !lastWords || !bytes.includes(lastWords)) return;
        line.isSwallowed = true;
        lastWords = undefined;
      });
      from.on('end', () => line.isSwallowed || to.end()).on('error', () => line.isSwallowed || to.destroy());
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `postgresql://postgres@127.0.0.1:${server.address().port}/postgres`,
    /** Gives the ports by which PostgreSQL knows them. */
    swallowAll() {
      for (const line of lines) line.isSwallowed = true;
      return [...lines].map(({ sockets: [, far] }) => far.localPort).filter(Boolean);
    },
    /** Swallows the next line that says this, once PostgreSQL has heard it. */
    swallowAfter(words) {
      lastWords = words;
    },
    close() {
      server.close();
      for (const { sockets } of lines) for (const socket of sockets) socket.destroy();
    },
  };
}
