import type { Ruleset } from '../../engine/ruleset.ts';
import { notBeside } from '../../input/details.ts';
import { invalidField, quote } from '../../input/input-error.ts';
import type { Instant } from '../clock/reading.ts';
import type { Dice } from '../fair-dice.ts';
import type { Author, Charter, Envelope, EventType, GameState, Payloads, Role, Status } from '../record.ts';
import { Refusal } from '../refusal.ts';

/** A game as it stands, and who is speaking. It is all that an action or an answer depends on. */
export interface PlayContext {
  ruleset: Ruleset;
  charter: Charter;
  state: GameState;
  by: Author;
  dice: Dice;
  /** Is told of each choice whose answer the rules look at. */
  onRead?(id: string): void;
}

/** Adds the secrets and the history that only some commands need. */
export interface Context extends PlayContext {
  seed: string;
  envelopeKey: string;
  /** Those of the action under way or of the forces, by the `seq` of their events. */
  envelopes?: Record<number, Envelope>;
  /** The game as it was at the command's `looksBackTo`, unless that event is still to come. */
  past?: GameState;
  /** When the command came. By default, now. */
  instant?: Instant;
}

/** A request that adds one event to a game. */
export interface Command<Body, T extends EventType = EventType> {
  type: T;
  roles: readonly (Role | 'server')[];
  /** Where the game is no longer active, who may still send it. */
  afterwards?: Partial<Record<Status, readonly Role[]>>;
  /** The `seq` of an earlier state that it needs. */
  looksBackTo?(body: Body, state: GameState, by: Author): number | undefined;
  /** It needs `envelopes`. */
  opensEnvelopes?: true;
  /** Gives the event's payload, or throws a `Refusal` or an `InputError`. */
  decide(context: Context, body: Body): Payloads[T];
}

export const PLAYERS = ['side', 'judge'] as const;

export function refuseWhilePending({ pending }: GameState): void {
  if (!pending) return;
  throw new Refusal('pending', {
    en: `The game waits for an answer to event ${pending.seq}. Answer it, or have a judge cancel it`,
    ru: `Игра ждёт ответа на событие ${pending.seq}. Ответьте или попросите судью отменить его`,
  });
}

export function refuseWithoutForces({ forces }: GameState): void {
  if (!forces?.awaiting.length) return;
  throw new Refusal('pending', {
    en: `The game waits for the forces of ${forces.awaiting.map(quote).join(' and ')}`,
    ru: `Игра ждёт отряды от ${forces.awaiting.map(quote).join(' и ')}`,
  });
}

export function refuseFutureSeq({ seq }: Pick<GameState, 'seq'>, given: number | undefined, pointer: string): void {
  if (given === undefined || given <= seq) return;
  throw invalidField('invalid-request', pointer, {
    en: `is ${given}, but the game's last event is ${seq}`,
    ru: `указано ${given}, но последнее событие игры — ${seq}`,
  });
}

/** Refuses a body unless exactly one of these alternatives is given. */
export function requireOneOf(alternatives: Record<string, unknown>): void {
  const names = Object.keys(alternatives);
  const [first, second] = names.filter((name) => alternatives[name] !== undefined);
  if (second) throw invalidField('invalid-request', `/${second}`, notBeside(`${first}`));
  if (!first)
    throw invalidField('invalid-request', '', {
      en: `needs one of ${names.map((name) => `"${name}"`).join(', ')}`,
      ru: `нужно одно из полей ${names.map(quote).join(', ')}`,
    });
}
