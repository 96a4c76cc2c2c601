import { SelectField } from '../../controls/choices.tsx';
import { Faults } from '../../controls/faults.tsx';
import { RuleLink } from '../../ruling/rulebook.tsx';
import type { Ruleset } from '../../ruling/ruleset.tsx';
import { termFor, useWords } from '../../words/language.ts';
import { BoardNumber } from './board-fields.tsx';
import { type Editing, pointerOf, valueAt } from './use-editing.ts';

export function HouseOptions({ ruleset, editing }: { ruleset: Ruleset; editing: Editing }) {
  const words = useWords();
  return (
    <Faults.Provider value={editing.faults}>
      <div class="fields">
        {ruleset.options.map(({ name, rule, default: usual, values }) => {
          const path = ['options', name];
          return (
            <div key={name} class="option">
              {values ? (
                <SelectField
                  label={name}
                  pointer={pointerOf(path)}
                  value={String(valueAt(editing.board, path) ?? usual)}
                  options={values.map((value) => [String(value), termFor(words, String(value))])}
                  onChange={(text) =>
                    editing.set(
                      path,
                      values.find((value) => String(value) === text),
                    )
                  }
                />
              ) : (
                <BoardNumber editing={editing} path={path} placeholder={String(usual)} />
              )}
              <RuleLink id={rule} />
            </div>
          );
        })}
      </div>
    </Faults.Provider>
  );
}
