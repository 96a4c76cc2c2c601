import { useMemo } from 'preact/hooks';
import { type GameSummary, type HostingApi, hostingApi } from '../api/hosting.ts';
import { Fold } from '../controls/containers.tsx';
import { ProblemNotice } from '../controls/faults.tsx';
import { Link } from '../controls/link.tsx';
import { useGameWords } from '../game/words.ts';
import { type Address, amend, go, type Params } from '../state/address.ts';
import { useKept } from '../state/kept.ts';
import { useWords } from '../words/language.ts';
import { KeyForm } from './key-form.tsx';
import { Links } from './links.tsx';
import { NewGameCard } from './new-game.tsx';
import { TableCard } from './table-card.tsx';
import { type Tables, useTables } from './use-tables.ts';
import { useHostWords } from './words.ts';

function AllTables({ api, tables: { games, isLive } }: { api: HostingApi; tables: Tables }) {
  const { tables: words } = useHostWords();
  const cards = (some: GameSummary[]) => (
    <div class="tables">
      {some.map((game) => (
        <TableCard key={game.id} api={api} game={game} hasLinks />
      ))}
    </div>
  );
  const sealed = games.filter(({ status }) => status === 'sealed');
  return (
    <>
      {isLive && games.length === 0 && <p class="muted">{words.none}</p>}
      {cards(games.filter(({ status }) => status !== 'sealed'))}
      {sealed.length > 0 && <Fold title={words.sealed}>{cards(sealed)}</Fold>}
    </>
  );
}

function Hosting({ apiKey, parameters, onLeave }: { apiKey: string; parameters: Params; onLeave(): void }) {
  const [{ language }, { connecting }, words] = [useWords(), useGameWords(), useHostWords()];
  const api = useMemo(() => hostingApi(apiKey, language), [apiKey, language]);
  const tables = useTables(api, parameters.id ?? parameters.new);
  const game = tables.games.find(({ id }) => id === parameters.id);
  const isList = (parameters.id ?? parameters.new) === undefined;
  const connection = !tables.problem && <small role="status">{tables.isLive ? words.tables.live : connecting}</small>;

  // The links take the form's place in the history, so that Back cannot lead to a second game.
  function showLinks(created: GameSummary) {
    tables.learn([created]);
    amend('host', { id: created.id });
    scrollTo(0, 0);
  }

  if (isList || tables.problem)
    return (
      <>
        <div class="spread">
          <h2>{words.tables.title}</h2>
          {connection}
          <button type="button" class="primary" onClick={() => go('host', { new: 'scenario' })}>
            {words.create.title}
          </button>
        </div>
        <ProblemNotice problem={tables.problem} />
        <AllTables api={api} tables={tables} />
        <button type="button" class="quiet" onClick={onLeave}>
          {words.key.forget}
        </button>
      </>
    );
  return (
    <div class="column">
      <div class="spread">
        <Link view="host" class="way-back">
          ← {words.tables.title}
        </Link>
        {connection}
      </div>
      {parameters.id === undefined ? (
        <NewGameCard api={api} parameters={parameters} onCreated={showLinks} />
      ) : game ? (
        <>
          <Links api={api} game={game} shown={parameters.seat} />
          <TableCard api={api} game={game} hasLinks={false} />
        </>
      ) : (
        tables.isLive && <p class="fault">{words.tables.unknown}</p>
      )}
    </div>
  );
}

/** For the holder of an API key: all tables, a `new` game, or the links of the game with an `id`. */
export function HostView({ parameters }: Address) {
  const [apiKey, setApiKey] = useKept('api-key', '');
  if (apiKey) return <Hosting apiKey={apiKey} parameters={parameters} onLeave={() => setApiKey(() => undefined)} />;
  return (
    <div class="column">
      <KeyForm onKey={(key) => setApiKey(() => key)} />
    </div>
  );
}
