import type { CardModel } from '../api/forces.ts';
import { useCommand } from '../api/use-command.ts';
import { ProblemNotice } from '../controls/faults.tsx';
import { FileButton } from '../controls/file-button.tsx';
import { Citations } from '../ruling/reasons.tsx';
import { CardList } from './card-list.tsx';
import { ForceCheck } from './force-check.tsx';
import { type Force, type ForceTerms, useForce } from './use-force.ts';
import { useForceWords } from './words.ts';

function Importing({ force }: { force: Force }) {
  const words = useForceWords();
  const importing = useCommand(force.cards);
  const isFirst = force.cards.length === 0;

  return (
    <>
      <div class="row">
        {/* It has no `accept`: a phone would gray out a .ros, a type that it does not know. */}
        <FileButton
          name="cards"
          multiple
          look={isFirst ? 'primary grow' : 'grow'}
          disabled={importing.isBusy}
          onFiles={(files) => importing.run(() => force.importFiles(files))}
        >
          {importing.isBusy ? words.reading : words.chooseFiles}
        </FileButton>
        {isFirst && (
          <button type="button" disabled={importing.isBusy} onClick={() => importing.run(force.importSamples)}>
            {words.samples}
          </button>
        )}
      </div>
      <ProblemNotice problem={importing.problem} onRetry={importing.retry} />
      <p class="muted">
        {words.files}{' '}
        <a href={force.templateUrl} download="cards.csv">
          {words.template}
        </a>
      </p>
    </>
  );
}

interface Props extends ForceTerms {
  confirmLabel?: string;
  /** If it rejects, the refusal is shown and nothing is lost. */
  onForce(models: CardModel[]): Promise<unknown>;
}

/** From a player's files to a force that is legal at `limit`. It links to rules, so it stands in a `WithRulebook`. */
export function ForcePicker({ confirmLabel, onForce, ...terms }: Props) {
  const words = useForceWords();
  const force = useForce(terms);
  const confirming = useCommand(force.models);
  return (
    <div class="force-picker stack">
      <Importing force={force} />
      <CardList force={force} storeAs={terms.storeAs} />
      {force.cards.length > 0 && (
        <div class="force-total stack">
          <ForceCheck force={force} />
          <ProblemNotice problem={confirming.problem} onRetry={confirming.retry} />
          <Citations items={confirming.problem?.violations} />
          <div class="row">
            <button type="button" disabled={force.models.length === 0} onClick={force.unpickAll}>
              {words.unpickAll}
            </button>
            <button
              type="button"
              class="primary grow"
              disabled={!force.isReady || confirming.isBusy}
              onClick={() => confirming.run(() => onForce(force.models))}
            >
              {confirmLabel ?? words.confirm}
            </button>
          </div>
        </div>
      )}
    </div>
  );
}
