import { describe, expect, test } from 'vitest';
import { centerOf, gapBetween } from '../../../tools/bench/stories/geometry.ts';
import { film } from './scripts.js';

const [X, Y] = [0, 1];

describe('where things start, going by what happens later', () => {
  test('a bird that later flies off a fence starts on it', async () => {
    const beats = [
      { who: 'crow', does: 'sing' },
      { who: 'crow', does: 'fly', from: 'fence', where: 'off' },
    ];
    const { before } = await film(['crow', 'fence'], beats);
    expect(before('crow').min[Y]).toBeGreaterThan(1);
  });

  test('what a cat pushes after jumping on a desk was on the desk, and falls', async () => {
    const beats = [
      { who: 'cat', does: 'jump', to: 'desk', where: 'onto' },
      { who: 'cat', does: 'push', what: 'cup' },
    ];
    const { before, after } = await film(['cat', 'desk', 'cup'], beats);
    expect(before('cup').min[Y]).toBeGreaterThan(0.8);
    expect(after('cup').min[Y]).toBeLessThan(0.1);
  });

  test('what comes out is not seen until then, and comes from what was opened', async () => {
    const beats = [
      { who: 'girl', does: 'open', what: 'wardrobe' },
      { who: 'pig', does: 'come out' },
    ];
    const { before, during, after } = await film(['girl', 'wardrobe', 'pig'], beats);
    expect(before('pig')).toBeUndefined();
    expect(gapBetween(during(1, 0.25)('pig'), after('wardrobe'))).toBe(0);
    expect(after('pig').min[Y]).toBeLessThan(0.1);
  });

  test('what grows after the planting comes up in the hole', async () => {
    const beats = [
      { who: 'boy', does: 'bury', what: 'nut', to: 'hole' },
      { who: 'tree', does: 'grow' },
    ];
    const { before, after } = await film(['boy', 'nut', 'hole', 'tree'], beats);
    expect(before('tree')).toBeUndefined();
    expect(Math.abs(centerOf(after('tree'))[X] - centerOf(after('hole'))[X])).toBeLessThan(1);
  });

  test('what is drawn is not there until it is, unless it is drawn on', async () => {
    const drawn = (what) => film(['girl', what], [{ who: 'girl', does: 'draw', what }]);
    const [house, paper] = [await drawn('house'), await drawn('paper')];
    expect([house.before('house'), house.after('house')].map(Boolean)).toEqual([false, true]);
    expect(paper.before('paper')).toBeDefined();
  });
});

describe('things that act', () => {
  test('a machine stays put while it takes one thing in and gives another out', async () => {
    const beats = [
      { who: 'oven', does: 'take', what: 'dough' },
      { who: 'oven', does: 'give', what: 'pie' },
    ];
    const { before, after } = await film(['oven', 'dough', 'pie'], beats);
    expect(centerOf(after('oven'))[X]).toBeCloseTo(centerOf(before('oven'))[X], 0);
    expect([before('pie'), after('pie')].map(Boolean)).toEqual([false, true]);
  });

  test('a car that reverses goes the way that it is not facing, and one that leaves does not turn', async () => {
    const moved = async (beat) => {
      const { before, after, screenplay } = await film(['car'], [{ who: 'car', ...beat }], {
        start: [{ who: 'car', is: 'foreground' }],
      });
      return (centerOf(after('car'))[X] - centerOf(before('car'))[X]) * screenplay.shots[0].figures[0].yaw;
    };
    expect(await moved({ does: 'reverse' })).toBeLessThan(0);
    expect(await moved({ does: 'leave' })).toBeGreaterThan(0);
  });

  test('things are stacked one on another, and all come down when the stack is knocked over', async () => {
    const cast = ['boy', { id: 'boxes', thing: 'cube', count: 3 }];
    const stack = { who: 'boy', does: 'stack', what: 'boxes' };
    const heightsAfter = async (...beats) => {
      const { shots } = (await film(cast, beats)).screenplay;
      return shots[0].figures
        .slice(1)
        .map((figure) => (figure.cues.findLast(({ place }) => place)?.place ?? figure).position[Y]);
    };
    expect(new Set(await heightsAfter(stack)).size).toBe(3);
    expect(await heightsAfter(stack, { who: 'boy', does: 'knock over', what: 'boxes' })).toEqual([0, 0, 0]);
  });

  test('a basketball is shot at a hoop', async () => {
    const { screenplay } = await film(
      ['girl', 'basketball'],
      [{ who: 'girl', does: 'shoot', what: 'basketball' }],
    );
    expect(screenplay.cast.map(({ thing }) => thing)).toContain('basketball hoop');
  });
});
