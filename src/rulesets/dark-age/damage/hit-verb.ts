import { optionalPart } from '../../../engine/abilities/language/parts.ts';
import { wordsFor } from '../../../engine/abilities/language/vocabulary.ts';
import { cite } from '../../../engine/abilities/reading/ability.ts';
import { harmBy } from '../../../engine/abilities/vocabulary/health.ts';
import { needsBeside, notBeside } from '../../../input/details.ts';
import { optional } from '../../../input/vocabulary.ts';
import { say } from '../abilities/sentences.ts';
import type { DarkAge, RuleId } from '../game.ts';
import { HIT_SOURCE, weaponFor } from '../language/hit-source.ts';
import { MOST_MULTIPLIER } from '../schemas/effects.ts';
import { landHit } from './hit.ts';
import { takeAutomaticHit } from './save.ts';

const { verb } = wordsFor<DarkAge>();

export const hitVerb = verb({
  about: {
    en: 'It takes an automatic hit, with its save. With `from` it is a hit of that weapon or power. With neither it is another from this attack, which has no bonus for a charge or gang-up and cannot be discarded.',
    ru: 'Получатель получает автоматическое попадание со спасброском. С `from` это попадание названного оружия или силы. Без `pw` и `from` это ещё одно попадание той же атаки: без бонусов за нападение и Поддержку, и сбросить его нельзя.',
  },
  fields: {
    pw: optionalPart('amount'),
    multiplier: optionalPart('amount', '1 by default.'),
    from: optional(HIT_SOURCE),
  },
  example: { pw: 4 },
  touches: 'models',
  needs: ({ pw, from }) => (pw === undefined && from === undefined ? 'attack' : undefined),
  fault({ pw, multiplier, from }) {
    if (pw !== undefined) return from === undefined ? undefined : ['from', notBeside('pw')];
    return multiplier === undefined ? undefined : ['multiplier', needsBeside('pw')];
  },
  perform({ pw, multiplier = 1, from }, doing) {
    const { play, reading, model } = doing;
    const { ability, attack } = reading;
    if (from !== undefined) {
      const weapon = weaponFor(from, doing);
      if (!weapon) return;
      play.note(cite<DarkAge>(ability).rule, say.hitAgain(model, weapon), model);
      const [attacker, backfire] = [reading.self, reading.self === model.id];
      landHit(play, { attacker, weapon, at: model.id, grantedBy: ability.id, isRepeat: true, backfire });
    } else if (pw !== undefined) {
      const dice = Math.max(1, Math.min(MOST_MULTIPLIER, play.abilities.count(reading, multiplier)));
      const rule = (ability.harmRule ?? ability.rule) as RuleId;
      takeAutomaticHit(play, harmBy(doing), { rule, pw: play.abilities.count(reading, pw), multiplier: dice });
    } else if (attack) {
      const { attacker, weapon, boosts } = attack;
      play.note(cite<DarkAge>(ability).rule, say.hitAgain(model, weapon), model);
      landHit(play, { attacker, weapon, boosts, at: model.id, grantedBy: ability.id, isRepeat: true });
    }
  },
  says: {
    en: ({ pw, multiplier, from }, say, who) =>
      `${who} takes an automatic ${pw === undefined ? `hit from ${from === undefined ? 'this attack' : say.anyWord(from)}` : `PW ${say.count(pw)}${multiplier === undefined ? '' : `×${say.count(multiplier)}`} hit`}`,
    ru: ({ pw, multiplier, from }, say, who) =>
      `${who} получает автоматическое попадание ${pw === undefined ? (from === undefined ? 'этой атакой' : `от ${say.anyWord(from)}`) : `с PW ${say.count(pw)}${multiplier === undefined ? '' : `×${say.count(multiplier)}`}`}`,
  },
});
