import { expect, test } from 'vitest';
import { direct } from '../../../src/director.ts';
import { TALL, WIDE } from '../../../tools/bench/stories/viewing.ts';
import { film } from './scripts.js';

test.each([
  ['knight', 'bicycle'],
  ['bear', 'scooter'],
  ['girl', 'horse'],
])('a %s on a %s is a third of the frame, and the mount is in it', async (rider, mount) => {
  const { viewing, screenplay } = await film(
    [rider, mount, 'tree'],
    [{ who: rider, does: 'ride', what: mount, to: 'tree' }],
  );
  const [{ from, to }] = screenplay.timeline;
  const rectOf = (id, size) => viewing.find(id, from + (to - from) * 0.7, size).rect;
  expect(rectOf(rider, WIDE).height).toBeGreaterThan(1 / 3);
  expect(rectOf(rider, TALL).height).toBeGreaterThan(1 / 3);
  expect(rectOf(rider, WIDE).y).toBeGreaterThan(0);
  expect(rectOf(mount, WIDE).y + rectOf(mount, WIDE).height).toBeLessThan(1);
});

test.each([
  ['a dragon breathes fire on a knight', 'castle'],
  ['a robot kicks a planet', 'space'],
  ['a shark chases a surfer', 'ocean'],
  ['a ufo abducts a cow', 'farm'],
])('%s, in the world %s', async (prompt, world) => {
  expect((await direct(prompt)).shots[0].world).toBe(world);
});

test('a fright is a story', async () => {
  expect((await direct('a mouse scares an elephant')).shots[0].cuts).toBeDefined();
});

test('two of a kind are seldom twins', async () => {
  const seeds = Array.from({ length: 40 }, (_, seed) => seed);
  const casts = await Promise.all(seeds.map(async (seed) => (await direct('two kids', { seed })).cast));
  const twins = casts.filter(([{ variant }]) =>
    ['hair', 'hairColor'].every((feature) => variant.look[feature] === variant.others[0][feature]),
  );
  expect(twins).toEqual([]);
});

test("a cake's candles are its own", async () => {
  const { before } = await film(
    ['girl', 'cake', 'candle'],
    [{ who: 'girl', does: 'blow out', what: 'candle' }],
    {
      start: [{ who: 'candle', is: 'on', what: 'cake' }],
    },
  );
  expect(before('cake')).toBeDefined();
  expect(before('candle')).toBeUndefined();
});

test('whoever comes on for the next beat does not pull the camera off this one', async () => {
  const { timeline, shots, cast } = await direct(
    'The first pig built a tent. The second pig built a hut. The third pig built a house. A wolf came to the tent.',
  );
  const { box } = shots[0].cuts.findLast(({ at }) => at < timeline.at(-2).to - 0.5);
  const wolf = shots[0].figures.find(({ role }) => cast[role].thing === 'wolf');
  const entrance = wolf.cues.find(({ kind }) => kind === 'move').place.position;
  expect(entrance[0]).toBeLessThan(box.min[0]);
});
