/** The answer of the moment and the next thing to press, together under the thumb. */

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Action, Point } from '../api/types.ts';
import { type Command, useCommand } from '../api/use-command.ts';
import { sideName } from '../board/things.ts';
import { ProblemNotice } from '../controls/faults.tsx';
import { actorOf } from './actions.ts';
import { PlayVerdict } from './outcome.tsx';
import { type DiceKind, mayAct, mayAnswer, type Play } from './play.ts';
import type { Preview } from './preview.ts';
import { Question } from './question.tsx';
import type { Offers } from './use-offers.ts';
import { usePlayWords } from './words.ts';

interface Props {
  play: Play;
  offers: Offers;
  preview: Preview;
  point?: Point;
  /** What the owner of the screen asks for, in place of the verdict. */
  prompt?: ComponentChildren;
}

/** What moves the game on. Like any action it is first chosen, and then done. */
function NextSteps({ play: { board, choose }, offers: { ofSides, ending, actions, actor } }: Props) {
  const words = usePlayWords();
  const own = actions.filter(({ action }) => action.type === 'end-activation');
  const steps = [...ofSides, ...(own.length > 0 ? own : ending)];
  const labelOf = (action: Action, text: string) => {
    const label = words.steps.get(action.type) ?? text;
    return 'side' in action && ofSides.length > 1 ? `${label}: ${sideName(board, action.side)}` : label;
  };
  return steps.map(({ action, text }) => (
    <button
      key={text}
      type="button"
      class="grow"
      onClick={() => choose({ actor: actorOf(action) ?? actor?.id, action })}
    >
      {labelOf(action, text)}
    </button>
  ));
}

function DiceButtons({ play, offers, preview, command }: Props & { command: Command }) {
  const words = usePlayWords();
  const { action, check } = preview.fresh ?? {};
  const isReady = check?.status === 'legal' && !command.isBusy;
  const hasRoll = preview.value?.check.need !== undefined;
  // A roll that nobody foresaw is asked for, where real dice are allowed, and can still be left to the page.
  const kinds = hasRoll ? play.dice : play.dice.slice(0, 1);
  const labelOf = (kind: DiceKind) => (!hasRoll ? words.doIt : kind === 'real' ? words.realDice : words.roll);
  return (
    <>
      <button type="button" aria-label={words.cancel} onClick={() => play.choose({ actor: offers.actor?.id })}>
        ✕
      </button>
      {kinds.map((kind) => (
        <button
          key={kind}
          type="button"
          class={kind === kinds.at(-1) ? 'primary grow' : 'grow'}
          disabled={!isReady}
          onClick={() => action && command.run(() => play.act(action, kind))}
        >
          {labelOf(kind)}
        </button>
      ))}
    </>
  );
}

export function Dock(props: Props) {
  const { play, point, prompt } = props;
  const { need, waiting, intent, ruling, undo, rollInstead } = play;
  const words = usePlayWords();
  const command = useCommand(need ?? intent.action);
  const isAsked = need !== undefined && mayAnswer(play);
  // Two rolls in a row can read alike, and the second must start with an empty field.
  const questionKey = [need?.id, need?.purpose, need?.model, need?.count, ruling?.rolls.length].join();

  // The pressed button gives way, and the keyboard must neither lose its place nor land on somebody's answer.
  const dock = useRef<HTMLElement>(null);
  const hadFocus = useRef(false);
  useLayoutEffect(() => {
    const { activeElement } = document;
    const isLost =
      activeElement === document.body || activeElement === dock.current || activeElement?.matches(':disabled');
    if (hadFocus.current && isLost)
      (dock.current?.querySelector('input') ?? dock.current)?.focus({ preventScroll: true });
  });

  const failed = [command, waiting].find((each) => each?.problem);
  return (
    <section
      class="dock stack"
      ref={dock}
      tabIndex={-1}
      aria-label={words.dock}
      onFocusIn={() => (hadFocus.current = true)}
      onFocusOut={({ relatedTarget }) => (hadFocus.current = relatedTarget === null)}
    >
      {prompt ?? <PlayVerdict {...props} />}
      <ProblemNotice problem={failed?.problem} onRetry={failed?.retry} />
      {isAsked && (
        <Question
          key={questionKey}
          questionKey={questionKey}
          need={need}
          point={point}
          isBusy={command.isBusy || waiting !== undefined}
          onReply={(reply) => waiting ?? command.run(() => play.answer(reply))}
        />
      )}
      <div class="row">
        {'undo' in play && (
          <button type="button" disabled={!undo || command.isBusy} onClick={undo}>
            {words.undo}
          </button>
        )}
        {isAsked && need.type === 'roll' && rollInstead && (
          <button
            type="button"
            class="grow"
            disabled={command.isBusy || waiting !== undefined}
            onClick={() => command.run(rollInstead)}
          >
            {words.rollInstead}
          </button>
        )}
        {mayAct(play) && (intent.action ? <DiceButtons {...props} command={command} /> : <NextSteps {...props} />)}
      </div>
    </section>
  );
}
