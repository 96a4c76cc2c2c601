/** A number after `#` tells copies of a card apart, as in "Rat #2". To the rules, each is still a Rat. */
export const cardNameOf = ({ id, name = id }: { id: string; name?: string }): string =>
  name.replace(/(?<=\S)\s*#\d+$/, '');
