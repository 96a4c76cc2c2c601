/** From text in English or Russian to the terms that are compared. Each word's alphabet says which stemmer it needs. */
import snowball from 'snowball-stemmers';

const ENGLISH = snowball.newStemmer('english');
const RUSSIAN = snowball.newStemmer('russian');

export const wordSet = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** The words that any question might have. */
const FILLERS = wordSet(`
  a about actually allowed also am an and any are as at be been being but by can could did do does doing for from get
  gets getting give gives got had happen happens has have he her here him his how i if im in is it its just let lets
  may me mean means might mine much must my now of ok okay on or our please possible really rule rules s shall she
  should so some someone still such t than that the their them then there these they this those to us was we were what
  whats when where whether which while who whom why will with work works would you your
  anyone anyway basically bro btw hey hi lol ofc pls plz somebody thanks u ur
  блин будет вобще короче ну пж подскажите привет скажите типа
  а бы был была были было быть в во вообще вот все вы где да дает дают делает делать для его ее ему если есть еще же
  значит и из или им их к как какая какие каким какое какой когда ко которая которого который которому кто ли меня мне
  могу могут мое моего моей моем может можно мои моим моих мой мою моя мы на надо нас нужно о об он она они от по
  пожалуйста почему правила правило при происходит работает работают разве с со так такое там то тогда ты у уже чем
  что чтобы эта эти это этот я`);

/** British spellings, and the American ones that the rulebook uses. A rare false match does no harm: both sides get it. */
const SPELLINGS: readonly [RegExp, string][] = [
  [/^(\w{3,})our(s|ed|ing|less)?$/, '$1or$2'],
  [/^(def|off)ence/, '$1ense'],
  [/^(\w{3,}[iy])s(e|es|ed|ing|ation)$/, '$1z$2'],
  [/^(cent|met|sab)re(s?)$/, '$1er$2'],
];

/** What players call a model, a friend and an enemy. */
const PEOPLE: readonly [RegExp, string][] = [
  [/^(guy|dude|mini|miniature|unit|fig|figure|trooper)s?$/, 'model'],
  [/^(ally|allies|allied|friendly|teammates?)$/, 'friend'],
  [/^(foes?|hostile)$/, 'enemy'],
  [/^(боец|бойц|миньк|миниатюр|фигурк|юнит|чувак).{0,3}$/, 'модель'],
  [/^(противник|вражеск).{0,3}$/, 'враг'],
];

/** "3 guys on one model", "2v1", «трое на одного» and «два моих бьют одного». */
const MANY_ON_ONE = [
  /\b(?:[2-6]|two|three|four|several|multiple) ?(?:(?:of my )?(?:guy|dude|model|unit)s |of mine )?(?:on|vs?|against|attack(?:ing)?|hit(?:ting)?|fight(?:ing)?) ?(?:one|1)\b(?: (?:model|guy|enemy))?/g,
  /(?<![\p{L}\d])(?:[2-6]|дв[ае]|три|четыре|в?двоем?|в?троем?|четверо|несколько|толпой)(?: (?:мои|наши|свои|модел|бойц|юнит)\p{L}*){0,2} (?:на|против|бьют|бьем|атакуют|атакуем|лупят) одн(?:ого|у|ой)(?: (?:враг|противник|модел|цел)\p{L}*)?/gu,
];

const RESPELLINGS = [...SPELLINGS, ...PEOPLE];

const spelled = (word: string) => RESPELLINGS.reduce((so, [typed, ours]) => so.replace(typed, ours), word);

/** In lower case, with "can't" as "can not", "5x2" as "5" and "x2", and the stat AS kept apart from "as". */
export function wordsOf(text: string): string[] {
  const lowered = text
    .normalize('NFKC')
    .replace(/\bAS\b/g, 'statAS')
    .toLowerCase()
    .replaceAll('ё', 'е');
  const plain = MANY_ON_ONE.reduce((so, phrase) => so.replace(phrase, 'outnumber'), lowered)
    .replace(/\b(can)(?:not|['’]?t)\b|\b(do|does|did|is|are|was|has|have|could|should|would)n['’]?t\b/g, '$1$2 not')
    .replace(/(?<!\p{L})[xх×](?=\d)/gu, ' x');
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).map(spelled);
}

export const isFiller = (word: string): boolean => FILLERS.has(word);

const isRussian = (word: string): boolean => /[а-я]/.test(word);

export const isNumber = (word: string): boolean => /^\d+$/.test(word);

const MOST_REMEMBERED = 50_000;
const stems = new Map<string, string>();

export function stemOf(word: string): string {
  const known = stems.get(word);
  if (known !== undefined) return known;
  if (stems.size >= MOST_REMEMBERED) stems.clear();
  const stem = (isRussian(word) ? RUSSIAN : ENGLISH).stem(word);
  stems.set(word, stem);
  return stem;
}

export const termsOf = (text: string): string[] =>
  wordsOf(text)
    .filter((word) => !isFiller(word))
    .map(stemOf);
