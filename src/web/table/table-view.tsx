import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import type { ViewProps } from '../address.ts';
import { problemOf } from '../api/client.ts';
import { rulingsApi } from '../api/rulings.ts';
import type { Problem } from '../api/types.ts';
import { useAnswer } from '../api/use-answer.ts';
import { Menu } from '../controls/choices.tsx';
import { ProblemNotice } from '../controls/faults.tsx';
import { WithRulebook } from '../ruling/rulebook.tsx';
import { RulesetField, Rulesets, useRuleset, useRulings } from '../ruling/ruleset.tsx';
import { useWords } from '../words/language.ts';
import type { Position } from './position.ts';
import { linkParameters, parseJson, positionFrom, positionInAny, unpack } from './position-file.ts';
import { Tabletop } from './tabletop.tsx';
import { useHistory } from './use-history.ts';

/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_DELAY = 400;

/** An example opens before its dice and answers, which are left to the players. */
async function examplePosition(ruleset: string, id?: string): Promise<Position> {
  const examples = await rulingsApi(ruleset, 'en').examples();
  const { board, action } = (examples.find((example) => example.id === id) ?? examples[0])?.request ?? {};
  return positionFrom({ board, action }, ruleset);
}

/** Opens a position from a link, an example or a file, and keeps the address bar a link to it. */
export function TableView({ parameters, publish }: ViewProps) {
  const words = useWords();
  const rulesets = useContext(Rulesets);
  const { position, scene, change, startScene, undo } = useHistory();
  const { id: ruleset } = useRuleset(position?.ruleset ?? parameters.ruleset);
  const api = useRulings(ruleset);
  const { value: examples = [] } = useAnswer(api.examples, [api]);
  const [refused, setRefused] = useState<{ problem: Problem; retry(): void; at?: Position }>();
  const openings = useRef(0);

  async function open(read: () => Promise<Position>) {
    const opening = ++openings.current;
    try {
      const opened = await read();
      if (opening === openings.current) startScene(opened);
    } catch (error) {
      setRefused({ problem: problemOf(error), retry: () => open(read), at: position });
    }
  }
  const load = (file: File) =>
    open(async () =>
      positionInAny(parseJson(await file.text()), [...new Set([ruleset, ...rulesets.map(({ id }) => id)])]),
    );

  useEffect(() => {
    const { position: packed, example } = parameters;
    open(async () => (packed ? positionFrom(await unpack(packed), ruleset) : examplePosition(ruleset, example)));
  }, []);
  useAnswer(position && (async () => publish(await linkParameters(position))), [position], ADDRESS_DELAY);

  return (
    <WithRulebook ruleset={ruleset}>
      <div class="toolbar">
        <RulesetField value={ruleset} onChange={(id) => open(() => examplePosition(id))} />
        <Menu
          title={words.table.examples}
          items={examples.map(({ id, title }) => [id, title])}
          onPick={(id) => open(() => examplePosition(ruleset, id))}
        />
        {refused?.at === position && <ProblemNotice problem={refused?.problem} onRetry={refused?.retry} />}
      </div>
      {position && (
        <Tabletop key={scene} position={position} examples={examples} change={change} undo={undo} onLoad={load} />
      )}
    </WithRulebook>
  );
}
