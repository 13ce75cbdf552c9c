import { describe, expect, test } from 'vitest';
import { EFFECT_FILES, THING_FILES, WORLD_FILES } from '../../../src/library/generated/files.ts';
import common from '../../../src/library/motions/common.ts';
import { seek, setOf, verticesOf } from './support.js';

const ONE_OF_EACH_PLAN = ['robot', 'dragon', 'fox', 'bird', 'fish', 'car', 'rocket'];
const INSTANT = 1e-7;

const isNoFlame = ({ part, bone }) => bone === 0 || !(part.glow >= 1);

/** How far any vertex is from the nearest one of another pose; turning a wheel by a spoke changes nothing. */
function gapBetween(before, after) {
  const moved = before.filter((point, index) => point.distanceTo(after[index]) > 0.01);
  return Math.max(0, ...moved.map((point) => Math.min(...after.map((other) => other.distanceTo(point)))));
}

function seamOf(set, actor) {
  const [last, first] = [1 - INSTANT, INSTANT].map((progress) => {
    set.company.pose(progress, false);
    return verticesOf(set, actor);
  });
  return gapBetween(last, first);
}

describe.each(ONE_OF_EACH_PLAN)('every action of the %s', (thing) => {
  const figures = Object.keys(common).map((action) => ({ action }));

  test('leads from the last frame into the first', async () => {
    const set = await setOf({ thing, figures });
    const jumpy = set.company.cast.filter((actor) => seamOf(set, actor) > 0.02);
    expect(jumpy.map(({ mark }) => mark.action)).toEqual([]);
  });

  test('stays out of the floor', async () => {
    const set = await setOf({ thing, figures });
    const sunk = new Set();
    for (const progress of [0.07, 0.31, 0.58, 0.83]) {
      set.company.pose(progress, false);
      for (const actor of set.company.cast) {
        if (verticesOf(set, actor, isNoFlame).some(({ y }) => y < -0.15)) sunk.add(actor.mark.action);
      }
    }
    expect([...sunk]).toEqual([]);
  });
});

test('every thing is made of real numbers, reaches the floor and loops', async () => {
  const faults = [];
  for (const thing of Object.keys(THING_FILES)) {
    const set = await setOf({ thing, figures: [{}] });
    const [actor] = set.company.cast;
    const seam = seamOf(set, actor);
    const lowest = verticesOf(set, actor).reduce((low, { y }) => Math.min(low, y), Infinity);
    if (!(seam < 0.12 && lowest < 0.25 && actor.troupe.baked.mesh.positions.every(Number.isFinite)))
      faults.push({ thing, seam, lowest });
  }
  expect(faults).toEqual([]);
});

test.each(Object.keys(WORLD_FILES))('the scenery of %s loops', async (world) => {
  const set = await setOf({ world, effects: Object.keys(EFFECT_FILES) });
  const jumpy = set.company.troupes.filter(({ actors: [actor] }) => seamOf(set, actor) > 0.12);
  expect(jumpy.map(({ name }) => name)).toEqual([]);
});

test('a pose depends on the time alone, not on what was drawn before', async () => {
  const path = { kind: 'circuit', radii: [4, 2], laps: 1, offset: 0 };
  const [used, fresh] = await Promise.all(
    [0, 1].map(() => setOf({ thing: 'fox', figures: [{ action: 'run', path }] })),
  );
  for (const progress of [0.9, 0.1, 0.6]) seek(used, progress, progress * 3);
  for (const set of [used, fresh]) seek(set, 0.4);
  expect(used.company.poses.texture.image.data).toEqual(fresh.company.poses.texture.image.data);
  expect(used.camera.viewProjection).toEqual(fresh.camera.viewProjection);
});

test('lightning flashes at most three times a second, and not at all when calm', async () => {
  const { company } = await setOf({ effects: ['lightning'] });
  const flashesIn = (calm) => {
    const lit = Array.from(
      { length: 300 },
      (_, step) => (company.pose(step / 300, calm), company.flash > 0.5),
    );
    return lit.filter((isLit, step) => isLit && !lit.at(step - 1)).length;
  };
  expect(flashesIn(false)).toBeGreaterThan(4);
  expect(flashesIn(false) / 5).toBeLessThanOrEqual(3);
  expect(flashesIn(true)).toBe(0);
});
