/** The headers of our replies, as OpenAPI describes them. Those of CORS and of HTTP's own framing are left out. */
const DESCRIPTIONS = {
  'Cache-Control': '`no-store`, on every route that takes a credential.',
  'Content-Disposition': 'A name to save the file under.',
  'Content-Security-Policy': 'Lets the picture load and run nothing.',
  ETag: "The game's `seq`, in quotes. Send it as `If-Match`.",
  Location: 'The path of the new game.',
  'Retry-After': 'With 429 and 503, the seconds to wait.',
  Vary: 'The request headers that choose the form and the language.',
  'WWW-Authenticate': '`Bearer`, with 401.',
  'X-Accel-Buffering': '`no`, so that nginx passes each event on at once.',
  'X-Content-Type-Options': '`nosniff`.',
  'X-Request-Id': 'Names the request in the log. It is your own, if you sent one of up to 100 plain characters.',
};

export type HeaderName = keyof typeof DESCRIPTIONS;

export const headerComponents = Object.fromEntries(
  Object.entries(DESCRIPTIONS).map(([name, description]) => [name, { description, schema: { type: 'string' } }]),
);

/** The `headers` of a reply that has these of its own. */
export function headersOf(own: readonly HeaderName[], takesCredential: boolean) {
  const names: HeaderName[] = [...own, 'X-Content-Type-Options', 'X-Request-Id'];
  if (takesCredential) names.push('Cache-Control');
  return Object.fromEntries(names.map((name) => [name, { $ref: `#/components/headers/${name}` }]));
}
