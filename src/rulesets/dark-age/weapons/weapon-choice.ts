import { Interruption } from '../../../engine/play/interruption.ts';
import { withFields } from '../../../engine/play/with-fields.ts';
import type { Answer } from '../../../engine/schemas/requests.ts';
import type { Model, Play, Violation } from '../game.ts';
import type { Weapon } from '../schemas/weapon.ts';
import { armament, type Naming } from './armament.ts';
import { say } from './sentences.ts';
import { involveWeapons } from './unknown-abilities.ts';
import type { Intent, Volley } from './volley.ts';
import { modesOf } from './weapon.ts';

/** A volley as an option of a choice. */
export const optionFor = (volley: Volley, id = volley.name.id) => ({
  id,
  weapon: volley.name.id,
  mode: volley.mode,
  phrase: say.weapons(volley.used),
  volley,
});

/** An answer that picks a weapon with modes must say which. */
export function requireMode(play: Play, model: Model, kind: string, { mode, used }: Volley): void {
  const answer = play.answers.latest(model, kind);
  if (mode === undefined || !answer || answer.mode !== undefined) return;
  const weapons = (model.weapons ?? []).filter(({ id, modes }) => modes?.length && used.some((each) => each.id === id));
  throw new Interruption(
    weapons.map((weapon) => ({
      rule: 'select-fire',
      phrase: say.needsMode(weapon, modesOf([weapon])),
      choice: `${model.id}.${kind}`,
    })),
  );
}

/** The choice `<actor>.weapon`, among groups named by their first weapons. `mode` is the action's own. */
export function chooseVolley(play: Play, intent: Intent, volleys: readonly Volley[], mode?: string) {
  const { attacker: model } = intent;
  const [first, ...others] = volleys.map((volley) => optionFor(volley));
  if (!first) return undefined;
  const refuse = ({ option, weapon = option, mode: answered = mode }: Answer): Violation[] =>
    model.weapons?.some(({ id }) => id === weapon) ? armament(play, intent, { weapon, mode: answered }).violations : [];
  const choice = { kind: 'weapon', rule: 'weapon-groups', model, exact: true, phrase: say.whichWeapon(model) } as const;
  const { volley } = play.choose(withFields(choice, { options: [first, ...others], refuse }));
  if (mode === undefined) requireMode(play, model, choice.kind, volley);
  return volley;
}

/** The weapons' part of an attack's or a charge's plan. A named weapon leaves nothing to choose. */
export function planWeapons(play: Play, intent: Intent, naming: Naming) {
  const { volleys, violations, refused } = armament(play, intent, naming);
  const only = volleys.length === 1 ? volleys[0] : undefined;
  const weapons: Weapon[] = only?.used ?? refused.filter(({ id }) => id === naming.weapon);
  involveWeapons(play, intent.attacker, only?.used ?? refused, only?.mode ?? naming.mode);
  const choose = () => (naming.weapon === undefined ? chooseVolley(play, intent, volleys, naming.mode) : only);
  return { violations, weapons, choose };
}
