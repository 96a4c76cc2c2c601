import type { Schemas } from '../api/types.ts';
import type { Words } from './language.ts';

export const decimal = (value: number, { language }: Words, maximumFractionDigits = 2): string =>
  value.toLocaleString(language, { maximumFractionDigits });

export const inches = (value: number, words: Words): string => `${decimal(value, words)}″`;

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** Unless it is marked as an estimate, it is 0 or 100 only for what is impossible or certain. */
export function percent({ fraction, value }: Schemas['Chance'], exact: boolean, words: Words): string {
  const rounded = Math.round(value * 1000) / 10;
  if (!exact) return `≈${decimal(rounded, words)}%`;
  if (rounded === 0 && fraction !== '0/1') return `<${decimal(0.1, words)}%`;
  if (rounded === 100 && fraction !== '1/1') return `>${decimal(99.9, words)}%`;
  return `${decimal(rounded, words)}%`;
}

/** A number as people type it. Anything else is passed on as it is, for the API to say what is wrong with it. */
export function typedNumber(text: string): number | string | undefined {
  const plain = text
    .trim()
    .replace(',', '.')
    .replace('−', '-')
    .replace(/(?<=\d)\s*["″”]$/, '');
  if (plain === '') return undefined;
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : text;
}

/** Nothing for an empty field, and `NaN` for what is no amount. */
export function typedAmount(text: string): number | undefined {
  const amount = typedNumber(text);
  return amount === undefined || (typeof amount === 'number' && amount > 0) ? amount : Number.NaN;
}

/** Several at once, or nothing for an empty field. */
export const typedFaces = (text: string) => text.match(/[^\s,;]+/g)?.map(typedNumber);

export const secondsIn = (minutes: number): number => Math.round(minutes * 60);
