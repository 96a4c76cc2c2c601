import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { BoardPicture } from '../board/board-picture.tsx';
import { Fold } from '../controls/containers.tsx';
import { ActionPicker } from './action-picker.tsx';
import { targetOf } from './actions.ts';
import { AbilitiesAtStake } from './at-stake.tsx';
import { Declarations } from './declarations.tsx';
import { Dock } from './dock.tsx';
import { Reasons } from './outcome.tsx';
import { mayAct, mayAnswer, type Play } from './play.ts';
import { usePreview } from './preview.ts';
import { Roster } from './roster.tsx';
import { Standing } from './standing.tsx';
import { useOffers } from './use-offers.ts';
import { usePointing } from './use-pointing.ts';
import { usePlayWords } from './words.ts';

interface Props {
  play: Play;
  /** It tells this game from any other that the tab has shown. */
  scene: string;
  /** Beside whose turn it is: a button, the clocks. */
  status?: ComponentChildren;
  /** In the dock, in place of the verdict. */
  prompt?: ComponentChildren;
  /** First in the panel. */
  lead?: ComponentChildren;
  /** Folds, after the roster. */
  children?: ComponentChildren;
}

/** The one screen on which the Table and a stored game are played. Its four parts never cover each other. */
export function PlayScreen({ play, scene, status, prompt, lead, children }: Props) {
  const words = usePlayWords();
  const { ruleset, board, intent, ruling } = play;
  const action = mayAct(play) ? intent.action : undefined;
  const offers = useOffers(play);
  const preview = usePreview(ruleset, board, action);
  const pointing = usePointing(play, offers);
  const steps = (action ? preview.value?.steps : ruling?.steps) ?? [];
  const aimed = action ? undefined : steps.find(({ target }) => target !== undefined);

  // A new choice brings back the actions, if the panel was left further down.
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [picker, frame] = [panel.current?.querySelector('.picker'), panel.current].map((part) =>
      part?.getBoundingClientRect(),
    );
    if (frame && (!picker || picker.bottom < frame.top)) panel.current?.scrollTo(0, 0);
  }, [offers.actor?.id, targetOf(action), mayAnswer(play) && play.need?.text]);

  // A stored game may keep only the dice and the record of a real table.
  const hasModels = board.models.length > 0;

  return (
    <div class="screen">
      <div class="status">
        <Standing play={play} next={offers.next} />
        {status}
      </div>
      {(hasModels || board.scenario) && (
        <BoardPicture
          board={board}
          scene={scene}
          steps={steps}
          actor={play.need?.model ?? offers.actor?.id ?? aimed?.model}
          target={targetOf(action) ?? aimed?.target}
          areas={pointing.areas}
          marker={pointing.marker}
          handlers={pointing.handlers}
        />
      )}
      <div class="panel" ref={panel}>
        {lead}
        {play.need && <AbilitiesAtStake play={play} />}
        {mayAct(play) && <ActionPicker play={play} offers={offers} steps={steps} onTarget={pointing.chooseTarget} />}
        {mayAct(play) && <AbilitiesAtStake play={play} />}
        <Reasons play={play} preview={preview} />
        {mayAct(play) && <Declarations play={play} scene={scene} actor={offers.actor?.id} />}
        <div class="card">
          {hasModels && (
            <Fold title={words.roster.title} reveal>
              {play.need && ruling?.need && <p class="caution">{words.roster.beforeAction}</p>}
              <Roster
                board={board}
                chosen={offers.actor?.id}
                onChoose={mayAct(play) ? (actor) => play.choose({ actor }) : undefined}
              />
            </Fold>
          )}
          {children}
        </div>
      </div>
      <Dock play={play} offers={offers} preview={preview} point={play.need && pointing.marker?.at} prompt={prompt} />
    </div>
  );
}
