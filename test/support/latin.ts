/** Card abbreviations, dice and multipliers, the letters that stand for numbers and axes, and proper names. */
const ALLOWED =
  /\b(AP|AR|AS|DF|HP|MAL|MV|PS|PW|RF|RN|TN|\d*d\d+|\d*x\d*|[A-Za-z]|JSON|Umpire|Dark Age|Anima Tactics)\b/g;

/** The Latin words that have no place in Russian text. */
export const latinIn = (text: string): string[] => text.replace(ALLOWED, '').match(/[A-Za-z]+/g) ?? [];
