/** What the players tell Umpire because it cannot see or know it: distances, modifiers and effects. */

import { overtaken, ownProblem, Refusal } from '../api/client.ts';
import type { Action, Board } from '../api/types.ts';
import { useCommand } from '../api/use-command.ts';
import { modelOf, nameOf } from '../board/things.ts';
import { Fold } from '../controls/containers.tsx';
import { ProblemNotice } from '../controls/faults.tsx';
import { useLabels } from '../form/context.ts';
import { type Draft, useDrafts } from '../form/drafts.ts';
import { Form } from '../form/form.tsx';
import { NO_FIELDS, withOnly } from '../form/schema.ts';
import { blank } from '../form/typed.ts';
import { fieldsOf, itemsOf, type Path, valueAt, withValue } from '../form/values.ts';
import { useFormWords } from '../form/words.ts';
import { FORMS } from '../generated/forms.ts';
import { useRulings } from '../ruling/ruleset.tsx';
import { useLatest } from '../state/use-latest.ts';
import { inBothLanguages, useWords } from '../words/language.ts';
import { inches, signed } from '../words/numbers.ts';
import { actorOf, targetOf } from './actions.ts';
import type { Play } from './play.ts';

const useDeclaringWords = inBothLanguages(
  {
    details: 'Declare a distance or a modifier',
    effect: 'Declare an effect',
    declared: 'Declared',
    declare: 'Declare',
    discard: 'Discard',
    unapplied: 'not declared yet',
  },
  {
    details: 'Заявить расстояние или модификатор',
    effect: 'Заявить эффект',
    declared: 'Заявлено',
    declare: 'Заявить',
    discard: 'Сбросить',
    unapplied: 'ещё не заявлено',
  },
);

const DECLARABLE = ['measured', 'modifiers', 'nextTargets'];

const formOf = (ruleset: string, type = '') => FORMS[ruleset]?.action.variants[type] ?? NO_FIELDS;

interface DeclaringProps {
  title: string;
  board: Board;
  draft: Draft;
  /** A failure is told for as long as this is the same. */
  subject: unknown;
  declare(value: unknown): Promise<unknown>;
}

function Declaring({ title, board, draft, subject, declare }: DeclaringProps) {
  const [words, command] = [useDeclaringWords(), useCommand(subject)];
  const apply = () => command.run(() => draft.apply(declare, '/action'));
  return (
    <>
      <Fold title={title}>
        <Form draft={draft} board={board} label={title} onApply={apply} />
        <ProblemNotice problem={command.problem} />
        <div class="row">
          <button type="button" disabled={!draft.isChanged} onClick={draft.discard}>
            {words.discard}
          </button>
          <button type="button" class="primary grow" disabled={!draft.isChanged || command.isBusy} onClick={apply}>
            {words.declare}
          </button>
        </div>
      </Fold>
      {draft.isChanged && (
        <p class="fault undeclared">
          {title}: {words.unapplied}
        </p>
      )}
    </>
  );
}

/** It stays in sight with the folds closed, since it overrules the picture. */
function Declared({ board, action, onChange }: { board: Board; action: Action; onChange(action: Action): void }) {
  const [words, { remove }, { declared }, labelFor] = [useWords(), useFormWords(), useDeclaringWords(), useLabels()];
  const { measured, modifiers, nextTargets } = fieldsOf(action);
  const lines: [path: Path, text: string][] = [
    ...Object.entries(fieldsOf(measured)).map(([name, value]): [Path, string] => [
      Object.keys(fieldsOf(measured)).length > 1 ? ['measured', name] : ['measured'],
      `${labelFor('measured', name)}: ${typeof value === 'number' ? inches(value, words) : labelFor(name, `${value}`)}`,
    ]),
    ...itemsOf(modifiers).map((modifier, index): [Path, string] => {
      const { stat, value, reason } = fieldsOf(modifier);
      return [['modifiers', index], `${labelFor('stat', `${stat}`)} ${signed(Number(value))} ${reason ?? ''}`.trim()];
    }),
    ...itemsOf(nextTargets).map((id, index): [Path, string] => [
      ['nextTargets', index],
      `${labelFor('nextTargets', 'item')} ${index + 2}: ${nameOf(modelOf(board, `${id}`) ?? { id: `${id}` })}`,
    ]),
  ];
  if (lines.length === 0) return null;
  // By way of JSON, so that no field stays behind with nothing in it.
  const takeOff = (path: Path) => onChange(JSON.parse(JSON.stringify(withValue(action, path, undefined))));
  return (
    <ul class="declared" aria-label={declared}>
      {lines.map(([path, text]) => (
        <li key={path.join()} class="spread">
          {text}
          <button type="button" class="quiet danger" aria-label={remove(text)} onClick={() => takeOff(path)}>
            ✕
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Each is a draft until `check` has taken it, and only then becomes the chosen action. */
export function Declarations({ play, scene, actor }: { play: Play; scene: string; actor?: string }) {
  const { ruleset, board, intent } = play;
  const { action } = intent;
  const [words, api, { draftOf }] = [
    useDeclaringWords(),
    useRulings(ruleset),
    useDrafts(`declared:${ruleset}:${scene}`),
  ];
  const latest = useLatest(play);
  const choose = (chosen: Action) => play.choose({ actor, action: chosen });

  async function chooseOnceChecked(chosen: Action) {
    const { status, summary } = await api.check({ board, action: chosen });
    // That a declared distance is out of range is an answer. An effect that cannot be had is only a mistake.
    if (status === 'illegal' && chosen.type === 'effect') throw new Refusal(ownProblem('illegal', summary));
    if (latest.current.board !== board || latest.current.intent.action !== action) throw overtaken();
    choose(chosen);
  }

  const declarable = (from: unknown) => Object.fromEntries(DECLARABLE.map((name) => [name, valueAt(from, [name])]));
  const details = draftOf({
    key: JSON.stringify([action?.type, actorOf(action), targetOf(action)]),
    schema: withOnly(formOf(ruleset, action?.type), DECLARABLE),
    current: declarable(action),
  });
  const effectForm = formOf(ruleset, 'effect');
  const freshEffect = { ...fieldsOf(blank(effectForm)), target: targetOf(action) ?? actor ?? '' };
  const effect = draftOf({
    key: 'effect',
    schema: effectForm,
    current: action?.type === 'effect' ? action : freshEffect,
  });

  return (
    <section class="card declarations">
      {action && <Declared board={board} action={action} onChange={choose} />}
      {action && Object.keys(details.schema.fields).length > 0 && (
        <Declaring
          title={words.details}
          board={board}
          draft={details}
          subject={action}
          declare={(value) => chooseOnceChecked({ ...action, ...declarable(value) })}
        />
      )}
      <Declaring
        title={words.effect}
        board={board}
        draft={effect}
        subject={action ?? board}
        declare={(value) => chooseOnceChecked(value as Action)}
      />
    </section>
  );
}
