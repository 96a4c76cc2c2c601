/** Why the chosen model cannot do something, or anything. */
import { Fold } from '../controls/containers.tsx';
import { Citations } from '../ruling/reasons.tsx';
import type { Offers } from './use-offers.ts';
import { usePlayWords } from './words.ts';

/** The reasons that bar everything that the model was refused. */
export function commonReasons({ refused, actions, moves, mayBePlaced }: Offers) {
  if (mayBePlaced || moves.length > 0 || actions.some(({ action }) => action.type !== 'end-activation')) return [];
  const first = refused[0]?.violations ?? [];
  const common = first.filter(({ text }) =>
    refused.every(({ violations }) => violations.some((each) => each.text === text)),
  );
  return common.length > 0 ? common : first;
}

export function Refusals({ offers }: { offers: Offers }) {
  const words = usePlayWords();
  if (offers.refused.length === 0) return null;
  return (
    <>
      <Citations items={commonReasons(offers)} />
      <Fold title={words.refused}>
        {offers.refused.map(({ text, violations }, index) => (
          <div key={index} class="refused">
            <h3>{text}</h3>
            <Citations items={violations} />
          </div>
        ))}
      </Fold>
    </>
  );
}
