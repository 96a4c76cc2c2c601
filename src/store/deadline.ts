import { Unavailable } from './failures.ts';

/** Stops waiting for the database after `ms`. What it was asked may still happen. */
export function within<T>(ms: number, answer: PromiseLike<T>): Promise<T> {
  let timer: NodeJS.Timeout;
  return new Promise<T>((resolve, reject) => {
    timer = setTimeout(() => reject(new Unavailable(`No answer in ${ms / 1000} s`)), ms);
    answer.then(resolve, reject);
  }).finally(() => clearTimeout(timer));
}
