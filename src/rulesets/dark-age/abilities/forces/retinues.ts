/** The models that come with another, or that it remakes. Their cards are the players' to bring. */
import type { Amount, Clause, Effect, OneOrMore } from '../../../../engine/abilities/language/definition.ts';
import type { Words } from '../../language/words.ts';
import { attack, guard, raider, scene, sword } from '../../rulebook/scenes.ts';
import { type AbilityEntries, of2017, takesNumber } from '../entry.ts';
import { cardOf, firstRound, frail, having, squire } from '../example-scenes.ts';
import { upToSix, whenDeployed, whenItKillsAnEnemy } from '../shorthand.ts';

/** It waits for the first round, so that the force is checked as it was bought. */
const onArrival = (effect: Effect<Words>): Clause<Words> => ({
  ...whenDeployed(effect),
  if: { round: { atLeast: 1 } },
});

const brings = (times: Amount<Words>, brought: string, within: number): Clause<Words> =>
  onArrival({ type: 'repeat', times, do: [{ type: 'create', brought, within }] });

const remakesBuzzblades = (brought: OneOrMore<string>): Clause<Words> =>
  onArrival({ type: 'profile', to: upToSix('Buzzblade'), brought: [brought].flat(), fresh: true });

const arriving = (ability: string, card: string) =>
  firstRound([guard({ ...having(ability), cards: [cardOf(card)] }), squire({ name: 'Buzzblade' }), raider(12)]);

const BRING = {
  en: 'Bring the card in `cards`. It happens as the first round starts, or when the model arrives if that is later.',
  ru: 'Передайте карту в `cards`. Это происходит в начале первого раунда либо, если модель прибывает позже, при её прибытии.',
};

export const retinues: AbilityEntries = {
  swarm: {
    ...of2017,
    title: { en: 'Swarm', ru: 'Рой' },
    text: {
      en: 'It is deployed with x free Pud Roamers, each within 6" of it.',
      ru: 'Вместе с моделью бесплатно выставляются x моделей Pud Roamer, каждая в 6" от неё.',
    },
    house: BRING,
    definition: { takes: takesNumber, clauses: [brings('$x', 'Pud Roamer', 6)] },
    example: arriving('Swarm (2)', 'Pud Roamer'),
  },
  'arens-playthings': {
    ...of2017,
    title: { en: "Aren's Playthings", ru: 'Игрушки Арена' },
    text: {
      en: 'It is deployed with two C.O.R.E.hounds, each within 4" of it.',
      ru: 'Вместе с моделью выставляются две модели C.O.R.E.hound, каждая в 4" от неё.',
    },
    house: BRING,
    definition: { clauses: [brings(2, 'C.O.R.E.hound', 4)] },
    example: arriving("Aren's Playthings", 'C.O.R.E.hound'),
  },
  'dominiques-playthings': {
    ...of2017,
    title: { en: "Dominique's Playthings", ru: 'Игрушки Доминик' },
    text: {
      en: "As it is deployed, as many as six friendly Buzzblades take the card Dominique's Chalica.",
      ru: "При её выставлении до шести союзных моделей Buzzblade переходят на карту Dominique's Chalica.",
    },
    house: BRING,
    definition: { clauses: [remakesBuzzblades("Dominique's Chalica")] },
    example: arriving("Dominique's Playthings", "Dominique's Chalica"),
  },
  'my-pretty-toys': {
    ...of2017,
    title: { en: 'My Pretty Toys', ru: 'Мои милые игрушки' },
    text: {
      en: "As it is deployed, as many as six friendly Buzzblades each take the card Charity's Might or Charity's Zeal.",
      ru: "При её выставлении до шести союзных моделей Buzzblade переходят каждая на карту Charity's Might или Charity's Zeal.",
    },
    house: BRING,
    definition: { clauses: [remakesBuzzblades(["Charity's Might", "Charity's Zeal"])] },
    example: arriving('My Pretty Toys', "Charity's Zeal"),
  },
  emberspark: {
    ...of2017,
    title: { en: 'Emberspark', ru: 'Искра углей' },
    text: {
      en: 'Each enemy that this weapon kills brings an Ember, set down within 4" of its bearer.',
      ru: 'За каждого убитого этим оружием противника в 4" от его владельца появляется модель Ember.',
    },
    house: {
      en: 'Bring the card in `cards`. The new model can activate in this round.',
      ru: 'Передайте карту в `cards`. Новая модель может активироваться уже в этом раунде.',
    },
    isForWeapons: true,
    definition: { clauses: [whenItKillsAnEnemy({ type: 'create', brought: 'Ember', within: 4 })] },
    example: scene(
      [guard({ weapons: [{ ...sword, abilities: ['Emberspark'] }], cards: [cardOf('Ember')] }), raider(0, frail)],
      attack,
      [5, 15],
    ),
  },
};
