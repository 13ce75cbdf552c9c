import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { THING_WORDS, WORLD_WORDS } from '../../../src/library/generated/catalog.ts';
import { loadThing } from '../../../src/library/load.ts';
import { boundsOf } from '../../../src/library/measure.ts';
import { MOTIONS } from '../../../src/library/motions/index.ts';
import { HOPPING } from '../../../src/library/motions/manners.ts';
import { Skeleton } from '../../../src/stage/rig/skeleton.ts';

const everything = await Promise.all(
  Object.keys(THING_WORDS).map(async (name) => {
    const thing = await loadThing(name);
    return { ...thing, name, motions: { ...MOTIONS[thing.plan], ...thing.motions } };
  }),
);
const living = everything.filter(({ category }) => /^(person|animal|creature)$/.test(category));
const figure = (wanted) => living.find(({ name }) => name === wanted);
const failing = (isSound, among = living) => among.filter((thing) => !isSound(thing)).map(({ name }) => name);

/** Where a point on a bone is, part of the way through an action. */
function posed(thing, action, cycle, { at, bone }) {
  const skeleton = new Skeleton(thing);
  skeleton.add(skeleton.bind(thing.motions[action]), cycle);
  skeleton.solve();
  return new Vector3(...at).applyMatrix4(skeleton.joints[skeleton.names.indexOf(bone)].matrix);
}

describe('people, animals and creatures', () => {
  test('are many, each of a finite size and a modest number of parts', () => {
    expect(living.length).toBeGreaterThan(115);
    const isModest = (thing) => {
      const { min, max } = boundsOf(thing);
      return (
        max.every((end, axis) => end - min[axis] > 0.1 && end - min[axis] < 6) && thing.parts.length <= 90
      );
    };
    expect(failing(isModest)).toEqual([]);
  });

  test('hang every part and socket on a bone that they have', () => {
    const isRigged = ({ parts, sockets, bones }) =>
      [...parts, ...Object.values(sockets)].every(({ bone = 'root' }) => bone === 'root' || bone in bones);
    expect(failing(isRigged)).toEqual([]);
  });

  test('can all ride, be ridden, hold and wear', () => {
    const needed = ['seat', 'hips', 'hand', 'mouth', 'head', 'face', 'neck', 'body', 'back'];
    expect(failing(({ sockets }) => needed.every((socket) => socket in sockets))).toEqual([]);
  });

  test('are painted in the main colour of their coat', () => {
    expect(failing(({ parts, coat }) => parts.some(({ paint }) => [paint].flat().includes(coat[0])))).toEqual(
      [],
    );
  });

  test('live in worlds that exist', () => {
    expect(failing(({ habitat }) => habitat in WORLD_WORDS)).toEqual([]);
  });

  test('keep space as the home of the dragon, the robot and the alien', () => {
    expect(['dragon', 'robot', 'alien'].map((name) => figure(name).habitat)).toEqual([
      'space',
      'space',
      'space',
    ]);
    expect(figure('dragon').parts.map(({ bone }) => bone)).toEqual(
      expect.arrayContaining(['wingL', 'wingR', 'tail']),
    );
  });
});

describe('their motions', () => {
  const walkers = living.filter(({ bones, motions }) => 'shinL' in bones && motions.walk !== HOPPING.walk);

  test('move only bones that some figure has', () => {
    const known = new Set(['root', ...living.flatMap(({ bones }) => Object.keys(bones))]);
    const moved = living.flatMap(({ motions, ambient }) =>
      [ambient, ...Object.values(motions)].flatMap(({ tracks }) => tracks),
    );
    expect([...new Set(moved.map(({ bone }) => bone))].filter((bone) => !known.has(bone))).toEqual([]);
  });

  test.each(['sit', 'ride', 'drive'])('keep a biped on its seat in "%s"', (action) => {
    const bipeds = living.filter(({ plan }) => plan === 'biped');
    expect(
      failing(({ motions }) => motions[action].tracks.every(({ bone }) => bone !== 'root'), bipeds),
    ).toEqual([]);
  });

  test('cover as much ground in a walk as a planted foot sweeps', () => {
    expect(walkers.length).toBeGreaterThan(95);
    const keepsItsFooting = (thing) => {
      const [x, , z] = thing.bones.legL.pivot;
      const [landed, lifted] = [0, 0.5].map(
        (cycle) => posed(thing, 'walk', cycle, { at: [x, 0, z], bone: 'shinL' }).z,
      );
      const halfStride = (thing.motions.walk.stride * thing.legLength) / 2;
      return Math.abs((landed - lifted) / halfStride - 1) < 0.1;
    };
    expect(failing(keepsItsFooting, walkers)).toEqual([]);
  });

  test('hold a thing out beside the face, and bring it in to eat', () => {
    const person = figure('person');
    const { hand, mouth, face } = person.sockets;
    const held = posed(person, 'hold', 0, hand);
    expect(Math.abs(held.x)).toBeGreaterThan(face.width / 2);
    expect(held.z).toBeGreaterThan(hand.at[2]);
    expect(posed(person, 'eat', 0.3, hand).distanceTo(posed(person, 'eat', 0.3, mouth))).toBeLessThan(0.35);
  });

  test.each(['horse', 'cow', 'dog', 'sheep'])('bring the mouth of a grazing %s near the floor', (name) => {
    const animal = figure(name);
    const height = posed(animal, 'eat', 0.2, animal.sockets.mouth).y;
    expect(height).toBeGreaterThan(-0.1);
    expect(height).toBeLessThan(0.4);
  });
});
