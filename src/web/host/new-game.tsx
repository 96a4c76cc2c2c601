import type { ComponentChildren } from 'preact';
import type { GameSummary, HostingApi, NewGame } from '../api/hosting.ts';
import { sendOnce } from '../api/once.ts';
import { useCommand } from '../api/use-command.ts';
import { nameOf, sidesOf } from '../board/things.ts';
import { Radios, Toggle } from '../controls/choices.tsx';
import { Faults, ProblemNotice } from '../controls/faults.tsx';
import { TextField } from '../controls/text-field.tsx';
import { MatchTermsFields, useMatchTerms } from '../forces/match-terms.tsx';
import { useForceWords } from '../forces/words.ts';
import { useRuleset } from '../ruling/ruleset.tsx';
import { amend, type Params } from '../state/address.ts';
import { useKept } from '../state/kept.ts';
import type { Position } from '../table/position.ts';
import { useHistory } from '../table/use-history.ts';
import { useTablePlay } from '../table/use-table-play.ts';
import { secondsIn, typedAmount } from '../words/numbers.ts';
import { keepFirstTokens } from './tokens.ts';
import { useHostWords } from './words.ts';

const FIRST_DRAFT = { ref: '', hasRealDice: false, sideMinutes: '', answerSeconds: '', paused: true };
const FIELDS = { ref: '/ref', side: '/clock/sideSeconds', answer: '/clock/answerSeconds' };

interface Creating {
  api: HostingApi;
  onCreated(game: GameSummary): void;
}

interface FormProps extends Creating {
  ruleset: string;
  /** Absent while it is not whole. */
  start?: Pick<NewGame, 'board' | 'limit'>;
  children: ComponentChildren;
}

function GameForm({ api, onCreated, ruleset, start, children }: FormProps) {
  const [{ notAnAmount }, { create: words }] = [useForceWords(), useHostWords()];
  const [draft, setDraft] = useKept('new-game', FIRST_DRAFT);
  const edit = (change: Partial<typeof draft>) => setDraft((before) => ({ ...before, ...change }));
  const [minutes, answerSeconds] = [typedAmount(draft.sideMinutes), typedAmount(draft.answerSeconds)];
  const hasClock = (minutes ?? answerSeconds) !== undefined;
  const game: NewGame | undefined = start && {
    ...start,
    ref: draft.ref.trim() || undefined,
    diceMode: draft.hasRealDice ? 'table' : 'server',
    clock: hasClock ? { sideSeconds: minutes && secondsIn(minutes), answerSeconds, paused: draft.paused } : undefined,
  };
  const creating = useCommand(JSON.stringify(game));
  const mistyped = Object.entries({ [FIELDS.side]: minutes, [FIELDS.answer]: answerSeconds })
    .filter(([, amount]) => Number.isNaN(amount))
    .map(([pointer]) => ({ pointer, detail: notAnAmount }));
  const refused = creating.problem?.errors ?? [];
  const isShownBesideField = refused.some(({ pointer }) => Object.values(FIELDS).includes(pointer));

  function create() {
    if (!game) return;
    creating.run(async () => {
      const created = await sendOnce('unconfirmed-game', [ruleset, game], (key) => api.create(ruleset, game, key));
      keepFirstTokens(created.id, created.tokens);
      edit({ ref: '' });
      onCreated(created);
    });
  }

  return (
    <Faults.Provider value={[...mistyped, ...refused]}>
      {children}
      <TextField
        label={words.ref}
        pointer={FIELDS.ref}
        placeholder={words.refExample}
        value={draft.ref}
        onChange={(ref) => edit({ ref })}
      />
      <Radios
        label={words.dice}
        look="segments"
        value={draft.hasRealDice ? 'table' : 'server'}
        options={Object.entries(words.diceModes)}
        onChange={(mode) => edit({ hasRealDice: mode === 'table' })}
      />
      <div class="fields">
        <TextField
          label={words.sideMinutes}
          pointer={FIELDS.side}
          inputMode="decimal"
          placeholder={words.noClock}
          value={draft.sideMinutes}
          onChange={(sideMinutes) => edit({ sideMinutes })}
        />
        <TextField
          label={words.answerSeconds}
          pointer={FIELDS.answer}
          inputMode="decimal"
          placeholder={words.noClock}
          value={draft.answerSeconds}
          onChange={(text) => edit({ answerSeconds: text })}
        />
      </div>
      {hasClock && <Toggle label={words.paused} value={draft.paused} onChange={(paused) => edit({ paused })} />}
      {!isShownBesideField && <ProblemNotice problem={creating.problem} onRetry={creating.retry} />}
      <button type="button" class="primary" disabled={!game || mistyped.length > 0 || creating.isBusy} onClick={create}>
        {words.submit}
      </button>
    </Faults.Provider>
  );
}

function FromScenario({ wanted, ...creating }: Creating & { wanted?: string }) {
  const terms = useMatchTerms(wanted, 'host');
  const { ruleset, board, limit } = terms;
  return (
    <GameForm {...creating} ruleset={ruleset} start={board && limit ? { board, limit } : undefined}>
      <p>{useHostWords().create.ownForces}</p>
      <MatchTermsFields terms={terms} needsLimit onRuleset={(id) => amend('host', { new: 'scenario', ruleset: id })} />
    </GameForm>
  );
}

/** The board is the one that the Table shows, with its last ruling played out. */
function FromTable({ position, ...creating }: Creating & { position: Position }) {
  const { create: words } = useHostWords();
  const { sides: usualNames } = useForceWords();
  const { ruleset, board: shown, waiting, need } = useTablePlay(position, () => {});
  const board = {
    ...shown,
    sides: sidesOf(shown).map((side) => ({ ...side, name: side.name ?? usualNames.get(side.id) })),
  };
  const sides = sidesOf(board).map(nameOf).join(' – ');
  return (
    <GameForm {...creating} ruleset={ruleset} start={waiting || need ? undefined : { board }}>
      <p>{words.onTable(useRuleset(ruleset).name, sides, board.models.length)}</p>
      {need && <p class="fault">{words.halfDone}</p>}
      <ProblemNotice problem={waiting?.problem} onRetry={waiting?.retry} />
    </GameForm>
  );
}

export function NewGameCard({ parameters, ...creating }: Creating & { parameters: Params }) {
  const { create: words } = useHostWords();
  const { position } = useHistory();
  const source = position && parameters.new === 'table' ? 'table' : 'scenario';
  return (
    <section class="card stack">
      <h2>{words.title}</h2>
      {position && (
        <Radios
          label={words.source}
          look="segments"
          value={source}
          options={Object.entries(words.sources)}
          onChange={(picked) => amend('host', { ...parameters, new: picked })}
        />
      )}
      {position && source === 'table' ? (
        <FromTable {...creating} position={position} />
      ) : (
        <FromScenario {...creating} wanted={parameters.ruleset ?? position?.ruleset} />
      )}
    </section>
  );
}
