import type { Static } from 'typebox';
import { questionAboutAction } from '../pending.ts';
import type { FreeRollSchema } from '../schemas/requests.ts';
import { type Command, PLAYERS, refuseWhilePending } from './command.ts';
import { DiceTray } from './dice-tray.ts';

export const freeRoll: Command<Static<typeof FreeRollSchema>, 'roll'> = {
  type: 'roll',
  roles: PLAYERS,
  decide(context, { die, label, faces, count = faces?.length ?? 1 }) {
    if (questionAboutAction(context.state.pending)) refuseWhilePending(context.state);
    const tray = new DiceTray(context);
    const occasion = { die, purpose: 'free', side: context.by.side, label };
    if (faces) tray.record(occasion, faces, count);
    else tray.draw(occasion, count);
    return { label, rolls: tray.rolls };
  },
};
