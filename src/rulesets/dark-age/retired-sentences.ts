/** No rule says these, but stored games hold their keys and must still read. */
import { english, russian } from '../../engine/sentences/grammar.ts';
import { type Name, sentences, type Words } from '../../engine/sentences/phrase.ts';

sentences(
  'dark-age',
  {
    testOf: (weapon: Name) => `the test of ${weapon}`,
    sizeDifference: (larger: number) =>
      `the attacker is ${english.counted(Math.abs(larger), 'size')} ${larger > 0 ? 'larger' : 'smaller'}`,
    abilityActs: (ability: Words, who: Name) => `${ability} acts on ${who}`,
    gainsCounter: (who: Name, counter: Words, count: number) =>
      `${who} gains one ${counter} counter${count > 1 ? ` (${count} in all)` : ''}`,
    isImmune: (who: Name, counter: Words) => `${who} is immune to ${counter}`,
    isBarred: (who: Name, counter: Words) => `${who} cannot do that with its ${counter} counter`,
    criticalUpTo: (face: number) => `A hit with ${face} or less is critical`,
    shootsInContact: (who: Name, target: Name) => `${who} may shoot ${target} though they are in contact`,
    whomToPierce: (who: Name) => `Whom does ${who} attack with Pierce?`,
    decline: () => 'nobody',
    piercesThrough: (who: Name, next: Name) => `${who} pierces through to ${next}`,
    cannotParry: (who: Name) => `${who} cannot parry this hit`,
    hitDiscarded: (who: Name) => `${who} parries, and the hit is discarded`,
    staysStanding: (who: Name) => `${who} stays on the table at 0 HP`,
    standsFree: (who: Name) => `${who} pays nothing to stand up`,
  },
  {
    testOf: (weapon) => `модификатор теста (${weapon})`,
    sizeDifference: (larger) =>
      `атакующий ${larger > 0 ? 'крупнее' : 'мельче'} на ${russian.counted(Math.abs(larger), 'размер', 'размера', 'размеров')}`,
    abilityActs: (ability, who) => `Способность «${ability}» действует на модель ${who}`,
    gainsCounter: (who, counter, count) => `${who} получает жетон «${counter}»${count > 1 ? `, всего ${count}` : ''}`,
    isImmune: (who, counter) => `${who} никогда не получает жетон «${counter}»`,
    isBarred: (who, counter) => `${who} не может этого сделать из-за жетона «${counter}»`,
    criticalUpTo: (face) => `Попадание с результатом не больше ${face} — критическое`,
    shootsInContact: (who, target) => `${who} может стрелять по цели ${target}, стоя вплотную`,
    whomToPierce: (who) => `Кого ${who} атакует Пробиванием?`,
    decline: () => 'никого',
    piercesThrough: (who, next) => `${who} пробивает цель насквозь и атакует модель ${next}`,
    cannotParry: (who) => `${who} не может парировать это попадание`,
    hitDiscarded: (who) => `${who} парирует, и попадание отменяется`,
    staysStanding: (who) => `${who} остаётся на столе без очков здоровья`,
    standsFree: (who) => `${who} встаёт бесплатно`,
  },
);
