import { printParseErrorCode, visit } from 'jsonc-parser';
import { GIVEN_TWICE } from './details.ts';
import { InputError, invalidField, pointerTo } from './input-error.ts';
import type { Translated } from './wording.ts';

const MOST_LEVELS = 64;
const STRICT = { disallowComments: true };

type SyntaxFault = ReturnType<typeof printParseErrorCode>;

const IN_RUSSIAN: Record<SyntaxFault, string> = {
  InvalidSymbol: 'недопустимый символ; текст пишется в двойных кавычках',
  InvalidNumberFormat: 'неверно записано число',
  PropertyNameExpected: 'нужно имя поля в двойных кавычках',
  ValueExpected: 'нужно значение',
  ColonExpected: 'нужно двоеточие',
  CommaExpected: 'нужна запятая',
  CloseBraceExpected: 'нужна закрывающая фигурная скобка',
  CloseBracketExpected: 'нужна закрывающая квадратная скобка',
  EndOfFileExpected: 'лишний текст в конце',
  InvalidCommentToken: 'комментарии недопустимы',
  UnexpectedEndOfComment: 'не закрыт комментарий',
  UnexpectedEndOfString: 'не закрыта кавычка',
  UnexpectedEndOfNumber: 'не дописано число',
  InvalidUnicode: 'неверный код символа',
  InvalidEscapeCharacter: 'неверный символ после обратной косой черты',
  InvalidCharacter: 'недопустимый символ в тексте',
  '<unknown ParseErrorCode>': 'ошибка в записи',
};

const decoders = {
  utf8: new TextDecoder('utf-8', { fatal: true }),
  utf16le: new TextDecoder('utf-16le', { fatal: true }),
  utf16be: new TextDecoder('utf-16be', { fatal: true }),
};

function decode(bytes: Uint8Array): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  const decoder = mark === 0xfffe ? decoders.utf16le : mark === 0xfeff ? decoders.utf16be : decoders.utf8;
  try {
    return decoder.decode(bytes);
  } catch {
    throw new InputError('invalid-json', {
      en: 'The body is not valid UTF-8, nor UTF-16 with a byte order mark',
      ru: 'Тело запроса не в UTF-8 и не в UTF-16 с меткой порядка байтов; сохраните его в UTF-8',
    });
  }
}

const tooDeep = () =>
  new InputError('invalid-request', {
    en: `The body is nested more than ${MOST_LEVELS} levels deep`,
    ru: `Тело запроса вложено глубже, чем на ${MOST_LEVELS} уровня`,
  });

/** Scans again for the place of the fault, which `JSON.parse` does not always give. */
function throwSyntaxError(text: string): never {
  const refuse = (line: number, column: number, cause: Translated): never => {
    throw new InputError('invalid-json', {
      en: `The body is not JSON: ${cause.en} at line ${line + 1}, column ${column + 1}`,
      ru: `Тело запроса — не JSON: ${cause.ru} (строка ${line + 1}, столбец ${column + 1})`,
    });
  };
  let level = 0;
  const deeper = (_offset: number, _length: number, line: number, column: number) => {
    if (++level > MOST_LEVELS) refuse(line, column, { en: 'nesting too deep', ru: 'слишком глубокая вложенность' });
  };
  const shallower = () => void level--;
  const nesting = { onObjectBegin: deeper, onArrayBegin: deeper, onObjectEnd: shallower, onArrayEnd: shallower };
  const inWords = (code: SyntaxFault) => ({ en: code.replace(/\B[A-Z]/g, ' $&').toLowerCase(), ru: IN_RUSSIAN[code] });
  visit(
    text,
    {
      ...nesting,
      onError: (code, _at, _length, line, column) => refuse(line, column, inWords(printParseErrorCode(code))),
    },
    STRICT,
  );
  return refuse(0, 0, {
    en: 'a character that JSON does not allow, after the start',
    ru: 'после начала стоит символ, недопустимый в JSON',
  });
}

export const isNested = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

function countKeys(value: Record<string, unknown>, level: number): number {
  if (level > MOST_LEVELS) throw tooDeep();
  let count = 0;
  if (Array.isArray(value)) {
    for (const item of value) if (isNested(item)) count += countKeys(item, level + 1);
    return count;
  }
  for (const key in value) {
    const field = value[key];
    count += isNested(field) ? 1 + countKeys(field, level + 1) : 1;
  }
  return count;
}

function countColons(text: string): number {
  let count = 0;
  for (let at = text.indexOf(':'); at >= 0; at = text.indexOf(':', at + 1)) count++;
  return count;
}

/** Slower, so it is only for a text in which some name holds a colon. */
function countColonsOutsideStrings(text: string): number {
  let count = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '\\') at++;
    else if (character === '"') isInString = !isInString;
    else if (character === ':' && !isInString) count++;
  }
  return count;
}

function refuseRepeatedKeys(text: string): void {
  const seen: Set<string>[] = [];
  const enter = () => {
    if (seen.push(new Set()) > MOST_LEVELS) throw tooDeep();
  };
  const leave = () => void seen.pop();
  visit(text, {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onObjectProperty: (key, _offset, _length, _line, _column, path) => {
      const keys = seen.at(-1);
      if (keys?.has(key)) throw invalidField('invalid-request', [...path(), key].reduce(pointerTo, ''), GIVEN_TWICE);
      keys?.add(key);
    },
  });
}

/** Reads a JSON document. A repeated key is refused, since `JSON.parse` would drop one of its values in silence. */
export function parseJson(bytes: Uint8Array): unknown {
  const text = decode(bytes);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throwSyntaxError(text);
  }
  // Each key has its colon, so equal counts prove that none was dropped, without a second parse.
  const keys = isNested(value) ? countKeys(value, 1) : 0;
  if (keys !== countColons(text) && keys !== countColonsOutsideStrings(text)) refuseRepeatedKeys(text);
  return value;
}
