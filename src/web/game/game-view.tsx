import { useState } from 'preact/hooks';
import { TextField } from '../controls/text-field.tsx';
import { WithRulebook } from '../ruling/rulebook.tsx';
import { RulesetField, useRuleset } from '../ruling/ruleset.tsx';
import { type Address, go } from '../state/address.ts';
import { useWords } from '../words/language.ts';
import { Spectator } from './spectator.tsx';

function TicketForm({ initial }: { initial: { ruleset: string; id: string } }) {
  const words = useWords();
  const [ticket, setTicket] = useState({ ...initial, token: '' });
  const set = (field: keyof typeof ticket) => (value: string) => setTicket({ ...ticket, [field]: value.trim() });
  const watch = (event: Event) => {
    event.preventDefault();
    go('game', ticket);
  };
  return (
    <form class="card stack narrow" onSubmit={watch}>
      <p>{words.game.intro}</p>
      <RulesetField value={ticket.ruleset} onChange={set('ruleset')} />
      <TextField label={words.game.id} value={ticket.id} onChange={set('id')} />
      <TextField label={words.game.token} value={ticket.token} onChange={set('token')} />
      <button type="submit" class="primary" disabled={!ticket.id || !ticket.token}>
        {words.game.watch}
      </button>
    </form>
  );
}

/** A stored game, from a spectator link: `#/game?ruleset=…&id=…&token=…`. */
export function GameView({ parameters: { id = '', token, ...parameters } }: Address) {
  const { id: ruleset } = useRuleset(parameters.ruleset);
  if (!id || !token) return <TicketForm initial={{ ruleset, id }} />;
  return (
    <WithRulebook ruleset={ruleset}>
      <Spectator ticket={{ ruleset, id, token }} />
    </WithRulebook>
  );
}
