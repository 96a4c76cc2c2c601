import type { Schemas } from '../api/types.ts';
import { useWords } from '../words/language.ts';
import { decimal, percent, signed } from '../words/numbers.ts';

const ROUNDING = 1e-6;

function Bar({
  label,
  chance,
  exact,
  tone,
}: {
  label: string;
  chance: Schemas['Chance'];
  exact: boolean;
  tone: string;
}) {
  return (
    <tr class={tone} title={exact ? chance.fraction : undefined}>
      <th scope="row">{label}</th>
      <td>
        <svg aria-hidden="true">
          <rect width={`${chance.value * 100}%`} height="100%" rx="3" />
        </svg>
      </td>
      <td>{percent(chance, exact, useWords())}</td>
    </tr>
  );
}

/** The greatest losses that together are just the chance of removal. Where none are, removal hangs on more than the loss. */
function fatalLosses({ loses, removed }: Schemas['ModelOdds']): Schemas['Loss'][] {
  const chanceOf = (some: Schemas['Loss'][]) => some.reduce((sum, { chance }) => sum + chance.value, 0);
  const tails = loses.map((_, index) => loses.slice(index));
  return tails.findLast((tail) => Math.abs(chanceOf(tail) - removed.value) <= removed.value * ROUNDING) ?? [];
}

function Losses({ model, exact }: { model: Schemas['ModelOdds']; exact: boolean }) {
  const words = useWords();
  const { id, name = id, loses, expected, removed } = model;
  const fatal = fatalLosses(model);
  const isRemovalApart = fatal.length === 0 && removed.fraction !== '0/1';
  return (
    <table class="odds">
      <caption>
        {words.ruling.odds(name)}{' '}
        <small>
          {words.ruling.expected(decimal(expected, words))}
          {isRemovalApart && `; ${words.ruling.removed}: ${percent(removed, exact, words)}`}
        </small>
      </caption>
      <tbody>
        {loses
          .filter((loss) => !fatal.includes(loss))
          .map(({ amount, chance }) =>
            amount === 0 ? (
              <Bar key={amount} label={words.ruling.unharmed} chance={chance} exact={exact} tone="unharmed" />
            ) : (
              <Bar key={amount} label={signed(-amount)} chance={chance} exact={exact} tone="harmed" />
            ),
          )}
        {fatal.length > 0 && <Bar label={words.ruling.removed} chance={removed} exact={exact} tone="removed" />}
      </tbody>
    </table>
  );
}

export function OddsChart({ odds }: { odds?: Schemas['Odds'] }) {
  const words = useWords();
  return (
    <>
      {odds?.attempt && (
        <p class="attempt">
          {odds.attempt.text}: <b>{percent(odds.attempt.chance, odds.exact, words)}</b>
        </p>
      )}
      {odds?.samples !== undefined && (
        <p class="muted">
          {words.ruling.estimate(odds.samples, decimal(100 * (odds.margin ?? 0), words), 100 * (odds.confidence ?? 0))}
        </p>
      )}
      {odds?.models
        .toSorted((a, b) => b.expected - a.expected)
        .map((model) => (
          <Losses key={model.id} model={model} exact={odds.exact} />
        ))}
      {odds && odds.assumed.length > 0 && <p class="muted">{words.ruling.defaultsTaken}</p>}
    </>
  );
}
