import { useLayoutEffect } from 'preact/hooks';
import { useAnswer } from '../api/use-answer.ts';
import { Dialog, Fold } from '../controls/containers.tsx';
import { ProblemNotice } from '../controls/faults.tsx';
import { WithRulebook } from '../ruling/rulebook.tsx';
import { useRuleset } from '../ruling/ruleset.tsx';
import { type Address, amend } from '../state/address.ts';
import { useKept } from '../state/kept.ts';
import { useWords } from '../words/language.ts';
import { NewTable } from './new-table.tsx';
import { parametersOf, positionAt, SETTING_UP } from './opening.ts';
import { Tabletop } from './tabletop.tsx';
import { useHistory } from './use-history.ts';
import { useTableWords } from './words.ts';

/** A drag makes many positions, and only the last is worth a link. */
const ADDRESS_DELAY_MS = 100;

/** The history says what is on the Table, and the address follows it. Only a new link works the other way. */
export function TableView({ parameters, isNew }: Address) {
  const [{ language }, words] = [useWords(), useTableWords()];
  const { position, scene = 0, isEdited, change, startScene, undo } = useHistory();
  const [isSettingUp, setSettingUp] = useKept('table-mode', false);

  const namesAnother = () =>
    parameters.position === undefined
      ? (parameters.example ?? parameters.ruleset) !== undefined
      : parameters.position !== (position && parametersOf(position).position);
  const isOpening = !position || (isNew && namesAnother());
  const { id: linked } = useRuleset(parameters.ruleset);
  const opened = useAnswer(isOpening ? () => positionAt(linked, parameters, language) : undefined, [
    isOpening,
    parameters,
  ]);

  const publish = () => position && amend('table', { ...(isSettingUp && SETTING_UP), ...parametersOf(position) });
  function accept() {
    if (!opened.fresh) return;
    const mode = parameters.mode === SETTING_UP.mode ? SETTING_UP : undefined;
    startScene(opened.fresh, parameters.position !== undefined && !opened.fresh.action);
    setSettingUp(() => mode !== undefined);
    amend('table', { ...mode, ...parametersOf(opened.fresh) });
  }
  useLayoutEffect(() => void (isEdited || accept()), [opened.fresh]);
  useLayoutEffect(() => {
    const timer = setTimeout(() => isOpening || publish(), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [position, isSettingUp, isOpening, isNew, parameters.position]);

  const failure = opened.problem && !opened.isStale && (
    <ProblemNotice problem={opened.problem} onRetry={opened.retry} />
  );
  if (!position)
    return (
      failure && (
        <div class="card stack narrow">
          {failure}
          <NewTable ruleset={linked} />
        </div>
      )
    );
  return (
    <WithRulebook ruleset={position.ruleset}>
      <Tabletop
        key={scene}
        scene={scene}
        position={position}
        isSettingUp={isSettingUp}
        onSettingUp={(isOn) => setSettingUp(() => isOn)}
        change={change}
        undo={undo}
      >
        <Fold title={words.newTable}>
          <NewTable ruleset={position.ruleset} />
        </Fold>
      </Tabletop>
      {(failure || (opened.fresh && isEdited)) && (
        <Dialog
          title={failure ? words.notOpened : words.replace.title}
          closeLabel={words.replace.keep}
          onClose={publish}
        >
          {failure || <p>{words.replace.text}</p>}
          {!failure && (
            <button type="button" class="primary" onClick={accept}>
              {words.replace.yes}
            </button>
          )}
        </Dialog>
      )}
    </WithRulebook>
  );
}
