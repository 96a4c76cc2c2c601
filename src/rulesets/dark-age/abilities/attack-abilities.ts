/** The abilities that change an attack. A weapon may print them, or a model for all its weapons. */
import { squeeze } from '../../../engine/abilities.ts';
import { push } from '../../../engine/movement.ts';
import { titleOf } from '../../../engine/phrase.ts';
import type { Model, Modifier } from '../game.ts';
import type { Landed } from '../rules/hit.ts';
import { gainPanic } from '../rules/panic.ts';
import { rollTest } from '../rules/test.ts';
import { isMelee } from '../rules/weapon.ts';
import { SIZES } from '../schemas/model.ts';
import { say } from '../sentences/say.ts';
import type { Ability, Held } from './ability.ts';
import { gain } from './counters.ts';
import { engagementMoment } from './moments.ts';
import { pierceThrough } from './pierce.ts';

const KNOCKBACK = 6;
const A_SIZE = 2;

export const hasKeyword = ({ keywords = [] }: Model, keyword: string): boolean =>
  keywords.map(squeeze).includes(keyword);

/** A d20 at or under x; in melee, 2 more or less for each size that the attacker is larger or smaller. */
function knocksOver({ play, attacker, target, weapon }: Landed, { ability: { rule }, x }: Held): boolean {
  const sizeOf = ({ size = 'medium' }: Model) => SIZES.indexOf(size);
  const larger = isMelee(weapon) ? sizeOf(attacker) - sizeOf(target) : 0;
  const modifiers: Modifier[] = [{ rule, value: x, phrase: titleOf(rule) }];
  if (larger !== 0) modifiers.push({ rule, value: A_SIZE * larger, phrase: say.sizeDifference(larger) });
  return rollTest(play, { rule, model: attacker, aim: say.forAbility(titleOf(rule)), modifiers }) === 'pass';
}

export const attackAbilityList: readonly Ability[] = [
  { rule: 'point-blank', shootsInContact: true },
  { rule: 'furious-charge', bonus: ({ charging }) => (charging ? { as: 1, pw: 1 } : undefined) },
  {
    rule: 'superior-gang-up',
    bonus: (_strike, _held, core) => (core.some(({ rule }) => rule === 'gang-up') ? { as: 1, pw: 1 } : undefined),
  },
  {
    rule: 'hatred',
    takes: ['keyword'],
    bonus: ({ target }, { keyword }) => (target && hasKeyword(target, keyword) ? { as: 1, pw: 1 } : undefined),
  },
  {
    rule: 'crack-shot',
    bonus: (_strike, _held, core) => (core.some(({ rule }) => rule === 'cover') ? { as: 2 } : undefined),
  },
  { rule: 'critical-strike', short: 'CS', takes: ['number'], widensCritical: true },
  { rule: 'brutal', defeats: 'parry' },
  {
    rule: 'knock-prone',
    short: 'KP',
    takes: ['number'],
    onHit(hit, held) {
      if (knocksOver(hit, held)) gain(hit.play, hit.target, 'prone');
    },
  },
  { rule: 'stun', onHit: ({ play, target }) => gain(play, target, 'stun') },
  { rule: 'paralyzing-poison', onHit: ({ play, target }) => gain(play, target, 'paralyzing-poison', { stacks: true }) },
  { rule: 'fire', onHit: ({ play, target }) => gain(play, target, 'fire') },
  {
    rule: 'entangle',
    onHit({ play, target }) {
      gain(play, target, 'entangle', { stacks: true });
      gain(play, target, 'prone');
    },
  },
  { rule: 'bleed', onHit: ({ play, target }) => gain(play, target, 'bleed') },
  {
    rule: 'victimize',
    onHit({ play, target }) {
      play.note('victimize', say.abilityActs(titleOf('victimize'), target), target);
      gainPanic(play, target.id);
    },
  },
  {
    rule: 'extreme-damage',
    short: 'ED',
    takes: ['number'],
    woundCost: ({ play, critical }, { x }) =>
      play.house.weigh('extremeCritical', (cost) => (critical && cost === 'one' ? 1 : Math.max(1, x))),
  },
  {
    rule: 'pierce',
    bonus: ({ grantedBy }) => (grantedBy === 'pierce' ? { pw: -2 } : undefined),
    afterSave: (hit) => pierceThrough(hit),
  },
  {
    rule: 'knockback',
    short: 'KB',
    takes: ['number'],
    pushes: true,
    afterSave(hit, held) {
      const { play, attacker, target } = hit;
      if (target.state.removed || target.id === attacker.id || !knocksOver(hit, held)) return;
      play.queue(engagementMoment(target, push(play, target, attacker, KNOCKBACK, 'knockback')));
    },
  },
];
