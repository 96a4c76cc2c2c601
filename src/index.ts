/** The rules without the server. Each function takes the body of the route of its name, and returns that route's reply. */

import type { ExplainRequest, Explanation as ExplanationIn } from './engine/abilities/explaining/explanation.ts';
import type { Definition as DefinitionIn } from './engine/abilities/language/definition.ts';
import type { CardModel } from './engine/cards/printed-card.ts';
import type { ForceCheck as ForceCheckData, ForceRequest } from './engine/forces/check-force.ts';
import type { ActionRequest, RulingRequest, Setup } from './engine/game.ts';
import type {
  LegalActions as ListedActions,
  LegalActionsRequest as ListingRequest,
} from './engine/judging/legal-actions.ts';
import type { Check as CheckData, Ruling as RulingData } from './engine/judging/resolve.ts';
import type { FoundPath as FoundPathData, PathRequest } from './engine/movement/path.ts';
import type { Odds as OddsData } from './engine/odds/odds.ts';
import { beginRequest } from './engine/play/once-a-request.ts';
import type { Ruleset } from './engine/ruleset.ts';
import type { RequestSchemas } from './engine/schemas/requests.ts';
import { LANGUAGES, type Language } from './engine/sentences/phrase.ts';
import type { MeasureRequest as AnyMeasureRequest, Measurement as MeasurementData } from './engine/table/measure.ts';
import type { CardFile } from './import/files/file.ts';
import type { ImportedCards as Imported } from './import/import-cards.ts';
import { errorIn } from './input/input-error.ts';
import { read } from './input/reader.ts';
import { closed, optional, words } from './input/vocabulary.ts';
import { PreparedBoard as Prepared } from './prepared-board.ts';
import type { Warned } from './present/warnings.ts';
import type { Worded } from './present/worded.ts';
import { type games, rulesetOf, rulesets, type WordsOf } from './rulesets/index.ts';
import { rulings } from './rulings.ts';

export { type FieldError, WordedInputError as InputError } from './input/input-error.ts';

export type RulesetId = keyof typeof games;
type GameOf<Id extends RulesetId> = (typeof games)[Id] extends Ruleset<infer G> ? G : never;

export type Request<Id extends RulesetId> = RulingRequest<GameOf<Id>>;
export type Board<Id extends RulesetId> = Request<Id>['board'];
export type Action<Id extends RulesetId> = Request<Id>['action'];
export type Ruling<Id extends RulesetId> = Warned<Worded<RulingData<GameOf<Id>>>>;
export type LegalActions<Id extends RulesetId> = Warned<Worded<ListedActions<GameOf<Id>>>>;
export type Check = Warned<Worded<CheckData>>;
export type Odds = Warned<Worded<OddsData>>;
export type Measurement = Warned<Worded<MeasurementData>>;
export type FoundPath = Warned<Worded<FoundPathData>>;
export type ForceCheck = Worded<ForceCheckData>;
export type ImportedCards<Id extends RulesetId> = Imported<CardModel<GameOf<Id>>>;
export type { CardFile };
/** An ability as data, in one game's words. */
export type Definition<Id extends RulesetId> = DefinitionIn<WordsOf[Id]>;
export type Explanation<Id extends RulesetId> = ExplanationIn<WordsOf[Id]>;

export interface Options {
  /** The language of every `text` and `summary`; English by default. */
  lang?: Language;
}

const Call = closed({ ruleset: words(rulesets.map(({ id }) => id)), lang: optional(words(LANGUAGES)) });

/** Throws the errors of the routes, as `InputError`. */
function inLanguage<Reply>(
  id: string,
  options: Options | undefined,
  answer: (ruleset: Ruleset, lang: Language) => Reply,
): Reply {
  const { ruleset, lang = 'en' } = read(Call, { ...options, ruleset: id });
  try {
    return answer(rulesetOf(ruleset), lang);
  } catch (error) {
    throw errorIn(lang, error);
  }
}

const call = <Reply>(
  name: keyof typeof rulings,
  schema: keyof RequestSchemas,
  id: string,
  body: unknown,
  options?: Options,
): Reply =>
  inLanguage(
    id,
    options,
    (ruleset, lang) => rulings[name](ruleset, read(ruleset.schemas[schema], body) as never, lang) as Reply,
  );

export const resolve = <Id extends RulesetId>(ruleset: Id, request: Request<Id>, options?: Options): Ruling<Id> =>
  call('resolve', 'ruling', ruleset, request, options);

export const check = <Id extends RulesetId>(ruleset: Id, request: Request<Id>, options?: Options): Check =>
  call('check', 'ruling', ruleset, request, options);

export const odds = <Id extends RulesetId>(ruleset: Id, request: Request<Id>, options?: Options): Odds =>
  call('odds', 'ruling', ruleset, request, options);

/** Each method takes the body of its route without the board. No call changes what another gives. */
export interface PreparedBoard<Id extends RulesetId> {
  resolve(request: ActionRequest<GameOf<Id>>): Ruling<Id>;
  check(request: ActionRequest<GameOf<Id>>): Check;
  odds(request: ActionRequest<GameOf<Id>>): Odds;
}

function freeze(value: unknown): void {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(freeze);
}

/** Reads, checks and sets up a copy of a board once. What the replies share with that copy is frozen. */
export function prepare<Id extends RulesetId>(id: Id, board: Board<Id>, options?: Options): PreparedBoard<Id> {
  const prepared = inLanguage(id, options, (ruleset, lang) => {
    const { validate } = ruleset.schemas;
    // It is read before it is copied too, since JSON would make null of a NaN.
    read(validate, { board });
    return new Prepared(ruleset, read(validate, JSON.parse(JSON.stringify({ board }))) as { board: Setup }, lang);
  });
  freeze([prepared.board, prepared.warned]);
  const method = (name: keyof PreparedBoard<Id>) => (request: unknown) =>
    inLanguage(id, options, ({ schemas }) => {
      beginRequest();
      const reply = prepared[name](read(schemas.withoutBoard, request) as ActionRequest);
      // Whoever applies a patch in place comes to own its values.
      return 'patch' in reply ? { ...reply, patch: structuredClone(reply.patch) } : reply;
    });
  return { resolve: method('resolve'), check: method('check'), odds: method('odds') } as PreparedBoard<Id>;
}

export const measure = <Id extends RulesetId>(
  ruleset: Id,
  request: AnyMeasureRequest<GameOf<Id>>,
  options?: Options,
): Measurement => call('measure', 'measure', ruleset, request, options);

export const path = <Id extends RulesetId>(
  ruleset: Id,
  request: PathRequest<GameOf<Id>>,
  options?: Options,
): FoundPath => call('path', 'path', ruleset, request, options);

export const legalActions = <Id extends RulesetId>(
  ruleset: Id,
  request: ListingRequest<GameOf<Id>>,
  options?: Options,
): LegalActions<Id> => call('legalActions', 'legalActions', ruleset, request, options);

export const explain = <Id extends RulesetId>(
  ruleset: Id,
  request: ExplainRequest<WordsOf[NoInfer<Id>]>,
  options?: Options,
): Explanation<Id> => call('explain', 'explain', ruleset, request, options);

export const checkForce = <Id extends RulesetId>(
  ruleset: Id,
  request: ForceRequest<GameOf<Id>>,
  options?: Options,
): ForceCheck => call('checkForce', 'force', ruleset, request, options);

/** A file is its bytes, or those with a name for reports. The readers are loaded on first use, and need Node. */
export async function importCards<Id extends RulesetId>(
  ruleset: Id,
  files: CardFile | Uint8Array | readonly (CardFile | Uint8Array)[],
  options?: Options,
): Promise<ImportedCards<Id>> {
  const { ruleset: known, lang = 'en' } = read(Call, { ...options, ruleset });
  const named = [files].flat().map((file) => (file instanceof Uint8Array ? { bytes: file } : file));
  const { importCards: importing } = await import('./import/import-cards.ts');
  return (await importing(rulesetOf(known), named, lang).catch((error) =>
    Promise.reject(errorIn(lang, error)),
  )) as ImportedCards<Id>;
}
