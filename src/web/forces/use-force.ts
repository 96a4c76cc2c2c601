import { useMemo } from 'preact/hooks';
import { forcesApi } from '../api/forces.ts';
import { useAnswer, WHILE_TYPING } from '../api/use-answer.ts';
import { useKept } from '../state/kept.ts';
import { pack, unpack } from '../state/packed.ts';
import { useWords } from '../words/language.ts';
import { type Collection, type Counts, pickedModels, withImport } from './collection.ts';

const NO_CARDS: Collection = { cards: [], skipped: [] };
const NONE_PICKED: Counts = {};

export interface ForceTerms {
  ruleset: string;
  /** Without one, any force will do. */
  limit?: number;
  /** Each force of a tab has its own. */
  storeAs: string;
}

export function useForcesApi(ruleset: string) {
  const { language } = useWords();
  return useMemo(() => forcesApi(ruleset, language), [ruleset, language]);
}

const collectionIn = (packed: string) => (packed ? (unpack(packed) as Collection) : NO_CARDS);

/** One force in the making. A catalogue is large, so the cards are kept compressed, and apart from what is picked. */
export function useForce({ ruleset, limit, storeAs }: ForceTerms) {
  const api = useForcesApi(ruleset);
  const [packed, setPacked] = useKept(`cards:${ruleset}:${storeAs}`, '');
  const [counts, setCounts] = useKept(`picked:${ruleset}:${storeAs}`, NONE_PICKED);
  const collection = useMemo(() => collectionIn(packed), [packed]);
  const models = useMemo(() => pickedModels(collection, counts), [collection, counts]);
  const isChecked = limit !== undefined && models.length > 0;
  const check = useAnswer(
    isChecked ? () => api.check({ limit, models }) : undefined,
    [api, limit, models],
    WHILE_TYPING,
  );

  async function importFiles(files: File[]) {
    const imported = await api.importCards(files);
    setPacked((before) => {
      const after = withImport(collectionIn(before), imported);
      setCounts((picked) => after.counts ?? picked);
      return pack(after.collection);
    });
  }

  return {
    ...collection,
    counts,
    models,
    check,
    isReady: isChecked ? check.fresh?.legal === true : models.length > 0,
    templateUrl: api.templateUrl,
    importFiles,
    importSamples: async () => importFiles([await api.template()]),
    pick: (key: string, more: number) =>
      setCounts((before) => ({ ...before, [key]: Math.max(0, (before[key] ?? 0) + more) })),
    unpickAll: () => setCounts(() => undefined),
  };
}

export type Force = ReturnType<typeof useForce>;
