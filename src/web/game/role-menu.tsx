/** What a side or a judge can do beside playing. Each is a dialog, and so a part of the address. */
import type { ComponentType } from 'preact';
import { colorOf, sideName } from '../board/things.ts';
import { Dialog } from '../controls/containers.tsx';
import { useOverlay } from '../state/address.ts';
import { AddTimeForm } from './forms/add-time.tsx';
import { ConcedeForm, ResultForm, SealForm } from './forms/ending.tsx';
import { CancelForm, earlierEvents, GoBackForm } from './forms/going-back.tsx';
import { CallForm, RollForm, RulingForm } from './forms/table-talk.tsx';
import { useRoleWords } from './forms/words.ts';
import type { FormProps } from './forms/write-form.tsx';
import type { Seat } from './seat.ts';
import { useGameWords } from './words.ts';
import { WriteButton } from './write-button.tsx';

const FORMS = {
  call: CallForm,
  ruling: RulingForm,
  roll: RollForm,
  takeback: GoBackForm,
  revert: GoBackForm,
  cancel: CancelForm,
  time: AddTimeForm,
  propose: ResultForm,
  declare: ResultForm,
  concede: ConcedeForm,
  seal: SealForm,
} satisfies Record<string, ComponentType<FormProps>>;

type FormName = keyof typeof FORMS;

/** Those that make sense now. Whether one is allowed is still for the API. */
function formsFor(seat: Seat): FormName[] {
  const { status, pending, clock, sides } = seat.game;
  const [isActive, isOpen, hasPast] = [status === 'active', status !== 'sealed', earlierEvents(seat).length > 0];
  const offered: Record<Seat['role'], Partial<Record<FormName, boolean>>> = {
    side: {
      call: true,
      roll: isActive,
      takeback: isActive && hasPast,
      propose: isActive,
      concede: isActive && sides.length === 2,
    },
    judge: {
      ruling: true,
      roll: isActive,
      cancel: isActive && pending !== undefined,
      revert: isOpen && hasPast,
      time: isOpen && clock?.left !== undefined,
      declare: true,
      seal: status === 'finished',
    },
    spectator: {},
  };
  return (Object.keys(offered[seat.role]) as FormName[]).filter((name) => offered[seat.role][name]);
}

export function useOpenForm(): (name: FormName, about?: number) => void {
  const { open } = useOverlay('form');
  return (name, about) => open(about === undefined ? name : `${name}.${about}`);
}

/** `shown` is the earlier event that the screen looks back at. */
export function FormButtons({ seat, shown }: { seat: Seat; shown?: number }) {
  const [words, titles, openForm] = [useGameWords(), useRoleWords(), useOpenForm()];
  const { clock, status } = seat.game;
  return (
    <div class="options">
      {seat.role === 'judge' && clock && status === 'active' && (
        <WriteButton
          label={clock.paused ? words.clocks.resume : words.clocks.pause}
          send={() => seat.write('clock', { paused: !clock.paused })}
        />
      )}
      {formsFor(seat).map((name) => (
        <button key={name} type="button" onClick={() => openForm(name, FORMS[name] === GoBackForm ? shown : undefined)}>
          {titles[name].title}
        </button>
      ))}
    </div>
  );
}

/** It says who you are, and opens what you can do. */
export function RoleMenu({ seat, shown }: { seat: Seat; shown?: number }) {
  const [{ you }, titles] = [useGameWords(), useRoleWords()];
  const { value, open, close } = useOverlay('form');
  const { role, side, game } = seat;
  const who = side === undefined ? you[role === 'judge' ? 'judge' : 'spectator'] : you.side(sideName(game.board, side));
  if (role === 'spectator') return <span class="badge role">{who}</span>;

  const [asked, about] = value?.split('.') ?? [];
  const name = formsFor(seat).find((each) => each === asked);
  const Form = name && FORMS[name];
  return (
    <>
      <button type="button" class="quiet role" aria-haspopup="dialog" onClick={() => open()}>
        {side !== undefined && <span class="side-dot" data-color={colorOf(game.board, side)} />}
        <span>{who}</span> <span aria-hidden="true">☰</span>
      </button>
      {value !== undefined && (
        <Dialog key={name} title={name ? titles[name].title : who} onClose={close}>
          {Form ? (
            <Form seat={seat} about={Number(about) || undefined} onDone={close} />
          ) : (
            <FormButtons seat={seat} shown={shown} />
          )}
        </Dialog>
      )}
    </>
  );
}
