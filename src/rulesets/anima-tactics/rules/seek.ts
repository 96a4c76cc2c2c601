import { nearestFirst } from '../../../engine/table/measuring.ts';
import type { Placed, Plan, Play } from '../game.ts';
import type { Special } from '../schemas/specials.ts';
import { say } from '../sentences/say.ts';
import { testWith } from '../specials/specials.ts';
import { takeTest } from './dice.ts';
import { reveal } from './hidden.ts';
import { statValue } from './stats.ts';

const SEEK_AP = 1;
const FINDS_ON = 8;

function revealAround(play: Play, seeker: Placed, zone: number, hidden: readonly Placed[]): void {
  const isRevealed = ({ side }: Placed) =>
    play.house.weigh('seekReveals', (whom) => whom === 'all' || side !== seeker.side);
  const found = nearestFirst(seeker, hidden).filter(isRevealed);
  for (const model of found) reveal(play, model, 'seek');
  if (found.length === 0) play.note('seek', say.findsNobody(seeker, zone), seeker);
}

/** Once a round, pass or fail. A pass reveals the hidden models in the control zone. */
export function planSeek(play: Play, seeker: Placed, special?: Special): Plan {
  return {
    ap: special?.ap ?? SEEK_AP,
    violations: seeker.state.sought ? [{ rule: 'seek', phrase: say.hasSought(seeker) }] : [],
    headline: say.seeks(seeker),
    perform() {
      const zone = statValue(seeker, 'controlZone', play, special?.range ?? special?.area);
      const hidden = play.table.within(seeker, zone).filter(({ state }) => state.hidden);
      for (const { id } of hidden) play.involve(id);
      play.table.update(seeker.id, { sought: true });
      if (takeTest(play, seeker, testWith('seek', FINDS_ON, special))) revealAround(play, seeker, zone, hidden);
    },
  };
}
