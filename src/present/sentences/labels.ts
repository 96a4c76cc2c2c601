import type { Translated } from '../../engine/sentences/phrase.ts';
import { en } from './en.ts';
import { ru } from './ru.ts';

export type Labels = typeof en;

export const labels: Translated<Labels> = { en, ru };
