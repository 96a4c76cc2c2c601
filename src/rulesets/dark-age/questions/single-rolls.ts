import { bonusParameter, flagParameter, lengthParameter, wholeParameter } from '../../../engine/ask/parameters.ts';
import { D20 } from '../rolls/d20.ts';
import { say } from '../templates/sentences.ts';
import { malParameter, saveParameters } from './attack-parameters.ts';
import { rollerParameters, stateOf } from './conditions.ts';
import { boardOf, question, standIn } from './stage.ts';

const mod = bonusParameter({ en: 'any other modifier to the roll', ru: 'прочий модификатор броска' });

/** A state in which one stat has the modifier that the players gave. */
const modified = (stat: 'ar' | 'ps', value?: number) =>
  value ? { modifiers: [{ stat, value, lasts: 'round' as const }] } : {};

export const save = question({
  id: 'save',
  title: { en: 'What does this armor save need?', ru: 'Что нужно выбросить на спасбросок за броню?' },
  example: 'pw=5x2&ar=14',
  parameters: { ...saveParameters, mod, ...rollerParameters },
  build(given) {
    const stats = { ar: given.need('ar'), hp: given.or('hp', 1) };
    const state = { ...stateOf(given.get('states')), ...modified('ar', given.get('mod')) };
    const target = standIn('target', given.language, 0, { stats, state, abilities: given.get('abilities') });
    const effects = [{ type: 'hit' as const, ...given.need('pw') }];
    return { request: { board: boardOf([target]), action: { type: 'effect', target: target.id, effects } } };
  },
});

export const scatter = question({
  id: 'scatter',
  title: { en: 'How far does this blast scatter?', ru: 'Как далеко сместится шаблон?' },
  example: 'distance=9&faces=14,90',
  parameters: { distance: lengthParameter({ en: 'the distance shot', ru: 'дистанция выстрела' }) },
  build(given) {
    const distance = given.need('distance');
    const weapon = {
      id: 'blast',
      name: { en: 'blast', ru: 'бласт' }[given.language],
      as: 0,
      rn: Math.ceil(distance) + 1,
      onHit: [],
      pattern: { type: 'blast' as const, radius: 1 },
    };
    const attacker = standIn('attacker', given.language, 0, { weapons: [weapon] });
    const { x = 0, y = 0 } = standIn('target', given.language, distance + 0.5);
    return {
      // A shot at a point scatters whatever it rolls to hit.
      request: {
        board: boardOf([attacker], distance),
        action: { type: 'attack', actor: attacker.id, point: { x, y } },
        dice: { faces: [D20] },
      },
      rollOnly: true,
      focus: 'scatter',
      verdict(rule, faces = []) {
        const stepOf = (purpose: string, rolled: number[]) =>
          rule(rolled).steps.find((step) => step.purpose === purpose);
        const [drift, direction] = [stepOf('scatter', faces)?.distance, stepOf('direction', faces)?.faces?.[0]];
        if (drift === undefined) return say.scattersUpTo(stepOf('scatter', [D20])?.distance ?? 0);
        return direction === undefined ? say.scattersAsDiePoints(drift) : say.scattersBy(drift, direction);
      },
    };
  },
});

export const rally = question({
  id: 'rally',
  title: { en: 'What does this rally need?', ru: 'Что нужно выбросить, чтобы сбросить Панику?' },
  example: 'ps=12',
  parameters: {
    ps: wholeParameter({ en: 'the printed PS of the model that tests', ru: 'напечатанная PS модели, проходящей тест' }),
    distance: lengthParameter({
      en: 'the gap to the panicked friend; none means itself',
      ru: 'зазор до паникующего союзника; без него — сама модель',
    }),
    panicked: flagParameter({
      en: 'it has Panic too, while it rallies a friend',
      ru: 'модель и сама в панике, снимая её с союзника',
    }),
    mod,
    ...rollerParameters,
  },
  build(given) {
    const distance = given.get('distance');
    const panic = { morale: 'panic' as const };
    const isPanicked = given.get('panicked') ?? distance === undefined;
    const state = { ...stateOf(given.get('states')), ...(isPanicked && panic), ...modified('ps', given.get('mod')) };
    const model = standIn('model', given.language, 0, {
      stats: { ps: given.need('ps') },
      state,
      abilities: given.get('abilities'),
    });
    const friends = distance === undefined ? [] : [standIn('friend', given.language, 1 + distance, { state: panic })];
    return {
      request: {
        board: boardOf([model, ...friends], distance),
        action: { type: 'rally', actor: model.id, target: friends[0]?.id },
      },
    };
  },
});

export const augment = question({
  id: 'augment',
  title: { en: 'What does this augmentation need?', ru: 'Что нужно выбросить на Аугментацию?' },
  example: 'tn=12&focus&mal=19',
  parameters: {
    tn: wholeParameter({ en: "the power's target number", ru: 'целевое число психогеники' }),
    focus: flagParameter({ en: 'it spends 1 more AP', ru: 'потрачено ещё одно очко действия' }),
    mal: malParameter,
    distance: lengthParameter({
      en: 'the gap to its target; none means itself',
      ru: 'зазор до цели; без него — сама модель',
    }),
    rn: lengthParameter({ en: "the power's range", ru: 'дальность психогеники' }),
    ...rollerParameters,
  },
  build(given) {
    const distance = given.get('distance');
    const rn = distance === undefined ? given.get('rn') : given.or('rn', Math.floor(distance) + 1);
    const name = { en: 'the power', ru: 'психогеника' }[given.language];
    const power = { id: 'power', name, tn: given.need('tn'), effects: [], rn, mal: given.get('mal') };
    const model = standIn('model', given.language, 0, {
      powers: [power],
      abilities: given.get('abilities'),
      state: stateOf(given.get('states')),
    });
    const friends = distance === undefined ? [] : [standIn('friend', given.language, 1 + distance)];
    const action = {
      type: 'augment',
      actor: model.id,
      power: power.id,
      target: friends[0]?.id,
      focus: given.get('focus'),
    } as const;
    return { request: { board: boardOf([model, ...friends], distance), action } };
  },
});
