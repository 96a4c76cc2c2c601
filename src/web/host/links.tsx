/** The link for each seat at one table. */
import type { GameSummary, HostingApi } from '../api/hosting.ts';
import { useCommand } from '../api/use-command.ts';
import { nameOf } from '../board/things.ts';
import { Radios } from '../controls/choices.tsx';
import { Dialog } from '../controls/containers.tsx';
import { CopyButton } from '../controls/copy-button.tsx';
import { ProblemNotice } from '../controls/faults.tsx';
import { amend, linkTo, useOverlay } from '../state/address.ts';
import { useWords } from '../words/language.ts';
import { QrCode } from './qr-code.tsx';
import { issueToken, keyOf, type SeatId, useToken } from './tokens.ts';
import { useHostWords } from './words.ts';

const THIS_MACHINE = /^(.+\.localhost|localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

interface Props {
  api: HostingApi;
  game: GameSummary;
}

function SeatLink({ api, game, seat, name }: Props & { seat: SeatId; name: string }) {
  const [{ copyLink }, { links: words }] = [useWords(), useHostWords()];
  const token = useToken(game.id, seat);
  const link = token && linkTo('game', { ruleset: game.ruleset, id: game.id, token });
  const asking = useOverlay('new-link');
  const issuing = useCommand();
  function replace() {
    asking.close();
    issuing.run(() => issueToken(api, game, seat));
  }
  return (
    <>
      {link ? <QrCode text={link} label={words.code(name)} /> : <p>{issuing.isBusy ? '…' : words.lost}</p>}
      <div class="buttons">
        {link && <CopyButton label={copyLink} text={link} />}
        <button type="button" disabled={issuing.isBusy} onClick={() => asking.open()}>
          {words.renew}
        </button>
      </div>
      <ProblemNotice problem={issuing.problem} onRetry={issuing.retry} />
      {asking.value !== undefined && (
        <Dialog title={words.renewFor(name)} closeLabel={words.cancel} onClose={asking.close}>
          <p>{words.endsOld}</p>
          <button type="button" class="primary" onClick={replace}>
            {words.replace}
          </button>
        </Dialog>
      )}
    </>
  );
}

/** One code at a time, so that a player's camera cannot catch the opponent's. */
export function Links({ api, game, shown }: Props & { shown?: string }) {
  const { links: words } = useHostWords();
  const seats: { seat: SeatId; name: string }[] = [
    ...game.sides.map((side) => ({ seat: { role: 'side' as const, side: side.id }, name: nameOf(side) })),
    { seat: { role: 'judge' }, name: words.judge },
    { seat: { role: 'spectator' }, name: words.spectators },
  ];
  const chosen = seats.find(({ seat }) => keyOf(seat) === shown) ?? seats[0];
  return (
    <section class="card stack links">
      {THIS_MACHINE.test(location.hostname) && <p class="fault">{words.thisMachine(location.hostname)}</p>}
      <Radios
        label={words.title}
        look="segments"
        value={chosen && keyOf(chosen.seat)}
        options={seats.map(({ seat, name }) => [keyOf(seat), name])}
        onChange={(seat) => amend('host', { id: game.id, seat })}
      />
      {chosen && <SeatLink key={keyOf(chosen.seat)} api={api} game={game} {...chosen} />}
    </section>
  );
}
