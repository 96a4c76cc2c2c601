import { healthOf } from '../../../engine/ask/health.ts';
import { type Given, questionsOf, type Scene } from '../../../engine/ask/question.ts';
import { numbersOf } from '../../../engine/ask/stat-line.ts';
import type { Choices } from '../../../engine/schemas/requests.ts';
import { asDistance } from '../../../engine/table/measuring.ts';
import { roundLength } from '../../../geometry/rounding.ts';
import type { AnimaTactics } from '../game.ts';
import { say } from '../reactions/sentences.ts';
import type { Action } from '../schemas/actions.ts';
import { attackParameters, chargeParameters, counterParameters, STATS } from './attack-parameters.ts';
import { PLENTY, pairOf, type Sketch, standIn, withAp } from './stage.ts';

type Asked = Given<typeof attackParameters>;
type Name = keyof typeof attackParameters;

/** The stats that one blow needs of the two models. */
type Blow = Record<'actor' | 'target', Sketch['stats']>;

const question = questionsOf<AnimaTactics>();

const ATTACKER = { en: 'Attacker', ru: 'Атакующий' };
const DEFENDER = { en: 'Defender', ru: 'Защитник' };
const FRIEND = { en: 'Friend', ru: 'Союзник' };
const DAMAGE: Name[] = ['damage', 'armor', 'life', 'attackerLife'];
const RETURN_DAMAGE: Name[] = ['targetDamage', 'attackerArmor'];
const RETURN_BLOW = (Object.keys(counterParameters) as Name[]).filter((name) => name !== 'attackerLife');

const DECLINES = say.strikesBack({ id: 'target' }, { id: 'actor' }, false).key;

/** A gap that is not contact, for when the distance does not matter. */
const SOME_WAY = 2;

const hasAny = (given: Asked, names: readonly Name[]) => names.some((name) => given.isTyped(name));

/** Cover and friends count only against a shot, so with no distance they imply one. */
function approachOf(given: Asked, isCharge: boolean) {
  const cover = given.get('cover') ?? 'none';
  const shotOnly = (['cover', 'friends', 'targetEngaged'] as const).filter((name) =>
    name === 'cover' ? cover !== 'none' : given.get(name),
  );
  const gap = roundLength(given.or('distance', isCharge || shotOnly.length > 0 ? SOME_WAY : 0));
  const isShot = !isCharge && asDistance(gap) > 0;
  if (!isShot)
    for (const name of shotOnly)
      given.refuse(name, {
        en: 'counts only against a shot, not in melee',
        ru: 'действует только против дистанционной атаки, а не в рукопашной; задайте distance или уберите его',
      });
  if (isCharge)
    given.refuse('range', {
      en: 'has no part in a charge, whose reach is "run"',
      ru: 'в Нападении не участвует: его дальность задаёт "run"',
    });
  else given.refuse('run', { en: 'counts only for a charge', ru: 'нужно только для Нападения; добавьте charge' });
  const stats = isCharge
    ? { run: given.or('run', gap) }
    : { range: isShot ? given.or('range', gap) : (given.get('range') ?? 0) };
  return { gap, stats, ...(cover !== 'none' && { measured: { cover } }) };
}

function firstBlowOf(given: Asked, wantsDamage: boolean): Blow {
  const [attack, defense] = [given.need('attack'), given.need('defense')];
  if (!wantsDamage) return { actor: { attack }, target: { defense } };
  return {
    actor: {
      attack,
      damage: given.need('damage', { en: 'to work out damage', ru: 'для расчёта повреждений' }),
    },
    target: { defense, armor: given.or('armor', 0) },
  };
}

/** Without the numbers for a return blow, a counterattack is followed only as far as its dodge, and asks for them. */
function returnBlowOf(given: Asked, reaction: string, wantsDamage: boolean): Blow & { choices: Choices } {
  const nothing = { actor: {}, target: {}, choices: {} };
  if (reaction !== 'counterattack') {
    given.passOver(RETURN_BLOW, {
      en: 'That counts only with reaction=counterattack',
      ru: 'Это действует только при reaction=counterattack',
    });
    return nothing;
  }
  const isPrinted = given.get('targetAttack') !== undefined && given.get('attackerDefense') !== undefined;
  if (!isPrinted && !hasAny(given, RETURN_BLOW)) {
    given.want(['targetAttack', 'attackerDefense', ...(wantsDamage ? ['targetDamage' as const] : [])], {
      en: 'The return blow is not worked out. For it',
      ru: 'Ответный удар не рассчитан. Чтобы его рассчитать',
    });
    return { ...nothing, choices: { 'target.strike': { option: 'decline' } } };
  }
  const why = { en: 'for the return blow', ru: 'для ответного удара' };
  const [attack, defense] = [given.need('targetAttack', why), given.need('attackerDefense', why)];
  return {
    actor: {
      defense,
      ...(wantsDamage && { armor: given.or('attackerArmor', 0) }),
    },
    target: { attack, ...(wantsDamage && { damage: given.need('targetDamage', why) }) },
    choices: { 'actor.reaction': { option: given.or('attackerReaction', 'none') } },
  };
}

/** A model's printed stats, with the life that it has left. */
function cardOf(
  given: Asked,
  line: 'attacker' | 'target',
  left: 'life' | 'attackerLife',
  lost: `${typeof left}Lost`,
  isAtRisk: boolean,
) {
  const printed = numbersOf(given.get(line), STATS);
  const life = healthOf(printed.life, given.get(left), given.get(lost), `/${lost}`, () =>
    isAtRisk ? given.or(left, PLENTY) : PLENTY,
  );
  return {
    stats: { ...printed, life: life.printed },
    state: life.left === undefined ? undefined : { life: life.left },
    isLifeKnown: (printed.life ?? given.get(left)) !== undefined,
  };
}

function build(given: Asked, isCharge: boolean): Scene<AnimaTactics> {
  const isCountered = given.get('reaction') === 'counterattack';
  const wantsDamage =
    given.get('damage') !== undefined || hasAny(given, isCountered ? [...DAMAGE, ...RETURN_DAMAGE] : DAMAGE);
  const first = firstBlowOf(given, wantsDamage);
  const defender = cardOf(given, 'target', 'life', 'lifeLost', wantsDamage);
  const { gap, stats, ...declared } = approachOf(given, isCharge);
  const reaction = given.or('reaction', 'none');
  const second = returnBlowOf(given, reaction, wantsDamage);
  const isCutShort = 'target.strike' in second.choices;
  const attacker = cardOf(
    given,
    'attacker',
    'attackerLife',
    'attackerLifeLost',
    wantsDamage && isCountered && !isCutShort,
  );
  const { board, choices } = pairOf(
    given,
    gap,
    { name: ATTACKER, state: attacker.state, stats: { ...attacker.stats, ...stats, ...first.actor, ...second.actor } },
    { name: DEFENDER, state: defender.state, stats: { ...defender.stats, ...first.target, ...second.target } },
  );
  // The penalty is the same for any number of friends, so one stands for them all.
  const friends =
    given.get('friends') || given.get('targetEngaged')
      ? [standIn(given, 'friend', 'red', 4 + gap, { name: FRIEND })]
      : [];
  const value = given.get('mod');
  const action: Action = {
    type: isCharge ? 'charge' : 'attack',
    actor: 'actor',
    target: 'target',
    ...declared,
    ...(value && { modifiers: [{ stat: 'attack', value }] }),
  };
  return {
    request: {
      board: { ...board, models: [...board.models, ...friends] },
      action,
      choices: { 'target.reaction': { option: reaction }, ...second.choices, ...choices },
    },
    rollOnly: !wantsDamage,
    withAp: withAp(given),
    withoutHealth: [...(attacker.isLifeKnown ? [] : ['actor']), ...(defender.isLifeKnown ? [] : ['target'])],
    stopsAt: ({ phrase }) => isCutShort && phrase.key === DECLINES,
  };
}

export const attackQuestion = question({
  id: 'attack',
  title: { en: 'Does the attack hit, and how hard?', ru: 'Попадёт ли атака и насколько сильно?' },
  example: 'attack=5&defense=9&damage=4&armor=2&life=14&reaction=dodge',
  parameters: attackParameters,
  build: (given) => build(given, given.get('charge') ?? false),
});

export const chargeQuestion = question({
  id: 'charge',
  title: { en: 'Does the charge reach, and does it hit?', ru: 'Достанет ли Нападение до цели и попадёт ли?' },
  example: 'attack=5&defense=9&distance=10&run=12',
  parameters: chargeParameters,
  build: (given) => build(given as Asked, true),
});
