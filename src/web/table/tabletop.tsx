import type { ComponentChildren } from 'preact';
import type { Board } from '../api/types.ts';
import { Fold } from '../controls/containers.tsx';
import { NewMatchButton } from '../forces/new-match-button.tsx';
import { OwnModels } from '../forces/own-models.tsx';
import { useForceWords } from '../forces/words.ts';
import { PlayScreen } from '../play/play-screen.tsx';
import { HouseOptions } from '../ruling/house-rulings.tsx';
import { SetupScreen } from '../setup/setup-screen.tsx';
import { useWords } from '../words/language.ts';
import { onBoard, type Position } from './position.ts';
import { Sharing } from './sharing.tsx';
import type { Change } from './use-history.ts';
import { useTablePlay } from './use-table-play.ts';
import { useTableWords } from './words.ts';

interface Props {
  position: Position;
  scene: number;
  isSettingUp: boolean;
  onSettingUp(isOn: boolean): void;
  change: Change;
  undo?(): void;
  /** The fold that opens another table. */
  children: ComponentChildren;
}

/** One position in its two modes: set up freely, or played by the rules. */
export function Tabletop({ position, scene, isSettingUp, onSettingUp, change, undo, children }: Props) {
  const [{ houseOptions }, words] = [useWords(), useTableWords()];
  const { ownModels } = useForceWords();
  const play = useTablePlay(position, change, undo);
  const folds = (
    <>
      <Fold title={houseOptions}>
        <HouseOptions values={position.board.options} onSwitch={play.switchOption} />
      </Fold>
      <Fold title={words.share.title}>
        <Sharing position={position} />
      </Fold>
      {children}
    </>
  );

  if (isSettingUp && !play.waiting) {
    const { ruleset, board, intent } = play;
    const edit = (edited: Board, gesture?: string) => change(onBoard({ ruleset, board, ...intent }, edited), gesture);
    return (
      <SetupScreen
        ruleset={ruleset}
        scene={scene}
        board={board}
        intent={intent}
        onChange={edit}
        undo={undo}
        onPlay={() => onSettingUp(false)}
      >
        <Fold title={ownModels}>
          <OwnModels ruleset={ruleset} board={board} onChange={edit} />
        </Fold>
        {folds}
      </SetupScreen>
    );
  }
  // Half an action cannot be set up, and its dice would be lost.
  const toSetUp = (
    <button type="button" class="quiet" disabled={play.need !== undefined} onClick={() => onSettingUp(true)}>
      {words.setUp}
    </button>
  );
  const isMatchOn = play.board.scenario !== undefined && !play.board.result;
  const status = (
    <>
      {!isMatchOn && <NewMatchButton ruleset={play.ruleset} look="quiet" />}
      {toSetUp}
    </>
  );
  return (
    <PlayScreen play={play} scene={`${scene}`} status={status}>
      {folds}
    </PlayScreen>
  );
}
