import { en } from './en.ts';
import { sentences } from './phrase.ts';
import { ru } from './ru.ts';

export const say = sentences('common', en, ru);
