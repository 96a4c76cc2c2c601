/** A force in its envelope can only be held to its place. The last one must show every other, as it was committed to. */

import { read } from '../../input/reader.ts';
import { joined } from '../../input/wording.ts';
import type { PlayContext } from '../commands/command.ts';
import { admittedForce, forcesAwaited, showForces } from '../commands/force.ts';
import { commitmentToAnswer } from '../envelope.ts';
import type { Envelope, GameEvent, Payloads } from '../record.ts';
import { Refusal } from '../refusal.ts';
import { type GameForce, gameForceSchema } from '../schemas/requests.ts';

export function forceAgain(
  context: PlayContext,
  { payload }: GameEvent<'force'>,
  envelopes: ReadonlyMap<number, Envelope>,
): Payloads['force'] {
  const { side, awaiting, force, opened = [] } = payload;
  const forces = forcesAwaited(context);
  const { awaiting: before, held } = forces;
  const others = [...before, ...held.map((each) => each.side)].filter((id) => id !== side);
  if (awaiting.length > 0) {
    const isOwn = side === (context.by.side ?? side);
    if (!isOwn || before.some((id) => id !== side && !awaiting.includes(id)))
      throw new Refusal('forbidden', joined('/awaiting'));
    return { side, awaiting };
  }
  const isShown = (id: string) => {
    const seq = held.find((each) => each.side === id)?.seq ?? 0;
    return opened.some((each) => each.id === id && envelopes.get(seq)?.commitments.includes(commitmentToAnswer(each)));
  };
  if (opened.length !== others.length || !others.every(isShown)) throw new Refusal('forbidden', joined('/opened'));
  const request = read(gameForceSchema(context.ruleset), { ...force, side }) as GameForce;
  return showForces(context, admittedForce(context, request, forces), opened);
}
