/** The verbs that work with the weapons on a card: a blast of the bearer's own, and borrowing an ability. */
import { part } from '../../../engine/abilities/language/parts.ts';
import { type Doing, wordsFor } from '../../../engine/abilities/language/vocabulary.ts';
import { cite } from '../../../engine/abilities/reading/ability.ts';
import { say as abilities } from '../../../engine/abilities/sentences.ts';
import type { DarkAge } from '../game.ts';
import { blastFrom } from '../templates/blast.ts';
import { formsOf } from '../weapons/weapon.ts';
import { HIT_SOURCE, weaponFor } from './hit-source.ts';

const { verb } = wordsFor<DarkAge>();

const blast = verb({
  about: {
    en: 'The bearer centers a blast anywhere on its own base, even where it fell. Each model under it takes a hit of a template attack.',
    ru: 'Владелец ставит центр бласта в любую точку своей базы, даже погибнув. Каждая модель под ним получает попадание шаблонной атаки.',
  },
  fields: { radius: part('amount'), from: HIT_SOURCE },
  example: { radius: 2, from: 'PW 4x2' },
  isImpersonal: true,
  perform({ radius, from }, doing) {
    const { play, reading, model } = doing;
    const weapon = model.x === undefined ? undefined : weaponFor(from, doing);
    if (!weapon) return;
    const pattern = { type: 'blast', radius: Math.max(0, play.abilities.amount(reading, radius)) } as const;
    // A blast is no blow in melee, and so has no gang-up.
    const exploding = { ...weapon, pattern, rn: pattern.radius };
    blastFrom(play, { attacker: model.id, weapon: exploding, at: model.id, grantedBy: reading.ability.id });
  },
  says: {
    en: ({ radius, from }, say, who) =>
      `${who} centers a blast of ${say.inches(radius)} in radius anywhere on its base, and each model under that takes an automatic template hit from ${say.anyWord(from)}`,
    ru: ({ radius, from }, say, who) =>
      `${who} ставит центр бласта радиусом ${say.inches(radius)} в любую точку своей базы, и каждая модель под ним получает автоматическое шаблонное попадание от ${say.anyWord(from)}`,
  },
});

/** The known abilities on the recipient's weapons, but for the one that borrows. */
function onOffer({ play, reading, model }: Doing<DarkAge>) {
  const printed = (model.weapons ?? []).flatMap(formsOf).flatMap((weapon) => weapon.abilities ?? []);
  return [...new Set(printed.map((each) => (typeof each === 'string' ? each : each.id)))].flatMap((name) => {
    const ability = play.table.abilities.mentioned(name);
    return ability && ability.id !== reading.ability.id ? [{ id: name, phrase: ability.title }] : [];
  });
}

const borrow = verb({
  about: {
    en: "The bearer chooses an ability on any of its weapons, and has that until it next ends an activation: for a weapon's ability, in that weapon's attacks alone.",
    ru: 'Владелец выбирает способность любого оружия получателя и получает её до конца своей активации; у способности оружия — только для атак этим оружием.',
  },
  fields: {},
  example: {},
  wouldAct: (_, doing) => onOffer(doing).length > 0,
  perform(_, doing) {
    const { play, reading } = doing;
    const { ability, self } = reading;
    const [first, ...others] = onOffer(doing);
    if (!first) return;
    const model = play.table.model(self);
    const question = { kind: `${ability.id}-option`, rule: cite<DarkAge>(ability).rule, model, exact: true };
    const phrase = abilities.whichOption(model, ability.title);
    const { id } = play.choose({ ...question, phrase, options: [first, ...others] });
    const when = ability.idleWeapon === undefined ? {} : { while: { weapon: ability.idleWeapon } };
    const clauses = [{ type: 'standing', ...when, grant: [id] }];
    play.queue(play.abilities.effects(reading, [{ type: 'grant', to: 'self', clauses, lasts: 'activation' }]));
  },
  says: {
    en: (_, say, who) =>
      `${who} lends ${say.role('self')} one ability of its weapons, of the borrower's choice, ${say.lasts('activation')}`,
    ru: (_, say, who) =>
      `${who} одалживает ${say.role('self', 'dative')} одну способность своего оружия, по выбору берущего, ${say.lasts('activation')}`,
  },
});

export const weaponVerbs = { blast, borrow };
