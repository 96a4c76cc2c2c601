import { Unavailable } from './failures.ts';

/** Stops waiting after `ms`. What it was asked may still happen. */
export function within<T>(ms: number, answer: PromiseLike<T>, from?: string): Promise<T> {
  let timer: NodeJS.Timeout;
  return new Promise<T>((resolve, reject) => {
    timer = setTimeout(() => reject(new Unavailable(`No answer${from ? ` from ${from}` : ''} in ${ms / 1000} s`)), ms);
    answer.then(resolve, reject);
  }).finally(() => clearTimeout(timer));
}
