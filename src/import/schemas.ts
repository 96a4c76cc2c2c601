import type { Ruleset } from '../engine/ruleset.ts';
import { modelSchemaOf } from '../engine/schemas/board.ts';
import { UnappliedSchema } from '../engine/schemas/replies.ts';
import { flag, many, number, open, optional, returned, text } from '../input/vocabulary.ts';

const PLACING = ['id', 'side', 'x', 'y', 'state'];

const report = {
  abilities: many(
    open(
      {
        name: text(),
        whole: flag('Every sentence of it that bears on play is applied.'),
        namedOnly: flag('The card only names it, and does not spell it out.'),
      },
      { title: 'PrintedAbility' },
    ),
    'Every ability that it prints.',
  ),
  unapplied: many(UnappliedSchema, "What is left out. `model` is the card's name."),
};

const UpgradeSchema = open(
  { name: text(), group: optional(text('The list that it is chosen from.')), cost: optional(number()), ...report },
  { title: 'Upgrade', description: 'Something that can be chosen for a card. It is applied only from a roster.' },
);

const SkippedSchema = open(
  { name: text(), reason: text('Why it is no item, with its file and line where they are known.') },
  { title: 'SkippedEntry' },
);

export function importedSchema({ prefix, schemas }: Ruleset) {
  const fields = Object.entries(modelSchemaOf(schemas.board).properties).filter(([name]) => !PLACING.includes(name));
  const model = returned(
    open(Object.fromEntries(fields), {
      title: `${prefix}CardModel`,
      description: 'With `id` and `side` it is a model.',
    }),
  );
  const item = open(
    {
      name: text(),
      model,
      ...report,
      upgrades: many(UpgradeSchema),
      inRoster: optional(flag('It is one model of a roster, and not a card to choose from.')),
    },
    { title: `${prefix}ImportedCard` },
  );
  return open({ items: many(item), skipped: many(SkippedSchema) }, { title: `${prefix}ImportedCards` });
}
