/** The ways to another table: a new match, an example, or a saved file. */

import { useContext } from 'preact/hooks';
import { useAnswer } from '../api/use-answer.ts';
import { useCommand } from '../api/use-command.ts';
import { Menu } from '../controls/choices.tsx';
import { ProblemNotice } from '../controls/faults.tsx';
import { FileButton } from '../controls/file-button.tsx';
import { NewMatchButton } from '../forces/new-match-button.tsx';
import { RulesetField, Rulesets, useRulings } from '../ruling/ruleset.tsx';
import { follow } from '../state/address.ts';
import { useWords } from '../words/language.ts';
import { openOnTable } from './opening.ts';
import { parseJson, positionInAny } from './position-file.ts';
import { useTableWords } from './words.ts';

export function NewTable({ ruleset }: { ruleset: string }) {
  const [{ language }, words] = [useWords(), useTableWords()];
  const rulesets = [...new Set([ruleset, ...useContext(Rulesets).map(({ id }) => id)])];
  const api = useRulings(ruleset);
  const examples = useAnswer(api.examples, [api]);
  const loading = useCommand();
  const load = ([file]: [File, ...File[]]) =>
    loading.run(async () => openOnTable(await positionInAny(parseJson(await file.text()), rulesets, language)));

  const failed = loading.problem ? loading : examples;
  return (
    <>
      <RulesetField value={ruleset} onChange={(id) => follow('table', { ruleset: id })} />
      <NewMatchButton ruleset={ruleset} look="primary" />
      <div class="buttons">
        <Menu
          title={words.examples}
          items={examples.value?.map(({ id, title }) => [id, title]) ?? []}
          onPick={(example) => follow('table', { ruleset, example })}
        />
        <FileButton name="position" accept=".json,application/json" onFiles={load}>
          {words.load}
        </FileButton>
      </div>
      <ProblemNotice problem={failed.problem} onRetry={failed.retry} />
    </>
  );
}
