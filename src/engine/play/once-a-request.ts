let request = 0;

/** A program that uses the package may have changed its objects in place since it last asked. */
export function beginRequest(): void {
  request++;
}

/** Works something out from a part of the request once, so that it costs no more, and equal tasks stay equal. */
export function onceARequest<K extends object, V>(derive: (part: K) => V): (part: K) => V {
  let known = new WeakMap<K, V>();
  let knownIn = request;
  return (part) => {
    if (knownIn !== request) [known, knownIn] = [new WeakMap(), request];
    return known.get(part) ?? (known.set(part, derive(part)).get(part) as V);
  };
}
