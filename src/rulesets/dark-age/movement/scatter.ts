/** A model that comes down off its mark. */

import { wordsFor } from '../../../engine/abilities/language/vocabulary.ts';
import { cite } from '../../../engine/abilities/reading/ability.ts';
import { freePoint } from '../../../engine/abilities/vocabulary/whereabouts.ts';
import { groundFaults } from '../../../engine/match/deployment/ground.ts';
import { english, russian } from '../../../engine/sentences/grammar.ts';
import { type Name, sentences, type Words } from '../../../engine/sentences/phrase.ts';
import { radiusOf } from '../../../engine/table/measuring.ts';
import { sizeOf } from '../../../engine/table/table.ts';
import { distanceBetween, offset, type Point, unitAt } from '../../../geometry/point.ts';
import { roundLength, roundPoint } from '../../../geometry/rounding.ts';
import type { DarkAge, Placed, Play } from '../game.ts';
import { D20 } from '../rolls/d20.ts';
import { D360 } from '../templates/template.ts';

const say = sentences(
  'dark-age.scatter',
  {
    mustRollDistance: (who: Name) => `${who} rolls a d20 for how far it scatters`,
    mustRollDirection: (who: Name) => `${who} rolls a d360 for which way it scatters`,
    rollsDistance: (who: Name, face: number) => `${who} rolls ${face}, and scatters ${english.inches(face / 2)}`,
    rollsDirection: (who: Name, face: number) => `${who} scatters at ${face}°`,
    displaced: (who: Name, distance: number, causes: Words[]) =>
      `${who} is shifted ${english.inches(distance)} from where it scattered to, as there ${causes.join('; ')}`,
    lands: (who: Name, x: number, y: number) => `${who} comes down at ${english.point(x, y)}`,
  },
  {
    mustRollDistance: (who) => `${who} бросает d20 на дальность своего отклонения`,
    mustRollDirection: (who) => `${who} бросает d360 на направление своего отклонения`,
    rollsDistance: (who, face) => `${who} выбрасывает ${face} и отклоняется на ${russian.inches(face / 2)}`,
    rollsDirection: (who, face) => `${who} отклоняется под углом ${face}°`,
    displaced: (who, distance, causes) =>
      `${who} сдвигается на ${russian.inches(distance)} от точки отклонения, где встать нельзя: ${causes.join('; ')}`,
    lands: (who, x, y) => `${who} оказывается в точке ${russian.point(x, y)}`,
  },
);

/** The search is fine near the point, and coarse only where that finds nothing. */
const SEARCH_RADII = [2.4, 12];

/** The nearest place to a point where the model's base fits and touches no enemy. Failing any, where it stands. */
function landingNear(play: Play, model: Placed, { x, y }: Point): Point {
  const { width, depth } = sizeOf(play.table.board);
  const inward = (at: number, length: number) => Math.max(radiusOf(model), Math.min(length - radiusOf(model), at));
  const lifted = { ...model, x: undefined, y: undefined };
  for (const radius of SEARCH_RADII) {
    const found = freePoint(play, lifted, { x: inward(x, width), y: inward(y, depth), radius }, 0);
    if (found) return found;
  }
  return { x: model.x, y: model.y };
}

export const scatter = wordsFor<DarkAge>().verb({
  about: {
    en: 'It is set down half a d20 in inches away, in a random direction, or as near to there as it fits without touching an enemy.',
    ru: 'Получатель переставляется на половину d20 в дюймах в случайном направлении либо как можно ближе к тому месту, не касаясь противника.',
  },
  fields: {},
  example: {},
  perform(_, { play, reading, model }) {
    const cited = { ...cite<DarkAge>(reading.ability), model: model.id };
    const roll = (purpose: string, die: number, ask: typeof say.mustRollDistance, tell: typeof say.rollsDistance) => {
      const face = play.rollOne({
        ...cited,
        purpose,
        die,
        side: model.side,
        phrase: ask(model),
        ...(die === D360 && { from: { x: model.x, y: model.y } }),
      });
      play.log({ type: 'roll', ...cited, purpose, die, faces: [face], phrase: tell(model, face) });
      return face;
    };
    const distance = roll('scatter', D20, say.mustRollDistance, say.rollsDistance) / 2;
    const direction = roll('direction', D360, say.mustRollDirection, say.rollsDirection);
    const point = roundPoint(offset(model, unitAt(direction), distance));
    const end = landingNear(play, model, point);
    const [shift, causes] = [
      roundLength(distanceBetween(point, end)),
      groundFaults(play.table, { ...model, ...point }),
    ];
    if (shift > 0 && causes.length > 0) play.announce(cited.rule, say.displaced(model, shift, causes), model);
    const phrase = say.lands(model, end.x, end.y);
    play.table.moveTo(model.id, end);
    play.log({ type: 'move', ...cited, phrase, path: [{ x: model.x, y: model.y }, end] });
    if (play.keepsSteps) play.announcements.push(phrase);
  },
  says: { en: (_, __, who) => `${who} scatters`, ru: (_, __, who) => `${who} отклоняется` },
});
