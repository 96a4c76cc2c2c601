import { readFace } from '../../engine/play/dice.ts';
import { invalidField } from '../../input/input-error.ts';
import type { EventRoll } from '../record.ts';
import type { PlayContext } from './command.ts';

type Occasion = Omit<EventRoll, 'index' | 'face' | 'source'>;

/** Holds every die of one event, from the moment that it is drawn. */
export class DiceTray {
  readonly rolls: EventRoll[] = [];
  readonly #context: PlayContext;

  constructor(context: PlayContext) {
    this.#context = context;
  }

  get faces(): number[] {
    return this.rolls.map(({ face }) => face);
  }

  /** Rolls the server's dice. */
  draw(occasion: Occasion, count: number): number[] {
    const drawOne = () => this.#keep(occasion, this.#context.dice(this.#nextIndex, occasion.die), 'server');
    return Array.from({ length: count }, drawOne);
  }

  /** Takes the faces of real dice. */
  record(occasion: Occasion, faces: readonly number[], count: number): void {
    if (faces.length !== count) {
      throw invalidField('invalid-request', '/faces', {
        en: `must have exactly ${count} ${count === 1 ? 'face' : 'faces'}, not ${faces.length}`,
        ru: `значений должно быть ровно ${count}, а не ${faces.length}`,
      });
    }
    for (const [at, face] of faces.entries())
      this.#keep(occasion, readFace(face, occasion.die, `/faces/${at}`), 'table');
  }

  get #nextIndex(): number {
    return this.#context.state.dice + this.rolls.length;
  }

  #keep({ die, purpose, side, model, label }: Occasion, face: number, source: EventRoll['source']): number {
    this.rolls.push({ index: this.#nextIndex, die, face, purpose, side, model, label, source });
    return face;
  }
}
