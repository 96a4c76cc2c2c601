/** Reads the regular wording of a card. */
import { readingFor } from '../irregular/entry.ts';
import type { PrintedAbility } from '../profile.ts';
import { asLeftOut, type Context, type Reading } from '../reading.ts';
import { tidy } from '../text.ts';
import { readTitle } from '../title.ts';
import { readAction } from './action.ts';
import { readPower } from './power.ts';
import { textOf } from './text.ts';

export function readByGrammar(printed: PrintedAbility, context: Context): Reading {
  const title = readTitle(printed.title);
  const isBare = tidy(printed.text) === '';
  // An upgrade without a text says all in its name.
  const text = textOf(isBare && title.ap === undefined ? { ...printed, text: printed.title } : printed, context);
  const action = title.ap !== undefined && !isBare ? readAction(title, text) : undefined;
  const isPower = title.ap === undefined && title.actions.length === 0 && !title.keywords.includes('reactive');
  const reading = action
    ? readingFor(title, { ...action, leftOut: asLeftOut(action.unread) })
    : isPower
      ? readPower(title, text)
      : undefined;
  return (
    reading ?? readingFor(title, { leftOut: asLeftOut(text.sentences.length > 0 ? text.sentences : [title.name]) })
  );
}
