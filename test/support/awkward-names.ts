/** Names that mean something to JavaScript, or to the libraries that copy, compare and serialize our objects. */
export const AWKWARD_NAMES = [...Object.getOwnPropertyNames(Object.prototype), 'prototype', 'toJSON', 'then', 'length'];

/** A name of the same length and order that means nothing, so that even a layout must come out the same. */
export const twinOf = (name) => name.replace(/[a-z](?=_*$)/i, 'q');

/** Puts each awkward name in the place of its twin. */
export const withAwkwardNames = (text) =>
  AWKWARD_NAMES.reduce((result, name) => result.replaceAll(twinOf(name), name), text);

/** An object with each of these names as its own key. */
export const keyedBy = (names, value) => Object.fromEntries(names.map((name) => [name, value]));
