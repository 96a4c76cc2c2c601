import { scenarios } from '../../engine/match/scenarios/shipped.ts';
import { optionFields } from '../../engine/rulebook/house-options.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { boardSchema } from '../../engine/schemas/board.ts';
import { matchFields } from '../../engine/schemas/match.ts';
import { requestSchemas } from '../../engine/schemas/requests.ts';
import { actions } from './actions.ts';
import { cards } from './cards/importing/index.ts';
import { errata } from './errata.ts';
import { examples } from './examples/index.ts';
import { forces } from './forces/party.ts';
import type { AnimaTactics } from './game.ts';
import { language } from './language/index.ts';
import { models } from './models.ts';
import { options } from './options.ts';
import { playersWords } from './players-words.ts';
import { questions } from './questions/index.ts';
import { DIE } from './rolls/dice.ts';
import { faq } from './rulebook/faq.ts';
import { rulebook } from './rulebook/index.ts';
import { ActionSchema } from './schemas/actions.ts';
import { ModelSchema } from './schemas/model.ts';
import { PREFIX } from './schemas/terms.ts';
import './retired-sentences.ts';
import { turns } from './turns/rounds.ts';

export const animaTactics: Ruleset<AnimaTactics> = {
  id: 'anima-tactics',
  name: 'Anima Tactics',
  shortNames: ['anima', 'anima tactic', 'anime tactics', 'аним', 'анима тактик', 'анима тактикс', 'аниме тактикс'],
  prefix: PREFIX,
  version: 2,
  errata,
  dice: [DIE],
  schemas: requestSchemas(
    PREFIX,
    boardSchema(PREFIX, ModelSchema, optionFields(options), matchFields(PREFIX)),
    ActionSchema,
  ),
  options,
  rulebook,
  faq,
  playersWords,
  examples,
  scenarios,
  questions,
  cards,
  language,
  models,
  turns,
  actions,
  forces,
};
