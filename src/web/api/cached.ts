const MOST_REPLIES = 40;

const replies = new Map<string, Promise<unknown>>();

/** For a route whose reply follows from its request alone: Undo, or a ruling that was just tried, asks nothing again. */
export function cached<T>(request: unknown[], ask: () => Promise<T>): Promise<T> {
  const key = JSON.stringify(request);
  const reply = (replies.get(key) as Promise<T> | undefined) ?? ask();
  replies.delete(key);
  replies.set(key, reply);
  reply.catch(() => replies.delete(key));
  for (const old of [...replies.keys()].slice(0, -MOST_REPLIES)) replies.delete(old);
  return reply;
}
