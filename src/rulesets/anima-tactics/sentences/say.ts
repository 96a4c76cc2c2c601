import { type Catalog, phrasesOf } from '../../../engine/sentences/phrase.ts';
import { en } from './en.ts';
import { ru } from './ru.ts';

export const catalog: Catalog<typeof en> = { prefix: 'anima-tactics', sentences: { en, ru } };

export const say = phrasesOf(catalog);
