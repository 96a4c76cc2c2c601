import { english } from '../../engine/sentences/grammar.ts';

/** The headings and fixed lines of text answers. */
export const en = {
  number: english.number,
  error: 'Error',
  total: 'in all',
  die: 'the die',
  against: 'Against',
  needs: 'Needs',
  answerWith: (json: string) => `Send the request again with ${json}, or with "assumeDefaults": true.`,
  addFaces: (count: number) => `Send the request again with ${english.counted(count, 'more face')}.`,
  houseRuling: (chosen: string, others: string[]) => `House ruling. ${chosen}. To switch, set ${others.join(' or ')}.`,
  unapplied: (model: string, ability: string, nearest?: string) =>
    `Not applied: Umpire does not know "${ability}" on ${model}.${nearest ? ` The nearest that it knows is ${nearest}.` : ''}`,
  leftOut: (model: string, ability: string, parts: string) => `Not applied, of "${ability}" on ${model}: ${parts}`,
  incomplete: (model: string, ability: string, missing: 'number' | 'keyword', form: string) =>
    `Not applied: "${ability}" on ${model} is missing its ${missing}. Write it as ${form}.`,
  warning: (text: string) => `Warning: ${text}`,
  unusedFaces: (faces: string) => `Faces not needed: ${faces}.`,
  unusedChoices: (ids: string) => `Answers not needed: ${ids}.`,
  seed: (seed: string) => `Seed: ${seed}`,
  illegal: 'Illegal.',
  noAttempt: 'Nothing in this action succeeds or fails, so it has no chance of success.',
  estimate: (samples: number, points: number, confidence: number) =>
    `An estimate from ${samples} samples, not exact odds. With ${confidence}% confidence, a chance is within ` +
    `${points} percentage points of the true one. A rare outcome may be missing.`,
  oddsFor: (model: string) => `Odds for ${model}`,
  loses: (amount: string) => `loses ${amount}`,
  unharmed: 'loses nothing',
  isRemoved: (chance: string) => `Chance that it is removed, already counted above: ${chance}.`,
  expected: 'mean loss',
  assumed: (what: string) => `Assumed: ${what}.`,
  assumedChoice: (id: string, question: string) => `Assumed: the default answer to ${id} (${question}).`,
  standIns: 'Stats that were not asked about are stand-ins. If a definition reads one, check `request` in the JSON.',
  afterHit: 'After a hit:',
  withDice: (faces: string) => `With the dice ${faces}:`,
  takePath: (type: string) => `Send a "${type}" action with:`,
  detour: 'This path gets there:',
  nthRequest: (place: number, count: number) => `== Request ${place} of ${count} ==`,
  partlyListed: 'The work ran out before all places, paths, reasons and odds were found.',
  nothingLegal: 'Nothing can be done now.',
  notAllowed: (action: string) => `Not allowed: ${action}`,
  next: (step: string, who: string[]) => `Next step: ${step}${english.aside(english.listOf(who))}.`,
  ap: 'AP',
  moveUpTo: (actor: string, type: string, distance: number, ability?: string) =>
    `${actor} may ${type} up to ${english.inches(distance)}${ability ? ` with ${ability}` : ''}.`,
  basis: { core: 'core rule', published: 'published rule', house: 'house rule' },
  edition: (edition: string, other?: string) =>
    `${edition === 'both' ? 'In both editions' : `From the ${edition} edition`}${other ? `; in the other, the name means \`${other}\`` : ''}.`,
  published: 'Published:',
  house: 'House:',
  option: (name: string, title: string, usual: string) => `Option ${name} (${title}), ${usual} by default.`,
  corrected: (game: string, version: number) => `${game}, version ${version}, corrected:`,
  changedDefault: (name: string, usual: string, before: string) =>
    `Option ${name} is ${usual} by default; earlier versions ruled as if ${name}=${before} were set.`,
  example: 'Example:',
  alsoCalled: (words: string) => `Players also say: ${words}.`,
  noRules: 'No rule mentions that.',
  parameters: 'Parameters:',
  houseOptions: 'House options, which are parameters too:',
  grid: (step: number) => `A square is ${step}"`,
  reserves: (names: string[]) => `In reserve: ${english.listOf(names)}.`,
  worth: (points: number, isAtEnd: boolean) => `${points} ${isAtEnd ? 'at the end' : 'a round'}`,
  round: (round: number, last: number, target?: number) =>
    `Round ${round} of ${last}.${target ? ` The target is ${target}.` : ''}`,
  tryIt: 'Try:',
  guide: {
    intro: 'Umpire, an unofficial referee for Dark Age and Anima Tactics.',
    ask: 'Settle an argument:',
    inWords: 'can I shoot in close combat',
    questions: 'See what a question takes:',
    rules: 'Look up a rule:',
    abilities: 'See what an ability does, and how to write one:',
    resolve: 'Rule on a whole board:',
    more: (origin: string) =>
      `Add lang=ru for Russian. In a browser, ${origin}/ is a table to play on and ${origin}/docs is the API.`,
  },
};
