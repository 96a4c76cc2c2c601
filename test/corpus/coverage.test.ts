/** What the corpus of release 1.0.0 is good for. The lists are that release's, and so never change. */
import { describe, expect, it } from 'vitest';
import { exportsIn } from './corpus.ts';
import { RARITIES } from './rarities.ts';
import { SITUATIONS } from './situations.ts';

const list = (words) => words.trim().split(/\s+/);
const each = (prefix, words) => list(words).map((word) => `${prefix} ${word}`);

/** A rule or an option that only forbids leaves no trace in a ruling. Those are among the rarities. */
const COMMON = [
  ...each('event', 'created action answer roll nonce note correction result seal'),
  ...each('payload', 'revertTo cancel dropped replyTo'),
  ...each('judge', 'action answer roll add remove replace test'),
  ...each('need', 'roll choice consent judge'),
  ...each('consent', 'true false'),
  ...each('source', 'server table'),
  ...each('ending', 'elimination rounds concession Time Rain'),
  ...each('action', 'attack charge start-round end-activation place effect'),
  ...each('field', 'measured modifiers to path'),
  ...each('rule', 'measuring deployment action-points declared effects initiative turn-order victory cover'),
  ...each('option', 'modelsBlockSight=false scoring=survivors scoring=manual rounds=2 rounds=3'),
  ...['an answer ahead', 'an unused answer', 'an action set aside', 'an unknown ability'],
];

const WANTED = {
  'dark-age': [
    ...each(
      'rule',
      `point-blank furious-charge superior-gang-up hatred crack-shot critical-strike brutal knock-prone stun fire bleed
      paralyzing-poison entangle victimize extreme-damage pierce knockback cause-panic never-panic non-living parry
      acid-blood fortitude regeneration dying float strider squadlink prone hold to-hit critical-hit malfunction damage
      armor-save multiplier charge gang-up break-away reach arc range-penalty aim shooting-into-melee cover-control
      blast scatter spray spray-malfunction panic rally resolve offensive-psychogenics augmentation`,
    ),
    ...each('action', 'move rally augment stand extinguish disentangle hold'),
    ...each('field', 'point aim mode nextTargets focus unlink power'),
    ...each('choice', 'target weapon blast misfire pierce reaction'),
    ...each('shape', 'blast spray stream'),
    ...each('outcome', 'critical hit miss pass fail malfunction'),
    ...each(
      'option',
      `criticalHit=no-save criticalHit=ordinary saveOnTwenty=ordinary saveOnTwenty=extra-wound multiplierWounds=one
      multiplierWounds=each breakAwayAp=1 breakAwayAp=2 rangeBands=exceeds rangeBands=full coverControlRange=1
      coverControlRange=2 resolveLasts=game resolveLasts=round extremeCritical=one extremeCritical=full
      parryTests=first-hit parryTests=until-passed holdTrigger=enters-range holdTrigger=ends-in-range`,
    ),
  ],
  'anima-tactics': [
    ...each(
      'rule',
      `critical-mastery flight open-movement immunity haste slow shield protection healing paralyzed
      blind poison doom seal berserk attack damage critical-hit shooting-into-melee dodge counterattack charge walk run
      escape seek hidden specials area resist throw upkeep gnosis`,
    ),
    ...each('action', 'walk run escape seek use'),
    ...each('special', 'attack ranged charge dodge counterattack escape seek effect'),
    ...each(
      'special with',
      `attack damage defense armor roll range attacks dice area around affects effects onHit onDamage resist limit
      requires upkeep`,
    ),
    ...each('choice', 'reaction strike gnosis upkeep'),
    ...each(
      'option',
      `tiedAttack=misses tiedAttack=hits lightCover=1 lightCover=3 heavyCover=2 heavyCover=4 chargeAp=2 chargeAp=1
      movesPerRound=walk-and-run seekReveals=all seekReveals=enemies repeatedState=higher repeatedState=adds gnosis=true`,
    ),
  ],
};

/** The specials that a request names, by action or by reaction. */
function specialsIn({ action, choices = {} }, { models }) {
  const reactions = Object.entries(choices).map(([id, { special }]) => ({ actor: id.split('.')[0], special }));
  return (action ? [action] : reactions).flatMap(
    ({ actor, special }) => models.find(({ id }) => id === actor)?.specials?.filter(({ id }) => id === special) ?? [],
  );
}

function* featuresOfRuling({ steps, houseRulings, unapplied, unused }) {
  for (const { rule, modifiers = [], against, shape, outcome } of steps) {
    yield* [`rule ${rule}`, `shape ${shape}`, `outcome ${outcome}`];
    yield* [...modifiers, ...(against?.modifiers ?? [])].map((modifier) => `rule ${modifier.rule}`);
  }
  yield* houseRulings.map(({ option, value }) => `option ${option}=${value}`);
  if (unapplied.length > 0) yield 'an unknown ability';
  if (unused?.choices) yield 'an unused answer';
}

function* featuresOf({ events, game }) {
  yield `ending ${game.result.reason}`;
  for (const { type, by, payload } of events) {
    const { request = {}, ruling, waiting, rolls = [], patch = [] } = payload;
    yield* [`event ${type}`, `${by.role} ${type}`, `action ${request.action?.type}`, `consent ${request.accept}`];
    yield* [`need ${waiting?.need.type}`, `choice ${waiting?.need.kind}`];
    yield* Object.keys(payload).map((key) => `payload ${key}`);
    yield* Object.keys(request.action ?? {}).map((key) => `field ${key}`);
    yield* rolls.map(({ source }) => `source ${source}`);
    if (type === 'correction') yield* patch.map(({ op }) => `judge ${op}`);
    if (waiting?.underWay?.ahead.length > 0) yield 'an answer ahead';
    if (waiting?.interrupted) yield 'an action set aside';
    if (ruling) yield* featuresOfRuling(ruling);
    for (const special of specialsIn(request, game.board))
      yield* [`special ${special.kind}`, ...Object.keys(special).map((key) => `special with ${key}`)];
  }
}

describe.each(Object.keys(WANTED))('the corpus of release 1.0.0 for %s', (ruleset) => {
  const files = exportsIn({ release: '1.0.0', ruleset });

  it('has every ability, state, kind of special, option value and kind of event at work', () => {
    const found = new Set(files.flatMap((file) => [...featuresOf(file)]));
    expect([...COMMON, ...WANTED[ruleset]].filter((feature) => !found.has(feature))).toEqual([]);
  });

  it.each([...SITUATIONS[ruleset], ...RARITIES[ruleset]].map(({ ref, shows }) => [ref, shows]))(
    'has %s, as it was ruled then',
    (ref, shows) => {
      expect(shows(files.find(({ game }) => game.ref === ref))).toBeTruthy();
    },
  );
});
