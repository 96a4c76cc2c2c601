/** The attack that an ability gives. */
import type { Clause, Role } from '../../../engine/abilities/language/definition.ts';
import { optionalPart } from '../../../engine/abilities/language/parts.ts';
import { type Asking, type Doing, wordsFor } from '../../../engine/abilities/language/vocabulary.ts';
import { cite } from '../../../engine/abilities/reading/ability.ts';
import { grantedBy } from '../../../engine/attacking/attacks.ts';
import { sightViolations } from '../../../engine/attacking/line-of-fire.ts';
import { barsToAttack } from '../../../engine/attacking/targeting.ts';
import { task } from '../../../engine/play/task.ts';
import { isPlaced } from '../../../engine/table/table.ts';
import { flag, optional, whole, words } from '../../../input/vocabulary.ts';
import type { DarkAge, Model } from '../game.ts';
import { MOST_WEAPONS } from '../schemas/weapon.ts';
import { everyVolley, isOfGroup } from '../weapons/armament.ts';
import { useVolley } from '../weapons/use-volley.ts';
import type { Intent } from '../weapons/volley.ts';
import { isMelee } from '../weapons/weapon.ts';
import { chooseVolley } from '../weapons/weapon-choice.ts';
import { type Attack, liveAttack } from './attack.ts';
import { attackAgain, barsToTargeting, reachViolations } from './make-attack.ts';
import { say as sayOfAttacks } from './sentences.ts';

const { verb } = wordsFor<DarkAge>();

const WEAPONS = {
  any: { en: 'one of its weapon groups', ru: 'одной из её групп оружия' },
  melee: { en: 'one of its melee groups', ru: 'одной из её рукопашных групп' },
  ranged: { en: 'one of its ranged groups', ru: 'одной из её дистанционных групп' },
  same: { en: 'one more roll of the same weapon', ru: 'ещё одним броском того же оружия' },
};

interface FreeAttack {
  by?: Role;
  weapon?: keyof typeof WEAPONS;
  group?: number;
  anyRange?: boolean;
  clauses?: readonly Clause[];
}

/** The attack, ready to be made, if it can be. */
function freeAttack(
  { by: role = 'self', weapon = 'any', group, anyRange, clauses }: FreeAttack,
  { play, reading, model: target }: Doing<DarkAge>,
) {
  const { ability } = reading;
  const attacker: Model | undefined = play.abilities.modelIn(reading, role);
  if (!attacker || !isPlaced(attacker) || attacker.id === target.id || barsToAttack(play, attacker).length > 0)
    return undefined;
  if (barsToTargeting({ play, attacker, target }).length > 0) return undefined;
  const granted = grantedBy(reading, attacker.id, clauses);
  const announce = (weapons: Attack['weapon'][]) =>
    play.note(cite<DarkAge>(ability).rule, sayOfAttacks.attacks(attacker, target, weapons, false), attacker);
  if (weapon !== 'same') {
    const intent: Intent = { attacker, marks: [target.id], granted };
    const volleys = everyVolley(play, intent).filter(
      (volley) =>
        (group === undefined || isOfGroup(attacker, volley, group)) &&
        volley.used.some(({ id }) => id === (ability.idleWeapon ?? id)) &&
        (weapon === 'any' || volley.used.every((each) => isMelee(each) === (weapon === 'melee'))),
    );
    return volleys.length === 0
      ? undefined
      : () => {
          const volley = chooseVolley(play, intent, volleys);
          announce(volley?.used ?? []);
          if (volley) play.queue(useVolley(play, attacker, volley));
        };
  }
  if (reading.attack?.attacker !== attacker.id) return undefined;
  const { weapon: same, charging, swept } = reading.attack;
  const attack: Attack = { attacker: attacker.id, weapon: same, at: target.id, charging, swept, ...granted };
  const live = liveAttack(play, attack);
  const unseen = anyRange && play.corrects('pierce-needs-sight') ? sightViolations(play, live) : [];
  const [fault] = anyRange ? unseen : reachViolations(live);
  if (fault) play.logFinding({ type: 'note', rule: fault.rule, phrase: fault.phrase, model: attacker.id });
  return fault
    ? undefined
    : () => {
        announce([same]);
        play.queue([task(attackAgain, attack)]);
      };
}

export const canAttack = ({ play, reading, model }: Asking<DarkAge>): boolean =>
  isPlaced(model) && freeAttack({}, { play, reading, model }) !== undefined;

export const attackVerb = verb({
  about: {
    en: "It is attacked for free, if the attack can be made. A weapon's own ability attacks with that weapon's group.",
    ru: 'Получателя бесплатно атакуют, если атака возможна. Способность оружия атакует группой этого оружия.',
  },
  fields: {
    by: optionalPart('role', 'The bearer by default.'),
    weapon: optional(
      words(['any', 'melee', 'ranged', 'same'], '`any` by default. `same` is one roll with the weapon of this attack.'),
    ),
    group: optional(whole(1, MOST_WEAPONS, 'Only this weapon group. The first listed is 1.')),
    anyRange: optional(flag('With `same`: the distance does not matter, though sight does.')),
    clauses: optionalPart('clauses', 'In force for the attack.'),
  },
  example: { weapon: 'melee' },
  needs: ({ weapon }) => (weapon === 'same' ? 'attack' : undefined),
  fault: ({ weapon, anyRange }) =>
    anyRange && weapon !== 'same'
      ? ['anyRange', { en: 'needs "weapon": "same"', ru: 'указывается только вместе с "weapon": "same"' }]
      : undefined,
  wouldAct: (effect, doing) => freeAttack(effect, doing) !== undefined,
  perform: (effect, doing) => freeAttack(effect, doing)?.(),
  says: {
    en: ({ by: role = 'self', weapon = 'any', group, anyRange, clauses }, say, who) =>
      `${say.role(role)} makes a free attack on ${who} with ${WEAPONS[weapon].en}${group ? ` (group ${group} only)` : ''}${anyRange ? ', at any distance' : ''}${clauses ? `, and for that attack ${say.clauses(clauses, role)}` : ''}`,
    ru: ({ by: role = 'self', weapon = 'any', group, anyRange, clauses }, say, who) =>
      `${who} подвергается бесплатной атаке ${say.role(role, 'genitive')} ${WEAPONS[weapon].ru}${group ? ` (только группой ${group})` : ''}${anyRange ? ' на любой дистанции' : ''}${clauses ? `, и для этой атаки ${say.clauses(clauses, role)}` : ''}`,
  },
});
