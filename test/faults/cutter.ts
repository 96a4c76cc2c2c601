import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Bad wifi in front of one of our servers: it cuts every `nth` write, in turn halfway in and just before its reply. */
export async function startCutter(origin, nth) {
  const sockets = new Set();
  const cuts = { requests: 0, replies: 0 };
  let writes = 0;
  const server = createServer((client) => {
    const upstream = connect(new URL(origin).port, '127.0.0.1');
    const cut = () => {
      for (const socket of [client, upstream]) socket.destroy();
    };
    for (const socket of [client, upstream]) {
      sockets.add(socket);
      socket.on('error', cut).on('close', () => sockets.delete(socket) && cut());
    }
    let losesReply = false;
    client.on('data', (bytes) => {
      const turn = /^POST \S+\/games/.test(bytes.toString('latin1', 0, 60)) ? ++writes % (2 * nth) : -1;
      losesReply ||= turn === nth;
      if (turn !== 0) return void upstream.write(bytes);
      cuts.requests++;
      upstream.write(bytes.subarray(0, -3), cut);
    });
    upstream.on('data', (bytes) => {
      if (!losesReply) return void client.write(bytes);
      cuts.replies++;
      cut();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cutAll = () => {
    for (const socket of sockets) socket.destroy();
  };
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    cuts,
    cutAll,
    close() {
      server.close();
      cutAll();
    },
  };
}
