import type { Ticket } from '../api/games.ts';
import { TextField } from '../controls/text-field.tsx';
import { RulesetField } from '../ruling/ruleset.tsx';
import { go } from '../state/address.ts';
import { useKept } from '../state/kept.ts';
import { useGameWords } from './words.ts';

/** For one who has no link, or whose link, with this `fault`, can be mended by hand. */
export function TicketForm({ ticket, fault }: { ticket: Ticket; fault?: string }) {
  const words = useGameWords();
  const [typed, change] = useKept(`ticket:${JSON.stringify(ticket)}`, ticket);
  const set = (field: keyof Ticket) => (value: string) => change((before) => ({ ...before, [field]: value.trim() }));
  const open = (event: Event) => {
    event.preventDefault();
    go('game', { ...typed });
  };
  return (
    <form class="card stack narrow" onSubmit={open}>
      {fault ? (
        <div class="notice" role="alert">
          <p>{fault}</p>
        </div>
      ) : (
        <p>{words.intro}</p>
      )}
      <RulesetField value={typed.ruleset} onChange={set('ruleset')} />
      <TextField label={words.id} value={typed.id} onChange={set('id')} />
      <TextField label={words.token} value={typed.token} onChange={set('token')} />
      <button type="submit" class="primary" disabled={!typed.id || !typed.token}>
        {words.open}
      </button>
    </form>
  );
}
