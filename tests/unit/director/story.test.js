import { expect, test } from 'vitest';
import { direct } from '../../../src/director/direct.ts';
import { shotOf } from './reading.js';

test('each shot is as long as its own words make it', async () => {
  const { shots, frames } = await direct('a rocket lands on the moon, and then an alien dances');
  expect(shots.map((shot) => shot.frames)).toEqual([210, 165]);
  expect(frames).toBe(375);
  expect(shots.map((shot) => shot.effects)).toEqual([[], ['dance orbs']]);
});

test('a shot stays in the last place and light unless it names its own', async () => {
  const { shots, world } = await direct(
    'a cat on a beach at night, then a fish, then a cat in the desert at dawn',
  );
  expect(world).toBe('beach');
  expect(shots.map((shot) => [shot.world, shot.hour].join())).toEqual([
    'beach,night',
    'beach,night',
    'desert,dawn',
  ]);
});

test('the cast keeps its role, look and clothes', async () => {
  const prompt = 'two blue robots wearing hats walk, then they sleep, then the robots dance';
  const { cast } = await direct(prompt);
  expect(cast).toMatchObject([{ thing: 'robot', count: 2, color: 'blue' }, { thing: 'hat' }]);
  const [first, ...later] = await Promise.all([0, 1, 2].map((index) => shotOf(prompt, index)));
  expect(later.map((shot) => shot.figure('robot').action)).toEqual(['sleep', 'dance']);
  for (const { figures } of later) {
    expect(figures.map(({ role, tint }) => [role, tint])).toEqual(
      first.figures.map(({ role, tint }) => [role, tint]),
    );
  }
});

test('a thing in another colour is somebody else', async () => {
  expect((await direct('a red cat, then a blue cat')).cast.map((role) => role.color)).toEqual([
    'red',
    'blue',
  ]);
});

test('the fourth shot takes whatever is left', async () => {
  const prompt = 'a cat then a dog then a pig then a cow then a hen';
  expect((await direct(prompt)).shots).toHaveLength(4);
  expect((await shotOf(prompt, 3)).figures).toHaveLength(2);
});

test.each(['back then a cat ruled', 'a cat, and then', 'then then then'])(
  '"%s" is one shot',
  async (prompt) => {
    expect((await direct(prompt)).shots).toHaveLength(1);
  },
);
