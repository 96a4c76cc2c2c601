/** The words that every game has. A game adds its own to them. */

import { control } from './control.ts';
import { counters } from './counters.ts';
import { facts } from './facts.ts';
import { health } from './health.ts';
import { grant } from './lasting.ts';
import { matchWords as match } from './match.ts';
import { momentFacts } from './moment-facts.ts';
import { moments } from './moments.ts';
import { places } from './places.ts';
import { push } from './pushing.ts';
import { quantities } from './quantities.ts';
import { replacements } from './replacements.ts';
import { deeds, numbers, waivers } from './terms.ts';

export const common = {
  moments: { ...moments, ...match.moments },
  numbers: { ...numbers, ...match.numbers },
  deeds: { ...deeds, ...match.deeds },
  waivers: { ...waivers, ...match.waivers },
  quantities,
  facts: { ...facts, ...momentFacts, ...match.facts },
  verbs: { ...control, ...health, ...counters, grant, push, ...places, ...replacements, ...match.verbs },
};

export interface CommonWords {
  moment: keyof typeof moments | keyof typeof match.moments;
  number: keyof typeof numbers | keyof typeof match.numbers;
  deed: keyof typeof deeds | keyof typeof match.deeds;
  waiver: keyof typeof waivers | keyof typeof match.waivers;
}
