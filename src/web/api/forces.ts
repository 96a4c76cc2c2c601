/** The routes that lead from a player's files to a match. */

import { cached } from './cached.ts';
import { bodyOf, rulesetClient, urlOf } from './client.ts';
import type { Language, OfAnyRuleset } from './types.ts';

export type ImportedCards = OfAnyRuleset<'ImportedCards'>;
export type ImportedCard = OfAnyRuleset<'ImportedCard'>;
export type Scenario = OfAnyRuleset<'ShippedScenario'>;

/** A model with no id, side or place. */
export type CardModel = ImportedCard['model'];

export function forcesApi(ruleset: string, language: Language) {
  const client = rulesetClient(ruleset, language);
  return {
    templateUrl: urlOf(`/v1/${ruleset}/cards/template?lang=${language}`),

    async template(): Promise<File> {
      const sheet = await bodyOf(client.GET('/cards/template', { parseAs: 'blob', headers: { accept: 'text/csv' } }));
      return new File([sheet], 'cards.csv');
    },

    importCards(files: File[]) {
      const form = new FormData();
      for (const file of files) form.append('file', file);
      return bodyOf<ImportedCards>(client.POST('/cards/import', { body: {}, bodySerializer: () => form }));
    },

    check(force: { limit: number; models: CardModel[] }) {
      const body = force as OfAnyRuleset<'ForceRequest'>;
      return cached([ruleset, language, 'forces/check', body], () => bodyOf(client.POST('/forces/check', { body })));
    },

    scenarios: () =>
      cached<Scenario[]>(
        [ruleset, language, 'scenarios'],
        async () => (await bodyOf<OfAnyRuleset<'Scenarios'>>(client.GET('/scenarios'))).items,
      ),
  };
}
