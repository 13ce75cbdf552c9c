import { describe, expect, test } from 'vitest';
import { produce } from '../../../src/library/kit.ts';
import { ANTICS } from '../../../src/library/verbs/antics.ts';
import { VERBS } from '../../../src/library/verbs/index.ts';
import { direct } from '../../../src/studio/direct.ts';
import { story } from './watch.js';

const [X, Y] = [0, 1];

describe('an animal’s own body', () => {
  test('every antic is a verb, and every verb that is only an antic has one', () => {
    expect(Object.keys(ANTICS).filter((does) => !VERBS.has(does))).toEqual([]);
    const lacking = [...VERBS].filter(([does, { family }]) => family === 'antics' && !ANTICS[does]);
    expect(lacking).toEqual([]);
  });

  test.each([
    ['a rabbit sits and then perks up her long ears', 'rabbit', 'antic ears'],
    ['a swan walks and then spreads its wings', 'swan', 'antic wings'],
    ['a wolf climbs onto a rock and then lifts its head', 'wolf', 'antic head up'],
    ['a cat jumps on a bed and then sniffs a vase', 'cat', 'antic sniff'],
    ['a flower opens and then sways', 'flower', 'antic sway'],
  ])('%s', async (prompt, thing, antic) => {
    const { screenplay, posesOf } = await story(prompt);
    expect(posesOf(thing)).toContain(antic);
    expect(screenplay.skipped).toEqual([]);
    const { kit } = await produce(screenplay);
    expect(Object.values(kit.things).some(({ motions }) => motions[antic])).toBe(true);
  });

  test('a clip with no antic has none in its kit', async () => {
    const { kit } = await produce(await direct('a dog runs to a ball and then sits'));
    const names = Object.values(kit.things).flatMap(({ motions }) => Object.keys(motions));
    expect(names.filter((name) => name.startsWith('antic'))).toEqual([]);
  });

  test('food has no feelings about being eaten', async () => {
    const { posesOf } = await story('a rabbit hops and then eats a carrot');
    expect(posesOf('carrot')).not.toContain('scared');
  });
});

test('a whale starts under the surface, comes up, and goes under again', async () => {
  const { shot, figureOf, after } = await story('a whale surfaces, spouts, and then dives');
  const depths = [figureOf('whale'), after(0, 'whale'), after(2, 'whale')].map(({ position }) => position[Y]);
  expect(shot.world).toBe('ocean');
  expect(depths[1]).toBeGreaterThan(Math.max(depths[0], depths[2]));
});

test('a hole is there only between being dug and being filled in', async () => {
  const { figureOf, after } = await story(
    'a squirrel digs a hole, drops an acorn in it, and then covers it up',
  );
  const scales = [figureOf('hole'), after(0, 'hole'), after(2, 'hole'), after(2, 'nut')];
  expect(scales.map(({ scale }) => scale > 0)).toEqual([false, true, false, false]);
});

describe('a journey that is told in several beats', () => {
  test('a plane is still in the air when it has descended, and on the ground when it has landed', async () => {
    const { after } = await story('an airplane descends, touches down, and then stops');
    expect([0, 1].map((beat) => Boolean(after(beat, 'airplane').aloft))).toEqual([true, false]);
  });

  test('a glass is on the table until it hits the floor', async () => {
    const { after } = await story('a glass slides off a table, hits the floor, and then shatters');
    expect([0, 1].map((beat) => after(beat, 'drinking glass').position[Y] > 0)).toEqual([true, false]);
  });

  test('a ball never backs away from what it is about to hit, and bounces back from it', async () => {
    const { figureOf, movesOf, after } = await story(
      'a ball rolls toward a chair, hits it, and then bounces back',
    );
    const xs = [figureOf('ball'), ...movesOf('ball').map(({ place }) => place)].map(
      ({ position }) => position[X],
    );
    const outward = xs.slice(0, xs.indexOf(Math.max(...xs)) + 1);
    expect(outward).toEqual(outward.toSorted((a, b) => a - b));
    expect(after(2, 'ball').position[X]).toBeLessThan(after(1, 'ball').position[X]);
  });

  test('a train is out of sight in its tunnel', async () => {
    const { after } = await story('a train enters a tunnel and then comes out');
    expect([0, 1].map((beat) => after(beat, 'train').scale > 0)).toEqual([false, true]);
  });
});

test('a machine pours without falling over, and a vase leaves a puddle', async () => {
  const machine = await story('a coffee machine turns on and then pours into a cup');
  expect(machine.movesOf('coffee maker').filter(({ place }) => place.tilt)).toEqual([]);
  const { figureOf, after } = await story('a vase tips over and then spills');
  expect([figureOf('puddle').scale > 0, after(1, 'puddle').scale > 0]).toEqual([false, true]);
});
