import Fraction from 'fraction.js';
import type { DiceSource, RollRequest } from '../play/dice.ts';
import { COST, type Work } from '../play/work.ts';

/** One way for a roll to fall, standing for `ways` of its `die ** count` results. */
interface Fall {
  faces: number[];
  ways: bigint;
}

interface Fork {
  falls: Fall[];
  total: bigint;
  taken: number;
}

/** One face of each class, with the size of that class. */
function classesOf({ die, classOf = (face) => face }: RollRequest): { face: number; size: bigint }[] {
  const classes = new Map<string | number, { face: number; size: bigint }>();
  for (let face = 1; face <= die; face++) {
    const key = classOf(face);
    const known = classes.get(key);
    if (known) known.size++;
    else classes.set(key, { face, size: 1n });
  }
  return [...classes.values()];
}

/** One fall for each face that can be the highest of `count` dice. */
function highestFalls(die: number, count: number): Fall[] {
  const atMost = (face: number) => BigInt(face) ** BigInt(count);
  return Array.from({ length: die }, (_, below) => ({
    faces: Array<number>(count).fill(below + 1),
    ways: atMost(below + 1) - atMost(below),
  }));
}

/** Every way to share `count` dice among the classes. Order does not matter, so each stands for all its orderings. */
function fallsOf(request: RollRequest, count: number, work: Work): Fall[] {
  work.spend(request.die * COST.face);
  if (request.onlyHighest) return highestFalls(request.die, count);
  const classes = classesOf(request);
  const falls: Fall[] = [];
  const extend = ({ faces, ways }: Fall, firstClass: number) => {
    work.spend(COST.face);
    if (faces.length === count) return void falls.push({ faces, ways });
    for (const [index, { face, size }] of classes.entries()) {
      if (index < firstClass) continue;
      const repeats = BigInt(faces.filter((other) => other === face).length + 1);
      extend({ faces: [...faces, face], ways: (ways * size * BigInt(faces.length + 1)) / repeats }, index);
    }
  };
  extend({ faces: [], ways: 1n }, 0);
  return falls;
}

/** Dice that give one run of a task each way that its rolls can fall, in turn. */
export class DiceTree {
  readonly #work: Work;
  readonly #path: Fork[] = [];
  readonly #sorted = new Map<string, Fall[]>();
  #depth = 0;

  constructor(work: Work) {
    this.#work = work;
  }

  readonly source: DiceSource = (request, count) => {
    const fork = this.#path[this.#depth] ?? {
      falls: this.#fallsOf(request, count),
      total: BigInt(request.die) ** BigInt(count),
      taken: 0,
    };
    this.#path[this.#depth++] = fork;
    return fork.falls[fork.taken]?.faces ?? [];
  };

  #fallsOf(request: RollRequest, count: number): Fall[] {
    if (!request.classedBy) return fallsOf(request, count, this.#work);
    const key = JSON.stringify([request.rule, request.die, count, request.classedBy()]);
    this.#work.spend(key.length);
    const falls = this.#sorted.get(key) ?? fallsOf(request, count, this.#work);
    this.#sorted.set(key, falls);
    return falls;
  }

  /** Calls `run` once for each way, and yields the chance of that way after it. */
  *explore(run: () => void): Generator<Fraction | undefined> {
    do {
      this.#depth = 0;
      run();
      yield this.#chance();
    } while (this.#advance());
  }

  /** Nothing, when no die was rolled. */
  #chance(): Fraction | undefined {
    if (this.#path.length === 0) return undefined;
    const ways = this.#path.reduce((product, { falls, taken }) => product * (falls[taken]?.ways ?? 0n), 1n);
    const total = this.#path.reduce((product, fork) => product * fork.total, 1n);
    return new Fraction(ways, total);
  }

  #advance(): boolean {
    for (let fork = this.#path.at(-1); fork; fork = this.#path.at(-1)) {
      if (++fork.taken < fork.falls.length) return true;
      this.#path.pop();
    }
    return false;
  }
}
