import { describe, expect, test } from 'vitest';
import { produce } from '../../../src/library/kit.ts';
import { loadThing } from '../../../src/library/load.ts';
import { withBroadCoat } from '../../../src/library/materials/coats.ts';
import { madeOf } from '../../../src/library/materials/finish.ts';
import { FINISHES } from '../../../src/library/materials/finishes.ts';
import { loadVariant } from '../../../src/library/variants/load.ts';
import { COATINGS, MATERIALS } from '../../../src/screenplay/terms.ts';
import { direct } from '../../../src/studio/direct.ts';

const filmed = (member, ...beats) =>
  direct({ version: 1, cast: [{ id: 'it', ...member }], scenes: [{ beats }] });
const named = ({ parts }, name) => parts.filter((part) => part.name === name);

describe('a finish', () => {
  test.each(MATERIALS)(
    '%s covers a thing in its pattern, and a tint then colours all of it',
    async (finish) => {
      const { parts, coat } = madeOf(await loadThing('chair'), finish);
      expect(new Set(parts.map(({ grain }) => grain.pattern))).toEqual(new Set([FINISHES[finish].pattern]));
      expect(parts.every(({ paint, grain }) => coat.includes(paint) && grain.size > 0)).toBe(true);
    },
  );

  test.each(COATINGS)('%s leaves a thing its own colours', async (finish) => {
    const chair = await loadThing('chair');
    expect(madeOf(chair, finish).parts.map(({ paint }) => paint)).toEqual(
      chair.parts.map(({ paint }) => paint),
    );
  });

  test('leaves a golden face its pupils', async () => {
    const eyes = madeOf(await loadThing('cat'), 'gold').parts.filter(({ bone }) => bone === 'eyeL');
    expect(eyes.some(({ grain }) => !grain)).toBe(true);
  });

  test('on one part changes no other', async () => {
    const house = await loadThing('house');
    const made = madeOf(house, undefined, [{ part: 'roof', finish: 'straw' }]);
    expect(made.parts.filter((part, index) => part !== house.parts[index])).toEqual(named(made, 'roof'));
    expect(named(made, 'roof')[0].grain.pattern).toBe('straw');
  });
});

describe("a kit's shader", () => {
  test('has only the patterns of its clip', async () => {
    const { kit } = await produce(await filmed({ thing: 'vase', finish: 'wood' }));
    expect(kit.grain.patterns).toEqual(['wood']);
  });

  test('is left out of a clip with none', async () => {
    expect((await produce(await filmed({ thing: 'vase' }))).kit.grain).toBeUndefined();
  });
});

describe('a change of look', () => {
  test('wipes one figure into another in the same place, in step', async () => {
    const change = { who: 'it', does: 'change', becomes: { finish: 'glass' } };
    const [before, after] = (await filmed({ thing: 'vase', finish: 'wood' }, change)).shots[0].figures;
    const [hides, shows] = [before, after].map(({ cues }) => cues.find(({ kind }) => kind === 'wipe'));
    expect(shows).toEqual({ ...hides, shows: true });
    expect(hides.shows).toBe(false);
    expect(after.phase).toBe(before.phase);
    expect(after.cues.find(({ kind }) => kind === 'move').place.position).toEqual(before.position);
  });

  test('to another colour does away with gilding', async () => {
    const change = { who: 'it', does: 'change', becomes: { color: 'red' } };
    const { figures } = (await filmed({ thing: 'vase', finish: 'gold' }, change)).shots[0];
    expect(figures.map(({ finish }) => finish)).toEqual(['gold', undefined]);
  });

  test('recolours most of a thing whose coat is only a trim', async () => {
    const train = await loadThing('train');
    expect(withBroadCoat(train).coat.length).toBeGreaterThan(train.coat.length);
  });
});

describe('a hybrid', () => {
  const hybrid = (thing, part) => loadVariant(thing, { has: [{ thing: part }] });

  test.each([
    ['giraffe coat', 'patches'],
    ['tiger coat', 'stripes'],
    ['fish coat', 'scales'],
  ])('with a %s has %s on its body and not on its head', async (part, pattern) => {
    const { parts } = await hybrid('pig', part);
    expect(parts.find(({ bone }) => bone === 'body').grain.pattern).toBe(pattern);
    expect(parts.some(({ bone, grain }) => bone === 'head' && grain)).toBe(false);
  });

  test.each(['duck claws', 'eagle claws', 'bear claws'])(
    'with %s has them on all four feet',
    async (part) => {
      expect(new Set(named(await hybrid('deer', part), 'claw').map(({ bone }) => bone)).size).toBe(4);
    },
  );

  test.each(['cow', 'shark', 'flamingo', 'octopus'])('%s can be stood up with hands', async (animal) => {
    const { plan, sockets } = await hybrid(animal, 'face and limbs');
    expect([plan, sockets.hand.bone]).toEqual(['biped', 'handR']);
  });

  test('fills the frame by itself, and is shown first among other things', async () => {
    expect((await direct('a lion with the wings of a bat')).shots[0].camera.snug).toBe(true);
    const { timeline } = await direct('a lion with the wings of a bat, eating a cake');
    expect(timeline[0].from).toBeGreaterThan(4);
  });
});
