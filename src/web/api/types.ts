/** The generated types, merged over the rulesets, so that the page is written once for all of them. */
import type { components, paths } from '../generated/api.d.ts';

export type Schemas = components['schemas'];

type PrefixOf<Name> = Name extends `${infer Prefix}LegalActionsRequest` ? Prefix : never;
type IdOf<Path> = Path extends `/v1/${infer Id}/resolve` ? Id : never;
type RouteOf<Path> = Path extends `/v1/${IdOf<keyof paths>}${infer Route}` ? Route : never;

/** The schema of this name in any ruleset. */
export type OfAnyRuleset<Name extends string> = Schemas[Extract<keyof Schemas, `${PrefixOf<keyof Schemas>}${Name}`>];

/** The routes under `/v1/{ruleset}`. */
export type RulesetPaths = { [Path in keyof paths as RouteOf<Path>]: paths[Path] };

export type Language = NonNullable<NonNullable<paths['/v1/rulesets']['get']['parameters']['query']>['lang']>;

export type Model = OfAnyRuleset<'Model'>;
export type Action = OfAnyRuleset<'Action'>;
export type Board = Omit<OfAnyRuleset<'Board'>, 'models'> & { models: Model[] };
export type RulingRequest = Omit<OfAnyRuleset<'Request'>, 'board' | 'action'> & { board: Board; action: Action };
export type Ruling = OfAnyRuleset<'Ruling'>;
export type Advice = OfAnyRuleset<'Advice'>;
export type FaqAnswer = OfAnyRuleset<'FaqAnswer'>;
export type LegalActions = OfAnyRuleset<'LegalActions'>;
export type Example = OfAnyRuleset<'Example'>;
export type Explanation = OfAnyRuleset<'Explanation'>;
export type Game = OfAnyRuleset<'Game'>;
export type GameEvent = OfAnyRuleset<'Event'>;

export type Need = Schemas['Need'];
export type Point = Schemas['Point'];
export type Problem = Schemas['Problem'];
export type Step = Schemas['Step'];
export type Terrain = Schemas['Terrain'];
