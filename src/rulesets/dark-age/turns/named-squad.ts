/** A squad whose members are all named as it forms, because an ability asks who they are. A tally marks them. */
import { wordsFor } from '../../../engine/abilities/language/vocabulary.ts';
import { tallyPrefix } from '../../../engine/abilities/running/costs.ts';
import { flagFact } from '../../../engine/abilities/vocabulary/fact-kinds.ts';
import { counterOf, keepCounter } from '../../../engine/models/counters.ts';
import { flag } from '../../../input/vocabulary.ts';
import type { DarkAge, Model, Play, Table } from '../game.ts';

const TALLY = `${tallyPrefix('round')}squad`;

export const isInNamedSquad = (model: Model): boolean => counterOf(model, TALLY) > 0;

export function nameSquad(table: Table, squad: readonly Model[]): void {
  for (const { id } of squad) keepCounter(table, id, TALLY, 1);
}

export function forgetSquad(table: Table): void {
  for (const { id } of table.board.models.filter(isInNamedSquad)) keepCounter(table, id, TALLY, 0);
}

export const squadFacts = {
  linked: wordsFor<DarkAge>().fact({
    about: {
      en: "It is another model of the bearer's squad, from when that forms until a model outside it activates.",
      ru: 'Это другая модель из связки владельца — с момента создания связки и пока не активируется модель вне её.',
    },
    takes: flag(),
    example: true,
    touches: 'models',
    holds: (value, { play, reading, model }) =>
      value === (model.id !== reading.self && isInNamedSquad(model) && isInNamedSquad(play.table.model(reading.self))),
    rulesOutBearer: (value) => value,
    says: {
      en: (_, say) => `is squadlinked with ${say.role('self')}`,
      ru: (_, say) => `состоит в связке с ${say.role('self', 'instrumental')}`,
    },
  }),
  inSquad: flagFact<DarkAge>(
    {
      about: { en: 'It is in the squad that is activating.', ru: 'Она в связке, которая сейчас ходит.' },
      touches: 'models',
    },
    { en: 'is in a squad', ru: 'состоит в связке' },
    ({ model }) => isInNamedSquad(model),
  ),
};

export const asksForSquad = (play: Play, model: Model): boolean =>
  play.abilities
    .held(model)
    .some(({ clauses }) => Object.keys(squadFacts).some((fact) => clauses.contents.words.has(fact)));
