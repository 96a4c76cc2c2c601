import { Fold } from '../controls/containers.tsx';
import { TextField } from '../controls/text-field.tsx';
import { AbilitiesInWords } from '../ruling/abilities-in-words.tsx';
import { Caveats } from '../ruling/reasons.tsx';
import { useKept } from '../state/kept.ts';
import { statName, useWords } from '../words/language.ts';
import { decimal } from '../words/numbers.ts';
import type { Card } from './collection.ts';
import type { Force } from './use-force.ts';
import { useForceWords } from './words.ts';

/** More than this are worth a search field. */
const FEW_CARDS = 10;

function Names({ title, names }: { title: string; names: string[] }) {
  if (names.length === 0) return null;
  return (
    <p class="muted">
      <b>{title}:</b> {[...new Set(names)].join(', ')}
    </p>
  );
}

function CardItem({ card, count, onPick }: { card: Card; count: number; onPick(more: number): void }) {
  const [words, { card: titles }] = [useWords(), useForceWords()];
  const { name, model, abilities, upgrades } = card;
  const stats = Object.entries(model.stats).map(([stat, value]) => `${statName(words, stat)}\u00a0${value}`);
  const weapons = ('weapons' in model && model.weapons) || [];
  const specials = 'specials' in model ? model.specials : undefined;
  return (
    <li data-picked={count > 0 || undefined}>
      <div class="row">
        <h3>
          {name} {model.cost !== undefined && <small>{titles.cost(decimal(model.cost, words))}</small>}
        </h3>
        <button
          type="button"
          data-repeats
          aria-label={words.less(name)}
          disabled={count === 0}
          onClick={() => onPick(-1)}
        >
          −
        </button>
        <output aria-label={name}>{count}</output>
        <button type="button" data-repeats aria-label={words.more(name)} onClick={() => onPick(1)}>
          +
        </button>
      </div>
      <p class="muted">{stats.join(' · ')}</p>
      <Names title={titles.weapons} names={weapons.map((weapon) => weapon.name ?? weapon.id)} />
      <Names title={titles.applied} names={abilities.filter(({ whole }) => whole).map((ability) => ability.name)} />
      <Caveats sources={[{ unapplied: card.unapplied, houseRulings: [] }]} />
      {abilities.length > 0 && (
        <Fold title={titles.inWords(name)}>
          <AbilitiesInWords
            abilities={[
              ...(model.abilities ?? []),
              ...weapons.flatMap((weapon) => weapon.abilities ?? []),
              ...(specials ?? []).map(({ id }) => id),
            ]}
            specials={specials}
          />
        </Fold>
      )}
      <Names title={titles.upgrades} names={upgrades.map((upgrade) => upgrade.name)} />
    </li>
  );
}

export function CardList({ force: { cards, skipped, counts, pick }, storeAs }: { force: Force; storeAs: string }) {
  const words = useForceWords();
  const [search, setSearch] = useKept(`card-search:${storeAs}`, '');
  const hasSearch = cards.length > FEW_CARDS;
  const wanted = hasSearch ? search.trim().toLowerCase() : '';
  const found = cards.filter(({ name, model: { keywords = [] } }) =>
    [name, ...keywords].some((word) => word.toLowerCase().includes(wanted)),
  );
  if (cards.length + skipped.length === 0) return null;
  return (
    <>
      <p role="status">
        {words.imported(cards.length, cards.filter(({ unapplied }) => unapplied.length === 0).length)}
      </p>
      {/* Where much is skipped, the first reason is often the cause of the rest: a missing file. */}
      {skipped.length > FEW_CARDS && <p class="fault">{skipped[0]?.reason}</p>}
      {skipped.length > 0 && (
        <Fold title={words.skipped(skipped.length)} reveal={skipped.length <= FEW_CARDS}>
          <ul class="skipped">
            {skipped.map(({ name, reason }, index) => (
              <li key={index} class="muted">
                <b>{name}:</b> {reason}
              </li>
            ))}
          </ul>
        </Fold>
      )}
      {hasSearch && <TextField label={words.search} value={search} onChange={(text) => setSearch(() => text)} />}
      {wanted && found.length === 0 && <p class="muted">{words.noneFound}</p>}
      <ul class="cards">
        {found.map((card) => (
          <CardItem key={card.key} card={card} count={counts[card.key] ?? 0} onPick={(more) => pick(card.key, more)} />
        ))}
      </ul>
    </>
  );
}
