import { describe, expect, test } from 'vitest';
import { centerOf, gapBetween, sidesOf } from '../../../tools/bench/stories/geometry.ts';
import { Viewing } from '../../../tools/bench/stories/viewing.ts';
import { story, watch } from './watch.js';

const [X, Y] = [0, 1];

describe('a beat takes its sense from those around it', () => {
  test('an animal drinks from what it has gone to', async () => {
    const { things } = await watch('a goat walks to a bucket, and then drinks');
    expect(things).not.toContain('puddle');
  });

  test('what is dragged off a bed later starts on it', async () => {
    const { before } = await watch('a dog grips a blanket, and then drags it off the bed');
    expect(before('blanket').min[Y]).toBeGreaterThan(0.5);
  });

  test('a hamster that has climbed into its wheel runs in it', async () => {
    const { after } = await watch('a hamster climbs into its wheel, and then runs');
    expect(gapBetween(after('hamster'), after('hamster-wheel'))).toBe(0);
  });

  test('a barbell that is pressed goes overhead', async () => {
    const { during } = await watch('a man grips a barbell, presses it, and then waves');
    expect(during(1, 0.5)('barbell').min[Y]).toBeGreaterThan(1);
  });

  test('what drives out was inside', async () => {
    const { before, after } = await watch('a barn opens, and then a tractor drives out');
    expect(before('tractor')).toBeUndefined();
    expect(after('tractor')).toBeDefined();
  });

  test('what melts after sliding about in a pan is still in the pan', async () => {
    const { after } = await watch('butter drops into a pan, slides around, and then melts');
    expect(gapBetween(after('butter'), after('frying-pan'))).toBe(0);
  });

  test('skis that are put on are stood on', async () => {
    const { shot, figureOf, after } = await story('a girl puts on skis, and then waves');
    expect(shot.figures[after(1, 'girl').mount.figure]).toBe(figureOf('skis'));
  });

  test('a rider lands with its board', async () => {
    const { after } = await watch('a boy rides a skateboard up a ramp, spins in the air, and then lands');
    expect(gapBetween(after('boy'), after('skateboard'))).toBe(0);
  });

  test('a car that turns over stays so', async () => {
    const { after } = await story('a car hits a rock, and then turns over');
    expect(after(1, 'car').tilt).toEqual([0, 180]);
  });

  test('pieces that fly back are whole again', async () => {
    const { during, after, before } = await watch('a vase shatters, and then the pieces fly back together');
    expect(sidesOf(during(0, 1)('vase'))[Y]).toBeLessThan(sidesOf(before('vase'))[Y] * 0.8);
    expect(sidesOf(after('vase'))[Y]).toBeCloseTo(sidesOf(before('vase'))[Y], 1);
  });

  test('a firework goes up before it bursts', async () => {
    const { after } = await story('a girl lights a firework, and then it explodes');
    expect(after(1, 'firecracker')).toMatchObject({ scale: 0, aloft: true });
  });

  test('what wraps itself round somebody goes where they go', async () => {
    const { after } = await watch('a ribbon wraps around the legs of a dog, and then the dog runs to a tree');
    expect(gapBetween(after('ribbon'), after('dog'))).toBe(0);
  });

  test('cups are stacked on each other, and not on their steam', async () => {
    const viewing = await Viewing.of('a woman stacks two cups, and then waves');
    const [low, high] = viewing
      .at(viewing.end)
      .filter(({ thing }) => thing === 'cup')
      .map(({ box }) => box)
      .sort((a, b) => a.min[Y] - b.min[Y]);
    expect(high.min[Y]).toBeGreaterThan(low.min[Y]);
    expect(high.min[Y]).toBeLessThan(low.max[Y] - sidesOf(low)[Y] * 0.1);
  });
});

describe('two who do one thing while they do another', () => {
  test('are on the seat from first to last', async () => {
    const { before, after } = await watch('A man and a woman are reading a book while sitting on a couch.');
    for (const at of [before, after])
      for (const id of ['man', 'woman']) expect(gapBetween(at(id), at('couch'))).toBe(0);
    expect(centerOf(after('man'))[X]).toBeCloseTo(centerOf(before('man'))[X], 0);
  });

  test('keep hold of what they carry', async () => {
    const { during } = await watch('A man and a woman shake hands while holding a briefcase.');
    expect(gapBetween(during(0, 0.8)('briefcase'), during(0, 0.8)('man'))).toBe(0);
    expect(gapBetween(during(0, 0.8)('man'), during(0, 0.8)('woman'))).toBe(0);
  });
});

test('a ball that is thrown at somebody is not caught, as one that is thrown to them is', async () => {
  async function isCaught(link) {
    const { shot, figureOf, movesOf } = await story(`a girl throws a ball ${link} a man`);
    return movesOf('ball').some(({ place }) => shot.figures[place.mount?.figure] === figureOf('man'));
  }
  expect([await isCaught('at'), await isCaught('to')]).toEqual([false, true]);
});

test('a lamp that turns itself off beside a cake is filmed', async () => {
  const { things } = await watch('a lamp stands by a cake, and then turns itself off');
  expect(things).toContain('lamp');
});
