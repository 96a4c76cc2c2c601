import type { Static } from 'typebox';
import { commonEffects, effectSchema } from '../../../engine/schemas/actions.ts';
import { stat } from '../../../engine/schemas/board.ts';
import { LIMITS } from '../../../engine/schemas/limits.ts';
import { list, optional, tagged, whole, words } from '../../../input/vocabulary.ts';

export const PREFIX = 'DarkAge';

export const MOST_MULTIPLIER = 10;
export const Multiplier = whole(1, MOST_MULTIPLIER, 'The dice of its save: PW 5x2 is 2. By default 1.');

export const ChangeableStat = words(['as', 'pw', 'df', 'ar', 'mv', 'ps', 'ap']);

export const EffectSchema = tagged(
  [
    ...commonEffects(PREFIX, ChangeableStat),
    effectSchema(PREFIX, 'panic', 'Gain a Panic counter.', {}),
    effectSchema(PREFIX, 'hit', 'Take an automatic hit, with its save.', {
      pw: stat(),
      multiplier: optional(Multiplier),
    }),
  ],
  { title: `${PREFIX}Effect` },
);

export const effects = (about: string) => list(EffectSchema, LIMITS.effects, about);

export type Effect = Static<typeof EffectSchema>;
