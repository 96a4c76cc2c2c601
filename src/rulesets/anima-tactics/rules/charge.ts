import { inContact } from '../../../engine/table/measuring.ts';
import { contactPoint } from '../../../engine/table/route.ts';
import type { Placed, Plan, Play, Violation } from '../game.ts';
import type { ActionOf } from '../schemas/actions.ts';
import type { Special } from '../schemas/specials.ts';
import { say } from '../sentences/say.ts';
import { planAgainst } from './attack.ts';
import { planRoute } from './moves.ts';
import { statValue } from './stats.ts';
import { beginAttacks } from './strike.ts';

function contactViolations(charger: Placed, arrived: Placed, target: Placed): Violation[] {
  if (inContact(charger, target)) return [{ rule: 'charge', phrase: say.alreadyTouches(charger, target) }];
  return inContact(arrived, target) ? [] : [{ rule: 'charge', phrase: say.endsShort(charger, target) }];
}

/** A straight run into contact with a model not yet touched, then an attack. */
export function planCharge(play: Play, action: ActionOf<'charge'>, charger: Placed, special?: Special): Plan {
  const ap = special?.ap ?? play.house.apply('chargeAp');
  const headline = say.charges(charger, play.table.model(action.target));
  return planAgainst(play, charger, action.target, { ap, headline }, (target) => {
    const end = action.to ?? (inContact(charger, target) ? charger : contactPoint(charger, target));
    const { route, violations, go } = planRoute(
      play,
      charger,
      'charge',
      [end],
      statValue(charger, 'run', play, special?.range),
    );
    const arrived = { ...charger, ...route.end };
    return {
      violations: [...contactViolations(charger, arrived, target), ...violations],
      perform() {
        go();
        beginAttacks(play, arrived, target, { manner: 'charge', special });
      },
    };
  });
}
