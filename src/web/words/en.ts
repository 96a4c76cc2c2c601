/** The page's own words. Every sentence about the rules comes from the API. */
import type { Language } from '../api/types.ts';

export const en = {
  language: 'en' as Language,
  otherLanguage: { id: 'ru' as Language, name: 'Русский' },
  views: { ask: 'Ask', table: 'Table', game: 'Game', host: 'Host' },
  ruleset: 'Rules',
  close: 'Close',
  retry: 'Try again',
  less: (what: string) => `Less: ${what}`,
  more: (what: string) => `More: ${what}`,
  slow: 'Waiting for the server…',
  copyLink: 'Copy link',
  copied: 'Copied',
  copyByHand: 'Select this and copy it',
  badFace: (detail: string) => `That roll ${detail}.`,
  houseOptions: 'House options',
  openOnTable: 'Open on the table',
  ap: (count: number) => `${count} AP`,
  problems: new Map([
    ['unreachable', 'The server does not answer.'],
    ['overtaken', 'The table changed meanwhile, so this was not done.'],
    ['damaged-link', 'This link is damaged or cut short.'],
    ['not-json', 'This is not JSON.'],
  ]),
  terms: new Map([
    ['apMax', 'max AP'],
    ['apRecovery', 'AP recovery'],
    ['controlZone', 'control zone'],
  ]),

  ruling: {
    bonus: 'bonus',
    targetNumber: 'Target number',
    afterHit: 'After a hit',
    odds: (model: string) => `What ${model} loses`,
    unharmed: 'nothing',
    removed: 'removed',
    expected: (amount: string) => `${amount} on average`,
    assumed: (what: string) => `Assumed: ${what}`,
    estimate: (samples: number, points: string, confidence: number) =>
      `An estimate from ${samples} samples: each chance is within ${points} percentage points, with ${confidence}% confidence.`,
    defaultsTaken: 'These odds take the default answer to each choice, such as a reaction.',
    houseRulings: 'House rulings that matter here',
    unapplied: (model: string, ability: string) => `Not applied: Umpire does not know “${ability}” on ${model}.`,
    leftOut: (model: string, ability: string, parts: string) => `Not applied, of “${ability}” on ${model}: ${parts}`,
    incomplete: (model: string, ability: string, missing: 'number' | 'keyword') =>
      `Not applied: “${ability}” on ${model} is missing its ${missing}.`,
    nearest: (name: string) => `Did you mean ${name}?`,
    unused: (faces: string) => `Dice not needed: ${faces}`,
    against: 'against',
    againstRoll: "against the defender's roll of",
    basis: { core: 'Core rule', published: 'Published rule', house: 'House ruling' },
  },

  board: {
    name: 'The table',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    whole: 'Show the whole table',
    handle: 'The chosen point',
    keys: 'Enter chooses it. Arrow keys move it, finely with Shift.',
    hidden: 'hidden',
    keptUp: (ability: string) => `${ability} (kept up)`,
    carries: (objective: string) => `carries ${objective}`,
  },
};
