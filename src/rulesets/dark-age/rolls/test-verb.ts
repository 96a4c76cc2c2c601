import { optionalPart } from '../../../engine/abilities/language/parts.ts';
import { wordsFor } from '../../../engine/abilities/language/vocabulary.ts';
import { cite, usedBy } from '../../../engine/abilities/reading/ability.ts';
import { statTerms } from '../../../engine/models/stats.ts';
import { isPlaced } from '../../../engine/table/table.ts';
import { eitherThisOr, requiredUnless } from '../../../input/details.ts';
import { optional, words } from '../../../input/vocabulary.ts';
import { say } from '../abilities/sentences.ts';
import type { DarkAge } from '../game.ts';
import { TESTED } from '../language/terms.ts';
import { bestMeleeTerms, rollTest } from './d20.ts';

const { verb } = wordsFor<DarkAge>();

const spaced = (signed: string) => signed.replace(/^[+-]/, '$& ');

export const testVerb = verb({
  about: {
    en: 'A d20 at or under a `stat`, or the number that it `needs`, plus `modifiers`. `as` is that of the best melee weapon.',
    ru: 'Бросок d20 не выше `stat` или числа `needs`, с прибавкой `modifiers`. `as` берётся у лучшего рукопашного оружия.',
  },
  fields: {
    by: optionalPart('role', 'The bearer by default.'),
    stat: optional(words(TESTED)),
    needs: optionalPart('amount'),
    modifiers: optionalPart('amounts'),
    pass: optionalPart('effects'),
    fail: optionalPart('effects'),
  },
  example: { stat: 'ps', fail: [{ type: 'panic' }] },
  isImpersonal: true,
  touches: 'models',
  fault: ({ stat, needs, pass, fail }) => {
    if ((stat === undefined) === (needs === undefined)) return ['stat', eitherThisOr('needs')];
    return pass || fail ? undefined : ['pass', requiredUnless('fail')];
  },
  perform({ by: role = 'self', stat, needs = 0, modifiers: more = [], pass, fail }, { play, reading, model: bearer }) {
    const { abilities } = play;
    const { ability } = reading;
    const model = abilities.modelIn(reading, role);
    if (!model || (role !== 'self' && !isPlaced(model))) return;
    const { rule } = cite<DarkAge>(ability);
    const scene = { subject: model.id, stat, boosts: model.id === bearer.id ? usedBy(model.id, ability) : undefined };
    const base = !stat
      ? [abilities.term(reading, needs)]
      : stat === 'as'
        ? bestMeleeTerms(play, scene, rule)
        : statTerms(play, scene, stat, 'test');
    const felt = stat && abilities.isShielded(model, stat, reading) ? [] : more;
    const modifiers = [
      ...base,
      ...felt.map((amount) => abilities.term(reading, amount)).filter(({ value }) => value !== 0),
    ];
    const isCure = ability.isCounter && pass?.some(({ type, counter }) => type === 'clear' && !counter);
    const cause = ability.isCardField ? { id: `${ability.name}` } : model.id === bearer.id ? undefined : bearer;
    const aim = cause ? say.toResist(cause) : isCure ? say.toBeRidOf(ability.title) : say.forAbility(ability.title);
    const outcome = rollTest(play, { rule, model, aim, modifiers, scene });
    if (reading.isAction) play.attempt(model, outcome, 'test');
    play.queue(abilities.effects(reading, outcome === 'pass' ? pass : fail));
    const { attacker, target, attack } = reading;
    if (outcome === 'pass') abilities.happen('passes-test', { ...scene, attacker, target, attack });
  },
  says: {
    en({ by: role = 'self', stat, needs = 0, modifiers = [], pass, fail }, say) {
      const target = [
        stat === 'as' ? "its best melee weapon's AS" : stat ? `its ${stat.toUpperCase()}` : say.count(needs),
        ...modifiers.map((term) => spaced(say.signed(term))),
      ].join(' ');
      const ends = [pass && `on a pass ${say.nested(pass)}`, fail && `on a failure ${say.nested(fail)}`];
      return `${say.role(role)} rolls a d20, needing ${target} or less, and ${ends.filter(Boolean).join(', but ')}`;
    },
    ru({ by: role = 'self', stat, needs = 0, modifiers = [], pass, fail }, say) {
      const target = [
        stat === 'as' ? 'AS её лучшего рукопашного оружия' : stat ? `её ${stat.toUpperCase()}` : say.count(needs),
        ...modifiers.map((term) => spaced(say.signed(term))),
      ].join(' ');
      const ends = [pass && `при успехе ${say.nested(pass)}`, fail && `при провале ${say.nested(fail)}`];
      return `${say.role(role)} бросает d20 (нужно не больше чем ${target}), и ${ends.filter(Boolean).join(', а ')}`;
    },
  },
});
