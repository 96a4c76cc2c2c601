import type { Point } from '../../geometry/point.ts';
import { invalidField } from '../../input/input-error.ts';
import { LIMITS } from '../schemas/limits.ts';
import type { Roll } from '../schemas/replies.ts';
import type { Phrase } from '../sentences/phrase.ts';
import { Interruption } from './interruption.ts';
import type { Modifier } from './record.ts';
import { tooComplex } from './work.ts';

export interface RollRequest<R extends string = string> {
  purpose: string;
  rule: R;
  die: number;
  count?: number;
  side: string;
  model?: string;
  /** Who rolls for what. */
  phrase: Phrase;
  modifiers?: Modifier<R>[];
  targetNumber?: number;
  /** For a direction, the point that it leads away from. */
  from?: Point;
  /**
   * Faces of one class must have the same consequences; `odds` then tries one face of each.
   * Without it every face is its own class. The order of a roll's faces must never matter.
   */
  classOf?: (face: number) => string | number;
  /** All that a costly `classOf` depends on, as plain data, so that `odds` sorts the faces of like rolls once. */
  classedBy?: () => unknown;
  /** Only the highest face has consequences, so `odds` tries each highest face once. */
  onlyHighest?: boolean;
}

/** Gives `count` faces for a roll, or none when it has no dice. */
export type DiceSource = (request: RollRequest, count: number) => number[];

export const noDice: DiceSource = () => [];

/** A d10 and a d360 show their top face as 0. */
export function readFace(face: number, die: number, pointer: string): number {
  if (face === 0 && (die === 10 || die === 360)) return die;
  if (face < 1 || face > die)
    throw invalidField('invalid-face', pointer, {
      en: `is ${face}, which a d${die} does not have`,
      ru: `на d${die} нет значения ${face}; укажите от 1 до ${die}`,
    });
  return face;
}

/** Hands out the faces that the request sent, then those of its source. */
export class DiceCup {
  rolls: Roll[] = [];
  facesUsed = 0;
  readonly #faces: readonly number[];
  readonly #source: DiceSource;

  constructor(faces: readonly number[], source: DiceSource) {
    this.#faces = faces;
    this.#source = source;
  }

  get unused(): number[] {
    return this.#faces.slice(this.facesUsed);
  }

  roll(request: RollRequest): number[] {
    const { purpose, die, count = 1, side, model } = request;
    if (this.rolls.length + count > LIMITS.dice)
      throw tooComplex({
        en: `the action needs more than ${LIMITS.dice} dice`,
        ru: `действию нужно больше ${LIMITS.dice} кубиков`,
      });
    const faces = this.#faces
      .slice(this.facesUsed, this.facesUsed + count)
      .map((face) => readFace(face, die, `/dice/faces/${this.facesUsed++}`));
    if (faces.length < count) faces.push(...this.#source(request, count - faces.length));
    for (const face of faces) this.rolls.push({ purpose, die, face, side, ...(model !== undefined && { model }) });
    if (faces.length === count) return faces;
    const { classOf: _classOf, classedBy: _classedBy, onlyHighest: _onlyHighest, ...need } = request;
    throw new Interruption({ type: 'roll', ...need, count: count - faces.length });
  }
}
