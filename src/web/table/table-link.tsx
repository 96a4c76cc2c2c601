import { addressOf } from '../address.ts';
import { useAnswer } from '../api/use-answer.ts';
import { useWords } from '../words/language.ts';
import type { Position } from './position.ts';
import { linkParameters } from './position-file.ts';

/** Takes a position from another view to the table. */
export function TableLink({ position }: { position: Position }) {
  const { value: parameters } = useAnswer(() => linkParameters(position), [position.board]);
  return <a href={addressOf('table', parameters)}>{useWords().openOnTable}</a>;
}
