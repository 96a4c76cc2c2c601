import { en } from './en.ts';
import { type Catalog, phrasesOf } from './phrase.ts';
import { ru } from './ru.ts';

export const commonCatalog: Catalog<typeof en> = { prefix: 'common', sentences: { en, ru } };

export const say = phrasesOf(commonCatalog);
