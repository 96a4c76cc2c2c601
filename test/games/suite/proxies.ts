import { expect, it } from 'vitest';

export function proxies(server) {
  const noteIf = async (ifMatch) =>
    (await (await server.game()).red.post('notes', { text: 'Hi' }, { 'if-match': ifMatch })).status;

  it.each(['"1-gzip"', 'W/"1-br"', '"1--gzip"', '"1"-gzip', '"1;deflate"', '"7", W/"1-zstd"'])(
    'If-Match: %s is the tag "1", as a compressing proxy rewrites it',
    async (tag) => expect(await noteIf(tag)).toBe(201),
  );

  it.each(['"11-gzip"', '"2-gzip", W/"3"', '"1-2"', '"-gzip"'])('If-Match: %s is not the tag "1"', async (tag) =>
    expect(await noteIf(tag)).toBe(412),
  );

  it.each([
    ['text/csv; charset=utf-8; header=present', 'text/csv'],
    ['text/plain;charset=UTF-8, text/csv;q=0.5', 'text/plain'],
    ['application/json; charset=utf-8, text/csv;q=0.5', 'application/json'],
  ])('rolls asked for with Accept: %s come as %s', async (accept, type) => {
    expect((await (await server.game()).red.get('/rolls', { accept })).type).toContain(type);
  });
}
