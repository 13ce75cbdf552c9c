import { describe, expect, test } from 'vitest';
import { THING_WORDS, WORLD_WORDS } from '../../../src/library/generated/catalog.ts';
import { loadThing } from '../../../src/library/load.ts';
import { boundsOf, boundsOfParts } from '../../../src/library/measure.ts';

const LIVING = ['person', 'animal', 'creature'];
const cast = await Promise.all(Object.keys(THING_WORDS).map(async (name) => [name, await loadThing(name)]));
const props = cast.filter(([, thing]) => !LIVING.includes(thing.category));

/** Names every prop that breaks a rule, with what is wrong, so that one run shows them all. */
const faults = (check, among = props) =>
  among.flatMap(([name, thing]) => check(thing, name).map((fault) => `${name}: ${fault}`));

/** These are stretched to fit another thing, and so are modelled one unit across. */
const A_UNIT_WIDE = ['soft blob', 'stamp mark', 'strewn bits'];

describe('props and vehicles', () => {
  test('have a real size and a modest number of parts', () => {
    expect(props.length).toBeGreaterThan(140);
    const odd = faults((thing, name) => {
      const { min, max } = boundsOf(thing);
      const span = Math.max(...max.map((end, axis) => end - min[axis]));
      // Terrain is modelled at the size at which it is crossed.
      return span > (A_UNIT_WIDE.includes(name) ? 0.9 : 1) &&
        span < (thing.metres > 5 && thing.category === 'object' ? 13 : 4.5) &&
        thing.parts.length <= 100
        ? []
        : [`${thing.parts.length} parts, ${span} across`];
    });
    expect(odd).toEqual([]);
  });

  test('use only bones that they have', () => {
    const missing = faults(({ parts, sockets = {}, ambient, bones = {} }) =>
      [...parts, ...Object.values(sockets), ...(ambient?.tracks ?? [])]
        .map(({ bone = 'root' }) => bone)
        .filter((bone) => bone !== 'root' && !(bone in bones)),
    );
    expect(missing).toEqual([]);
  });

  test('are painted in the coat that a tint replaces', () => {
    const unused = faults(({ parts, coat = [] }) =>
      coat.filter((hex) => !parts.some(({ paint }) => [paint].flat().includes(hex))),
    );
    expect(unused).toEqual([]);
  });

  test('keep their sockets within reach, unless they hang in front of a neck or float over a head', () => {
    const stray = faults((thing, name) => {
      if (thing.wornOn === 'neck' || name === 'halo') return [];
      const { min, max } = boundsOf(thing);
      const isOutside = ({ at }) =>
        at.some((value, axis) => value < min[axis] - 0.15 || value > max[axis] + 0.15);
      return Object.keys(thing.sockets ?? {}).filter((socket) => isOutside(thing.sockets[socket]));
    });
    expect(stray).toEqual([]);
  });

  test('say how wide they fit when they are worn', () => {
    expect(faults(({ wornOn, sockets }) => (wornOn && !sockets?.grip?.width ? [wornOn] : []))).toEqual([]);
  });

  test('live in worlds that exist', () => {
    expect(faults(({ habitat = 'space' }) => (habitat in WORLD_WORDS ? [] : [habitat]))).toEqual([]);
  });

  test('share no word with another member of the cast', () => {
    const words = Object.entries(THING_WORDS).flat(2);
    expect(
      faults((_, name) =>
        THING_WORDS[name].filter((word) => words.indexOf(word) !== words.lastIndexOf(word)),
      ),
    ).toEqual([]);
  });

  test('stand every wheel on the floor, turning about its own middle', () => {
    const vehicles = props.filter(([, { plan }]) => plan === 'wheeled');
    const wobbly = faults(
      ({ parts, bones }) =>
        Object.keys(bones).filter((bone) => {
          if (!bone.startsWith('wheel')) return false;
          const { min, max } = boundsOfParts(parts.filter((part) => part.bone === bone));
          const offCentre = Math.hypot(
            ...bones[bone].pivot.map((value, axis) => value - (min[axis] + max[axis]) / 2),
          );
          return Math.abs(min[1]) > 0.03 || offCentre > 0.02;
        }),
      vehicles,
    );
    expect(vehicles.length).toBeGreaterThan(10);
    expect(wobbly).toEqual([]);
  });
});
