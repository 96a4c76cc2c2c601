/** The numbers, deeds and waivers that every game has. */
import { IN_AN_ATTACK, type Term } from '../language/vocabulary.ts';

export const term = (en: string, ru: string, rest: Omit<Term, 'says'> = {}): Term => ({ says: { en, ru }, ...rest });

/** What is read for an attack's maker. */
export const attackersTerm = (en: string, ru: string, rest: Omit<Term, 'says'> = {}): Term =>
  term(en, ru, { gives: IN_AN_ATTACK, byAttacker: true, stage: 'roll', ...rest });

/** What is read for an attack's target. */
export const defendersTerm = (en: string, ru: string, rest: Omit<Term, 'says'> = {}): Term =>
  term(en, ru, { gives: IN_AN_ATTACK, byTarget: true, stage: 'roll', ...rest });

export const WHEN_DECLARED = { stage: 'declaration' } as const;
export const ON_A_HIT = { stage: 'hit' } as const;

const inAnAction = { gives: ['action', 'target'] } as const;

export const numbers = {
  apCost: term('AP cost', 'стоимость в очках действия', { gives: ['action', ...IN_AN_ATTACK] }),
  points: term('cost in a force', 'стоимость в отряде'),
  worth: term('cost when the game is scored', 'стоимость при подведении итогов'),
  base: term('base as abilities read it, in millimeters', 'диаметр базы для способностей в миллиметрах'),
  healsUpTo: term('limit of healing', 'предел лечения'),
  initiative: term("side's initiative roll", 'бросок инициативы стороны'),
};

export const deeds = {
  action: term('act', 'действовать', inAnAction),
  reaction: term('spend AP on reactions', 'тратить очки действия на реакции', { gives: ['action'] }),
  use: term('use the actions and reactions of abilities', 'применять действия и реакции способностей', inAnAction),
  activate: term('begin an activation', 'начинать активацию'),
  move: term('move', 'перемещаться', { gives: ['action'] }),
  attack: term('attack', 'атаковать', { gives: ['action', 'target'] }),
  'be-targeted': term('be the target of an attack', 'быть целью атаки', { gives: ['action', 'attacker', 'other'] }),
  'be-fielded': term('be in this force', 'входить в этот отряд'),
  heal: term('regain health', 'восстанавливать здоровье'),
};

export const waivers = {
  rough: term('rough ground', 'трудную местность', { gives: ['action'] }),
  impassable: term('impassable terrain on its way', 'непроходимую местность на пути', { gives: ['action'] }),
  hazards: term(
    'the abilities of terrain that it only passes through',
    'способности ландшафта, через который лишь проходит',
    { gives: ['action'] },
  ),
  enemies: term('enemies on its way', 'противников на пути', { gives: ['action'] }),
  'engaged-shooting': attackersTerm(
    'the ban on shooting while engaged',
    'запрет на стрельбу в ближнем бою',
    WHEN_DECLARED,
  ),
  uniqueness: term('the limit of one copy in a force', 'запрет на несколько копий в отряде'),
  sight: attackersTerm('the need for a line of sight', 'требование линии видимости', WHEN_DECLARED),
  defenses: attackersTerm(
    'whatever would cancel its attack or its hit, or lessen the loss of health',
    'всё, что отменило бы её атаку или попадание либо уменьшило бы потерю здоровья',
    ON_A_HIT,
  ),
  cover: attackersTerm("its target's cover", 'укрытие цели'),
};
