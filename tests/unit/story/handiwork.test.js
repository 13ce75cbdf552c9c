import { describe, expect, test } from 'vitest';
import { centerOf, gapBetween, sidesOf } from '../../../tools/bench/stories/geometry.ts';
import { story, watch } from './watch.js';

const [X, Y] = [0, 1];

/** The figures of one thing, and where each of them ends. */
async function endsOf(prompt, thing) {
  const { shot, screenplay } = await story(prompt);
  return shot.figures
    .filter(({ role }) => screenplay.cast[role].thing === thing)
    .map((figure) => figure.cues.findLast(({ kind }) => kind === 'move')?.place ?? figure);
}

const stuffsIn = async (prompt) => (await story(prompt)).shot.puffs.map(({ stuff }) => stuff);

describe('parting', () => {
  test.each([
    ['a woman cuts an apple in half, and then waves', 'apple'],
    ['a boy snaps a stick, and then waves', 'stick'],
  ])('%s, which leaves pieces', async (prompt, thing) => {
    const pieces = (await endsOf(prompt, thing)).filter(({ scale }) => scale > 0);
    expect(pieces.length).toBeGreaterThan(1);
  });

  test('a root comes out of the earth', async () => {
    expect(await stuffsIn('a farmer pulls a carrot out of the ground, and then waves')).toContain('earth');
  });

  test('only laundry brings a shirt to fold', async () => {
    const { things } = await watch('a girl folds an envelope, and then waves');
    expect(things).not.toContain('shirt');
  });

  test('a snap with nothing before it and nothing to snap is filmed', async () => {
    const { things } = await watch('a person is finger snapping');
    expect(things).toContain('person');
  });
});

describe('cords', () => {
  test('a lasso is a line to what it catches, which can then be pulled in', async () => {
    const { things, before, after } = await watch('a cowboy lassoes a cow, and then pulls it');
    expect(things).toContain('hanging line');
    expect(gapBetween(after('cow'), after('cowboy'))).toBeLessThan(
      gapBetween(before('cow'), before('cowboy')),
    );
  });

  test('a rod is cast at a lake', async () => {
    const { shot } = await story('a man casts a fishing rod, and then reels in a fish');
    expect(shot.world).toBe('lake');
  });
});

describe('streams and swarms', () => {
  test('a spray is a stream', async () => {
    expect(await stuffsIn('an elephant sprays water at a boy, and then walks away')).toContain('stream');
  });

  test('a cloud rains on what is under it', async () => {
    const prompt = 'a cloud drifts over a flower, and then rains';
    const { after } = await watch(prompt);
    expect(await stuffsIn(prompt)).toContain('water');
    expect(centerOf(after('cloud'))[Y]).toBeGreaterThan(centerOf(after('flower'))[Y]);
    expect(centerOf(after('flower'))[X]).toBeGreaterThan(after('cloud').min[X]);
    expect(centerOf(after('flower'))[X]).toBeLessThan(after('cloud').max[X]);
  });

  test('one thing turns into many', async () => {
    const birds = await endsOf('a statue shakes, and then turns into a flock of birds', 'bird');
    expect(birds.length).toBeGreaterThan(4);
  });
});

describe('feet and hands', () => {
  test('a shoe goes on each foot', async () => {
    const shoes = await endsOf('a boy puts on sandals, and then runs', 'sandal');
    expect(shoes.flatMap(({ mount }) => mount?.bone ?? []).toSorted()).toEqual(['shinL', 'shinR']);
  });

  test('and a pair of them is worn on the ground', async () => {
    const { before } = await watch('a boy takes off his shoes, and then waves');
    expect(before('shoes').min[Y]).toBeCloseTo(0, 1);
  });

  test('whoever rolls away on a board stays on it', async () => {
    const { after } = await story('a boy steps on a skateboard, and then rolls away');
    expect(after(1, 'boy').mount).toBeDefined();
  });

  test('a bird lands on a hand, and not on the head', async () => {
    const { after } = await watch('a parrot flies to a pirate, and then lands on his hand');
    expect(after('parrot').max[Y]).toBeLessThan(after('pirate').max[Y]);
    expect(after('parrot').min[Y]).toBeGreaterThan(1);
  });

  test('a pen that was dipped writes from the same hand', async () => {
    const { after } = await story('a pen is dipped into ink, and then writes on paper');
    expect(after(1, 'pen').mount.bone).toBe('handR');
  });

  test('a book that opens to a page opens', async () => {
    const { figureOf } = await story('a book falls off a shelf, and then opens to a page');
    expect(figureOf('book').cues.map(({ motion }) => motion)).toContain('open');
  });
});

describe('contraptions', () => {
  test('a press flattens what stands in it', async () => {
    const { before, after } = await watch('a hydraulic press crushes a can, and then rises');
    expect(gapBetween(before('tin-can'), before('hydraulic-press'))).toBe(0);
    expect(sidesOf(after('tin-can'))[Y]).toBeLessThan(sidesOf(before('tin-can'))[Y] / 2);
  });

  test('a padlock that pops is open, and still there', async () => {
    const { after } = await watch('a padlock shakes, and then pops');
    expect(after('padlock')).toBeDefined();
  });

  test('a stamp stays on its envelope', async () => {
    const { shot, figureOf, after } = await story('a man sticks a stamp on an envelope, and then waves');
    expect(shot.figures[after(1, 'postage stamp').mount.figure]).toBe(figureOf('envelope'));
  });

  test('a wrung towel drips', async () => {
    expect(await stuffsIn('a woman wrings a towel, and then waves')).toContain('water');
  });
});
