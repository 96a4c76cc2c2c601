/** What has already happened to a model, and its card as printed. */
import { abilitiesParameter, conditionParameter, wholeParameter } from '../../../engine/ask/parameters.ts';
import { type Line, lineParameter } from '../../../engine/ask/stat-line.ts';
import { type States, statesParameter } from '../../../engine/ask/states.ts';
import type { Translated } from '../../../engine/sentences/phrase.ts';
import { columns } from '../cards/columns.ts';
import { language } from '../language/index.ts';
import type { ModelSetup } from '../schemas/model.ts';

export const STATS = ['ap', 'df', 'ar', 'mv', 'ps', 'hp'] as const;

const states = (about: Translated) =>
  statesParameter(about, language.library, { en: 'prone,fire,bleed:2', ru: 'Ослепление, Кровотечение:2' });

const statLine = (about: Translated, implies: (line: Line) => Line) =>
  lineParameter(about, { columns, order: STATS, example: 'AP 3 DF 4 AR 14 MV 4 PS 12 HP 2' }, implies);

const targetLine = statLine({ en: "the target's stats", ru: 'характеристики цели' }, ({ df, ar }) => ({ df, ar }));

const hpLost = wholeParameter({ en: 'the HP that the target has lost', ru: 'потерянные целью очки здоровья' });

export const conditionParameters = {
  weapon: lineParameter(
    { en: 'the weapon', ru: 'оружие' },
    { columns, order: ['attacks', 'as', 'rf', 'pw', 'rn', 'mal'], example: 'AS 6 PW 5x2 RN 12 MAL 19' },
    ({ attacks, as, pw, rn, mal }) => ({ attacks, as, pw, rn, mal }),
  ),
  attacker: statLine({ en: "the attacker's stats", ru: 'характеристики атакующего' }, ({ ar, mv }) => ({
    ownAr: ar,
    mv,
  })),
  target: targetLine,
  prone: conditionParameter({ en: 'the attacker is prone', ru: 'атакующий сбит с ног' }),
  targetProne: conditionParameter({ en: 'the target is prone', ru: 'цель сбита с ног' }),
  engaged: conditionParameter({
    en: 'another enemy touches the attacker',
    ru: 'вплотную к атакующему стоит другой враг',
  }),
  targetEngaged: conditionParameter({
    en: "a friend of the attacker's touches the target",
    ru: 'вплотную к цели стоит союзник атакующего',
  }),
  states: states({ en: "the attacker's counters", ru: 'жетоны атакующего' }),
  targetStates: states({ en: "the target's counters", ru: 'жетоны цели' }),
  hpLost,
  ownHpLost: wholeParameter({ en: 'the HP that the attacker has lost', ru: 'потерянные атакующим очки здоровья' }),
  ap: wholeParameter({ en: 'the AP that the attacker has left', ru: 'оставшиеся очки действия атакующего' }),
  moved: conditionParameter({ en: 'the attacker has moved', ru: 'атакующий уже перемещался' }),
};

/** For a question about the roll of one model. */
export const rollerParameters = {
  abilities: abilitiesParameter({ en: 'the abilities of the model that rolls', ru: 'способности бросающей модели' }),
  states: states({ en: 'the counters of the model that rolls', ru: 'жетоны бросающей модели' }),
};

/** Panic and Resolve are named as counters are, but kept apart from them. */
export function stateOf({ panic, resolve, ...counters }: States = {}): NonNullable<ModelSetup['state']> {
  const morale = panic ? 'panic' : resolve ? 'resolve' : undefined;
  return { ...(morale && { morale }), ...(Object.keys(counters).length > 0 && { counters }) };
}
