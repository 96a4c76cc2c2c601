/** Ids that stand twice, or name nothing. */
import { type Fault, quote } from '../../input/input-error.ts';
import { suggestion } from '../../input/nearest.ts';
import { joined } from '../../input/wording.ts';
import type { Named } from '../sentences/phrase.ts';

export function repeatedIds(things: readonly { id: string }[] | undefined, pointer: string): Fault[] {
  if (!things || things.length < 2 || (things.length === 2 && things[0]?.id !== things[1]?.id)) return [];
  const seen = new Set<string>();
  const errors: Fault[] = [];
  for (const [index, { id }] of things.entries()) {
    if (seen.has(id))
      errors.push({
        pointer: `${pointer}/${index}/id`,
        detail: { en: `repeats the id ${quote(id)}`, ru: `id ${quote(id)} уже занят; дайте другой` },
      });
    seen.add(id);
  }
  return errors;
}

const KINDS = {
  model: 'модели',
  side: 'стороны',
  objective: 'цели сценария',
  'weapon of the actor': 'у действующей модели оружия',
  'mode of that weapon': 'у этого оружия режима',
  "mode of the actor's weapons": 'у оружия действующей модели режима',
};

/** An error if `id` is given and is not among the things, which are of the kind `what`. */
export function unknownId(
  id: string | undefined,
  things: readonly Named[],
  pointer: string,
  what: keyof typeof KINDS,
): Fault[] {
  if (id === undefined || things.some((thing) => thing.id === id)) return [];
  const known = things.map((thing) => thing.id);
  const fault = { en: `is ${quote(id)}, which is the id of no ${what}`, ru: `нет ${KINDS[what]} с id ${quote(id)}` };
  const meant = things.find(({ name }) => name?.toLowerCase() === id.toLowerCase());
  const fix = meant && {
    en: `That is a name; write its id, ${quote(meant.id)}`,
    ru: `Это имя; укажите id: ${quote(meant.id)}`,
  };
  return [{ pointer, detail: joined(fault, suggestion(id, known)), fix }];
}
