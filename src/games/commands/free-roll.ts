import type { Static } from 'typebox';
import { questionAboutAction } from '../pending.ts';
import type { FreeRollSchema } from '../schemas/requests.ts';
import { type Command, PLAYERS, refuseWhilePending } from './command.ts';
import { DiceTray } from './dice-tray.ts';

export const freeRoll: Command<Static<typeof FreeRollSchema>, 'roll'> = {
  type: 'roll',
  roles: PLAYERS,
  decide(scene, { die, label, faces, count = faces?.length ?? 1 }) {
    if (questionAboutAction(scene.state.pending)) refuseWhilePending(scene.state);
    const tray = new DiceTray(scene);
    const occasion = { die, purpose: 'free', side: scene.by.side, label };
    if (faces) tray.record(occasion, faces, count);
    else tray.draw(occasion, count);
    return { label, rolls: tray.rolls };
  },
};
