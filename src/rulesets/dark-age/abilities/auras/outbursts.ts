/** Actions that fall on the models around their user. */
import type { Condition, Effect } from '../../../../engine/abilities/language/definition.ts';
import type { Words } from '../../language/words.ts';
import { guard, raider, scene } from '../../rulebook/scenes.ts';
import { type AbilityEntries, of2017 } from '../entry.ts';
import { frail, having, squire, use } from '../example-scenes.ts';
import { anotherFriend, enemy, forOneAp, onceAnActivation } from '../shorthand.ts';

const nearEnemies = { where: { ...enemy, within: 2 } } as const;
const smallerBy = (sizes: number): Condition<Words> => ({
  size: { atMost: { the: 'size', of: 'self', plus: -sizes } },
});

const wave = (...counters: string[]) =>
  forOneAp({
    type: 'each',
    to: nearEnemies,
    do: [
      ...counters.map((counter): Effect<Words> => ({ type: 'gain', counter })),
      { type: 'if', if: smallerBy(1), do: [{ type: 'gain', counter: 'prone' }] },
      { type: 'if', if: smallerBy(2), do: [{ type: 'push', distance: 6 }] },
    ],
  });

const amongEnemies = (id: string) => scene([guard({ ...having(id), size: 'huge' }), raider(1)], use(id));

export const outbursts: AbilityEntries = {
  shockwave: {
    ...of2017,
    title: { en: 'Shockwave', ru: 'Ударная волна' },
    text: {
      en: 'For 1 AP it stuns every enemy within 2". The smaller ones fall prone, and those two sizes smaller or more are driven 6" straight back too.',
      ru: 'За одно очко действия модель оглушает всех противников в 2". Те, кто меньше её, падают, а те, кто меньше на два размера и более, ещё и отлетают на 6" по прямой.',
    },
    definition: { clauses: [wave('stun')] },
    example: amongEnemies('shockwave'),
  },
  'blinding-shockwave': {
    ...of2017,
    title: { en: 'Blinding Shockwave', ru: 'Ослепляющая волна' },
    text: {
      en: 'As Shockwave, and it blinds those enemies too.',
      ru: 'Как Ударная волна, но противники ещё и ослеплены.',
    },
    definition: { clauses: [wave('blind', 'stun')] },
    example: amongEnemies('blinding-shockwave'),
  },
  'spike-shower': {
    ...of2017,
    title: { en: 'Spike Shower', ru: 'Ливень шипов' },
    text: {
      en: 'Once in an activation, for 1 AP, it blinds every enemy within 2".',
      ru: 'Раз за активацию, за одно очко действия, модель ослепляет всех противников в 2".',
    },
    definition: {
      clauses: [{ ...forOneAp({ type: 'gain', to: nearEnemies, counter: 'blind' }), ...onceAnActivation }],
    },
    example: amongEnemies('spike-shower'),
  },
  extinguish: {
    ...of2017,
    title: { en: 'Extinguish', ru: 'Гаситель' },
    text: {
      en: 'For 1 AP, with `use`, it puts out the Fire on every model within 8", itself and enemies included.',
      ru: 'За одно очко действия, через `use`, модель гасит Огонь на всех моделях в 8", включая себя и противников.',
    },
    house: {
      en: 'Its own Fire does not burn it for that AP.',
      ru: 'Собственный Огонь за это очко действия её не обжигает.',
    },
    definition: {
      clauses: [
        {
          ...forOneAp({ type: 'clear', to: { where: { within: 8 } }, counter: 'fire' }),
          clauses: [{ type: 'standing', ignore: ['fire'] }],
        },
      ],
    },
    example: scene([guard(having('Extinguish')), squire({ state: { counters: { fire: 1 } } })], use('extinguish')),
  },
  'consume-brood': {
    ...of2017,
    title: { en: 'Consume Brood', ru: 'Пожирание выводка' },
    text: {
      en: 'Once in an activation, for 1 AP, it devours a friend in contact, who is a casualty, and regains 1 HP.',
      ru: 'Раз за активацию, за одно очко действия, модель пожирает стоящего вплотную союзника — тот считается погибшим — и восстанавливает очко здоровья.',
    },
    definition: {
      clauses: [
        {
          ...forOneAp({ type: 'remove', to: 'target' }, { type: 'heal', to: 'self', amount: 1 }),
          ...onceAnActivation,
          target: { ...anotherFriend, within: 0 },
        },
      ],
    },
    example: scene([guard({ ...having('Consume Brood'), ...frail }), squire({}, 0)], use('consume-brood', 'squire')),
  },
  'for-the-swarm': {
    ...of2017,
    title: { en: 'For The Swarm', ru: 'Ради роя' },
    text: {
      en: 'For 1 AP it gives 1 HP back to a wounded friend in contact, and is then removed.',
      ru: 'За одно очко действия модель возвращает очко здоровья стоящему вплотную раненому союзнику и снимается со стола.',
    },
    house: {
      en: 'Its removal counts as a death.',
      ru: 'Её снятие со стола считается гибелью.',
    },
    definition: {
      clauses: [
        {
          ...forOneAp({ type: 'heal', to: 'target', amount: 1 }, { type: 'remove', to: 'self' }),
          target: { ...anotherFriend, within: 0, missingHealth: { atLeast: 1 } },
        },
      ],
    },
    example: scene([guard(having('For The Swarm')), squire(frail, 0)], use('for-the-swarm', 'squire')),
  },
};
