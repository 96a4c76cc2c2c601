import { WithRulebook } from '../ruling/rulebook.tsx';
import { useRuleset } from '../ruling/ruleset.tsx';
import type { Address } from '../state/address.ts';
import { StoredGame } from './stored-game.tsx';
import { TicketForm } from './ticket-form.tsx';
import { useGameWords } from './words.ts';

/** No token has anything else. A browser will not send most of that in a header, which looks like a cut connection. */
const SENDABLE = /^[!-~]+$/;

/** A stored game, from a link with any of its tokens: `#/game?ruleset=…&id=…&token=…`. */
export function GameView({ parameters: { ruleset: named, ...parameters } }: Address) {
  const words = useGameWords();
  const { id: ruleset } = useRuleset(named);
  const { id = '', token = '', at = '' } = parameters;
  const ticket = { ruleset, id, token };
  if (!id || !SENDABLE.test(token)) {
    const isPartOfLink = Object.keys(parameters).length > 0 || (named ?? ruleset) !== ruleset;
    return <TicketForm ticket={ticket} fault={isPartOfLink ? words.badLink : undefined} />;
  }
  return (
    <WithRulebook key={JSON.stringify(ticket)} ruleset={ruleset}>
      <StoredGame ticket={ticket} at={/^\d+$/.test(at) ? Number(at) : undefined} />
    </WithRulebook>
  );
}
