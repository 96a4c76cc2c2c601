import { sightViolations } from '../../../engine/line-of-fire.ts';
import { Play as Trial } from '../../../engine/play/play.ts';
import { task } from '../../../engine/play/task.ts';
import { distanceTo } from '../../../engine/table/measuring.ts';
import { absenceViolations } from '../../../engine/targeting.ts';
import type { Placed, Plan, Play, Violation } from '../game.ts';
import { hiddenViolations, reveal } from '../rules/hidden.ts';
import { statValue } from '../rules/stats.ts';
import type { ActionOf } from '../schemas/actions.ts';
import type { Special } from '../schemas/specials.ts';
import { say } from '../sentences/say.ts';
import { coverArea, inArea } from './area.ts';
import { inflictEffects } from './effects.ts';

/** Without a range of its own, an effect reaches as far as the user's control zone. */
function rangeViolations(user: Placed, target: Placed, special: Special): Violation[] {
  const measured = distanceTo(user, target);
  const limit = special.range ?? statValue(user, 'controlZone');
  if (measured <= limit) return [];
  return [{ rule: 'specials', phrase: say.outOfReach(user, target, measured, limit), measured, limit }];
}

function unseenViolations(play: Play, attacker: Placed, mark: Placed): Violation[] {
  // Where sight is not needed, the options that decide it did not matter, so they are asked of another play.
  const asked = play.house.peek('effectsNeedSight') ? play : new Trial(play.ruleset, play.table, play.action);
  const violations = sightViolations(asked, { attacker, mark });
  return play.house.weigh('effectsNeedSight', (needsSight) => needsSight && violations.length > 0) ? violations : [];
}

/** The model named comes first. A user that names none has the effects itself, unless they spread over an area. */
function recipientsOf(play: Play, user: Placed, special: Special, named?: Placed): Placed[] {
  if (special.area === undefined) return [named ?? user];
  const center = (special.around !== 'user' && named) || user;
  const covered = coverArea(play, special, { user, center, target: named });
  return named ? [named, ...covered.filter(({ id }) => id !== named.id)] : covered;
}

export function planUse(play: Play, action: ActionOf<'use'>, user: Placed, special?: Special): Plan {
  const chosen = play.table.model(action.target ?? user.id);
  const target = play.table.placed(chosen.id);
  const headline = say.usesSpecial(user, special ?? { id: action.special }, chosen.id === user.id ? [] : [chosen]);
  const basics = { ap: special?.ap ?? 0, headline };
  if (!special || !target) return { ...basics, violations: absenceViolations(chosen) };
  return {
    ...basics,
    violations: [
      ...hiddenViolations(user, target),
      ...rangeViolations(user, target, special),
      ...unseenViolations(play, user, target),
    ],
    perform() {
      const recipients = recipientsOf(play, user, special, action.target === undefined ? undefined : target);
      if (play.corrects('use-reveals') && recipients.some(({ side }) => side !== user.side))
        reveal(play, user, 'hidden');
      // The action's success is that of its first effect on another model, so that one cannot be taken apart.
      const first = recipients.find(({ id }) => id !== user.id);
      const tasks = recipients.map(({ id }) => {
        play.involve(id);
        const work = task(inflictEffects, { user: user.id, special, target: id });
        return id === first?.id ? work : inArea(play, id, work);
      });
      play.queue(tasks);
    },
  };
}
