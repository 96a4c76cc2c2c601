import { expect, it } from 'vitest';
import { armed, blue, mortar } from '../dark-age/scene.ts';
import { get, post } from '../support/api.ts';
import { forSeeds } from '../support/random.ts';

const example = async (id) => (await get(`/v1/dark-age/examples/${id}`)).body;
const draw = async (request, query = '') => (await post(`/v1/dark-age/diagram${query}`, request)).body;
const [shot, blast, charge, battle] = await Promise.all(
  ['aimed-shot', 'scattered-blast', 'charge', 'battle'].map(example),
);

it('draws each model to scale at its own coordinates, with its name and health', async () => {
  const svg = await draw({ board: shot.board });
  expect(svg).toContain('<circle data-model="gunner" cx="10" cy="10" r="0.5906"');
  expect(svg).toContain('<circle data-model="brute" cx="21.38" cy="10" r="0.7874"');
  expect(svg).toMatch(/>Brute<\/text>/);
  expect(svg).toMatch(/>3\/3<\/text>/);
  expect((await draw({ board: battle.board })).match(/data-model=/g)).toHaveLength(30);
});

it('draws a shot with its distance, the cover that counted and the harm done', async () => {
  const svg = await draw(shot);
  expect(svg).toContain('data-mark="line-of-fire" points="10.5906,10 20.5926,10"');
  for (const label of ['10&quot;', 'light cover', '2/3', '−1 HP']) expect(svg).toContain(`>${label}</text>`);
});

it('draws a blast exactly where the ruling has it, with its scatter', async () => {
  const { center } = (await post('/v1/dark-age/resolve', blast)).body.steps.find(({ type }) => type === 'template');
  const svg = await draw(blast);
  expect(svg).toContain(`<circle cx="${center.x}" cy="${center.y}" r="2" data-mark="template"`);
  expect(svg).toContain(`data-mark="scatter" points="21,9 ${center.x},${center.y}"`);
});

it('a base at the rim of a blast is drawn under it just when the ruling covers it, to the rounding of a length', async () => {
  const verdicts = new Set();
  await forSeeds(25, async ({ between }) => {
    const [angle, span] = [between(0, 628) / 100, mortar.pattern.radius + 0.5 + between(-20, 30) / 1000];
    const models = [armed(mortar), blue('b', 18 + span * Math.cos(angle), 10 + span * Math.sin(angle))];
    const action = { type: 'attack', actor: 'a', point: { x: 18, y: 9 } };
    // It drifts 1", to (18, 10).
    const request = { board: { models }, action, dice: { faces: [1, 2, 90] } };
    const { steps } = (await post('/v1/dark-age/resolve', request)).body;
    const isCovered = steps.find(({ type }) => type === 'template').covers.includes('b');
    const circles = (await draw(request)).match(/<circle [^>]*>/g);
    const [disc, base] = ['data-mark="template"', 'data-model="b"'].map((mark) =>
      /cx="(.*?)" cy="(.*?)" r="(.*?)"/
        .exec(circles.find((circle) => circle.includes(mark)))
        .slice(1)
        .map(Number),
    );
    const gap = Math.hypot(disc[0] - base[0], disc[1] - base[1]) - disc[2] - base[2];
    if (isCovered) expect(gap).toBeLessThan(0.0052);
    else expect(gap).toBeGreaterThan(0.0048);
    verdicts.add(isCovered);
  });
  expect(verdicts.size).toBe(2);
});

it('draws a charger at the end of its path, even while the ruling is pending', async () => {
  const svg = await draw({ ...charge, dice: { faces: [] } });
  const [, x, y] = svg.match(/data-mark="path" points="10,8 ([\d.]+),([\d.]+)"/);
  expect(svg).toContain(`data-model="scrapper" cx="${x}" cy="${y}"`);
});

it('draws an illegal shot with the reason, in the language asked for', async () => {
  const svg = await draw(
    { ...battle, action: { type: 'attack', actor: 'rifleman5', target: 'brute2', weapon: 'rifle' } },
    '?lang=ru',
  );
  expect(svg).toContain('data-mark="line-of-fire"');
  expect(svg).toContain('на пути pumphouse');
});

it('shows counters, and lists a reserve rather than drawing it', async () => {
  const [gunner, { x: _x, y: _y, ...brute }] = shot.board.models;
  const svg = await draw({
    board: { models: [{ ...gunner, state: { morale: 'panic', counters: { entangle: 2 } } }, brute] },
  });
  expect(svg).toContain('>Panic, Entangle ×2</text>');
  expect(svg).toContain('In reserve: Brute.');
  expect(svg).not.toContain('data-model="brute"');
});

it('draws an empty table', async () => {
  expect(await draw({ board: { models: [] } })).not.toMatch(/NaN|Infinity/);
});

it("keeps a caller's markup as text", async () => {
  const markup = JSON.stringify('"><script>&\uffff');
  const svg = await draw(JSON.stringify(shot).replace(/"(Brute|brute|fence|blue)"/g, markup));
  expect(svg).not.toMatch(/<script|\uffff|&(?!amp;|lt;|gt;|quot;|#39;)/);
  expect(svg).toContain('&quot;&gt;&lt;script&gt;&amp;');
});
