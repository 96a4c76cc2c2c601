import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { faceOfWord, seededDice } from '../../src/engine/play/seeded-dice.ts';
import { get, post } from '../support/api.ts';

const URL = '/v1/dark-age/resolve';
const { body: blast } = await get('/v1/dark-age/examples/scattered-blast');

describe('a seed gives the same faces in every release', () => {
  it.each([
    ['table 7', 20, [15, 16, 12, 19, 1, 18, 8, 2, 16, 19]],
    ['table 7', 10, [5, 6, 2, 9, 1, 8, 8, 2, 6, 9]],
    ['table 7', 360, [295, 216, 92, 159, 81, 198, 48, 22, 176, 99]],
    ['', 20, [4, 14, 9, 6, 19, 11, 13, 17, 19, 2]],
    ['стол 🎲', 20, [7, 4, 2, 10, 19, 8, 2, 20, 1, 19]],
  ])('%j on a d%i', (seed, die, faces) => {
    expect(seededDice(seed)({ die }, faces.length)).toEqual(faces);
  });

  it('by the method that the manual gives', () => {
    const block = (n) => createHash('sha256').update(`umpire-dice-1:${n}:стол 7`).digest();
    const bytes = Buffer.concat([block(0), block(1), block(2)]);
    const faces = Array.from({ length: 20 }, (_, index) => (bytes.readUInt32BE(4 * index) % 20) + 1);
    expect(seededDice('стол 7')({ die: 20 }, 20)).toEqual(faces);
  });

  it('skipping the words that would favor low faces', () => {
    expect([4_294_967_279, 4_294_967_280].map((word) => faceOfWord(word, 20))).toEqual([20, undefined]);
  });
});

describe("a ruling's dice give the same ruling again", () => {
  it('when the server drew a fresh seed', async () => {
    const request = { ...blast, dice: undefined, assumeDefaults: true };
    const [first, second] = [(await post(URL, request)).body, (await post(URL, request)).body];
    expect(first.dice.seed).not.toBe(second.dice.seed);
    expect((await post(URL, { ...request, dice: first.dice })).body).toEqual(first);
  });

  it('when they are given one at a time, as `need` asks', async () => {
    const asked = [];
    let ruling = (await post(URL, { ...blast, dice: { faces: [] } })).body;
    for (const face of blast.dice.faces) {
      asked.push(`${ruling.need.purpose} d${ruling.need.die}`);
      ruling = (await post(URL, { ...blast, dice: { faces: [...ruling.dice.faces, face] } })).body;
    }
    expect(asked).toEqual(['to-hit d20', 'scatter d20', 'direction d360', 'save d20', 'save d20']);
    expect(ruling).toEqual((await post(URL, blast)).body);
  });
});

it('0 is the top face of a d360', async () => {
  const { body } = await post(URL, { ...blast, dice: { faces: [15, 8, 0] } });
  expect(body.rolls[2]).toMatchObject({ die: 360, face: 360 });
});
