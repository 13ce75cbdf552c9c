import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { THING_WORDS } from '../../../src/library/generated/catalog.ts';
import { ACTING_AREA } from '../../../src/screenplay/limits.ts';
import { solidOf, touches } from './geometry.js';
import { mounts, shotOf } from './reading.js';

const MOMENTS = [0, 0.13, 0.31, 0.5, 0.62, 0.87];
const RUNS = { seed: 3, numRuns: 100 };

// "Painting" and "camera" can be about the film itself.
const names = Object.keys(THING_WORDS).filter((name) => !['painting', 'camera'].includes(name));
const things = (minLength, maxLength) => fc.uniqueArray(fc.constantFrom(...names), { minLength, maxLength });

async function expectClearAndOnStage({ figures }, label) {
  const { centerZ, halfWidth, halfDepth } = ACTING_AREA;
  const standing = figures.filter((figure) => !figure.mount);
  for (const moment of figures.some((figure) => figure.path) ? MOMENTS : [0]) {
    const solids = await Promise.all(standing.map((figure) => solidOf(figure, moment)));
    solids.forEach((solid, index) => {
      expect(
        solids.slice(0, index).some((other) => touches(solid, other)),
        label,
      ).toBe(false);
      const reach = standing[index].path ? 1.15 : 1.01;
      expect(Math.max(...solid.x.map(Math.abs)), label).toBeLessThan(halfWidth * reach);
      expect(Math.max(...solid.z.map((z) => Math.abs(z - centerZ))), label).toBeLessThan(halfDepth * reach);
    });
  }
}

describe('any things', () => {
  test.each([
    ['to the left of', (a, b) => a.x[1] < b.x[0]],
    ['on the right of', (a, b) => a.x[0] > b.x[1]],
    ['above', (a, b) => a.y[0] > b.y[1]],
    ['behind', (a, b) => a.z[1] < b.z[0]],
    ['in front of', (a, b) => a.z[0] > b.z[1]],
  ])('stay %s each other', async (relation, holds) => {
    const property = fc.asyncProperty(things(2, 2), async ([first, second]) => {
      const shot = await shotOf(`in the desert, a ${first} running ${relation} a ${second}`);
      const [a, b] = [shot.figure(first), shot.figure(second)];
      expect(a.path ?? b.path).toBeUndefined();
      expect(holds(await solidOf(a), await solidOf(b))).toBe(true);
    });
    await fc.assert(property, { ...RUNS, numRuns: 40 });
  });

  test('stand or travel clear of each other, on the floor and within the acting area', async () => {
    const counts = fc.array(fc.constantFrom(1, 1, 1, 2, 3, 7, 20), { minLength: 5, maxLength: 5 });
    const verbs = fc.array(fc.constantFrom('', '', ' walking', ' running', ' spinning', ' fighting'), {
      minLength: 5,
      maxLength: 5,
    });
    const property = fc.asyncProperty(things(1, 5), counts, verbs, async (cast, count, verb) => {
      const prompt = `in the desert. ${cast.map((name, at) => `${count[at]} ${name}${verb[at]}`).join('. ')}`;
      const shot = await shotOf(prompt);
      expect(shot.figures.every(({ position, mount }) => mount || position[1] >= 0)).toBe(true);
      await expectClearAndOnStage(shot, prompt);
    });
    await fc.assert(property, RUNS);
  });
});

test.each([
  '50 people, 50 robots, 50 sheep and 50 penguins',
  '50 horses running',
  'three foxes chasing a robot',
  'five dogs run around a house',
  '12 cars and a robot',
  '5 phones running. 5 giant moons chasing 7 tiny helmets',
  '20 turtles walking. 20 scissors running around a giant ship',
  'a crowd running',
])('nobody collides in "%s"', async (prompt) => expectClearAndOnStage(await shotOf(prompt), prompt));

test('sizes are compressed, and size words count', async () => {
  const heights = async (prompt) =>
    Promise.all(
      (await shotOf(prompt)).figures.map(async (figure) => [figure.thing, (await solidOf(figure)).y[1]]),
    ).then(Object.fromEntries);
  const usual = await heights('a mouse and an elephant');
  expect(usual.mouse / usual.elephant).toBeGreaterThan(0.25);
  expect(usual.mouse).toBeLessThan(usual.elephant);
  const upset = await heights('a giant mouse and an elephant');
  expect(upset.mouse).toBeGreaterThan(upset.elephant);
  expect((await heights('an apple')).apple).toBeGreaterThan(3);
});

test('the chased lead and the chasers follow on the same circuit', async () => {
  const { figure } = await shotOf('a mouse chased by a cat');
  const [mouse, cat] = [figure('mouse').path, figure('cat').path];
  expect(mouse.radii).toEqual(cat.radii);
  expect((mouse.offset - cat.offset + 1) % 1).toBeLessThan(0.5);
});

test('what is on a table rests on its top, and what is under it is lower', async () => {
  const on = await shotOf('an apple on a table');
  expect(on.figure('apple').position[1]).toBeCloseTo((await solidOf(on.figure('dining table'))).y[1], 0);
  const under = await shotOf('a cat under a table');
  expect((await solidOf(under.figure('cat'))).y[1]).toBeLessThan(
    (await solidOf(under.figure('dining table'))).y[1],
  );
});

mounts('in "%s" the %s is carried by the %s', [
  ['a knight riding a horse', 'knight', 'horse'],
  ['a cat in a hat', 'hat', 'cat'],
  ['a hat on a cat', 'hat', 'cat'],
  ['a man eating a burger', 'burger', 'man'],
  ['a woman with an umbrella', 'umbrella', 'woman'],
  ['a bowl of apples', 'apple', 'bowl'],
  ['a dog with a cat on its back', 'cat', 'dog'],
  ['a robot driving a car', 'robot', 'car'],
]);

test.each([
  ['a dragon', 'fly', 1],
  ['a flying pig', 'fly', 1],
  ['a dog that is not running', 'idle', 0],
  ['a cat waves hello', 'wave', 0],

  ['a bus running', 'drive', 0],
  ['a shark in the ocean', 'swim', -1],
  ['a shark underwater', 'swim', 1],
  ['a dog running in the ocean', 'swim', -1],
])('in "%s" the action is %s, at a height of sign %i', async (prompt, action, height) => {
  const [figure] = (await shotOf(prompt)).figures;
  expect([figure.action, Math.sign(figure.position[1])]).toEqual([action, height]);
});

test.each([
  ['a golden dragon', 'gold'],
  ['a glass horse', 'glass'],
  ['a castle made of ice', 'ice'],
  ['a statue of a lion', 'stone'],
  ['a robot dog', 'metal'],
])('"%s" is finished in %s', async (prompt, finish) =>
  expect((await shotOf(prompt)).figures).toMatchObject([{ finish }]),
);

test.each([
  ['a man wearing sunglasses, a piano and a bus', ['sunglasses']],
  ['a police officer, a man riding a bicycle', ['man']],
  ['an apple and a man wearing a hat and a scarf', ['hat', 'scarf']],
])('in the list "%s" only %j is carried', async (prompt, carried) => {
  const { figures } = await shotOf(prompt);
  expect(figures.filter(({ mount }) => mount).map(({ thing }) => thing)).toEqual(carried);
});

test('two who fight face each other', async () => {
  const [left, right] = (await shotOf('two knights fighting')).figures.sort(
    (a, b) => a.position[0] - b.position[0],
  );
  expect([Math.sign(left.yaw), Math.sign(right.yaw)]).toEqual([1, -1]);
});

test('whoever sits and eats does both', async () => {
  const [figure] = (await shotOf('a man sitting and eating')).figures;
  expect([figure.action, figure.also]).toEqual(['sit', 'eat']);
});
