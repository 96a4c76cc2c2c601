import { onPlainClick } from '../controls/link.tsx';
import { hrefOf } from '../state/address.ts';
import { useWords } from '../words/language.ts';
import { openOnTable, parametersOf } from './opening.ts';
import type { Position } from './position.ts';

/** Takes a position from another view to the Table. */
export function TableLink({ position }: { position: Position }) {
  return (
    <a href={hrefOf('table', parametersOf(position))} onClick={onPlainClick(() => openOnTable(position))}>
      {useWords().openOnTable}
    </a>
  );
}
