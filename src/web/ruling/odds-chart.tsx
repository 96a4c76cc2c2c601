import type { Schemas } from '../api/types.ts';
import { useWords } from '../words/language.ts';
import { decimal, percent, signed } from '../words/numbers.ts';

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

function Losses({
  model: { id, name = id, loses, expected, removed },
  exact,
}: {
  model: Schemas['ModelOdds'];
  exact: boolean;
}) {
  const words = useWords();
  return (
    <table class="odds">
      <caption>
        {words.ruling.odds(name)} <small>{words.ruling.expected(decimal(expected, words))}</small>
      </caption>
      <tbody>
        {loses.map(({ amount, chance }) =>
          amount === 0 ? (
            <Bar key={amount} label={words.ruling.unharmed} chance={chance} exact={exact} tone="unharmed" />
          ) : (
            <Bar key={amount} label={signed(-amount)} chance={chance} exact={exact} tone="harmed" />
          ),
        )}
        {removed.fraction !== '0/1' && (
          <Bar label={words.ruling.removed} chance={removed} exact={exact} tone="removed" />
        )}
      </tbody>
    </table>
  );
}

export function OddsChart({ odds }: { odds?: Schemas['Odds'] }) {
  const words = useWords();
  return (
    <>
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
