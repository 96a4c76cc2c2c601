/** Control characters and direction controls would let a caller's text take over a terminal, or read as other text. */
const UNSAFE = /(?!\n)[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu;

/** Puts what `written` makes of its four hex digits in place of each unsafe character. Line feeds stay. */
export const withUnsafe = (text: string, written: (hex: string) => string): string =>
  text.replace(UNSAFE, (character) => written(character.charCodeAt(0).toString(16).padStart(4, '0')));

/** The escapes are JSON's own, so text that is JSON keeps its meaning. */
export const safeText = (text: string): string => withUnsafe(text, (hex) => `\\u${hex}`);

/** As one line. */
export const safeLine = (text: string): string => safeText(text.replace(/[\n\r\t]/g, ' '));
