import { describe, expect, test } from 'vitest';
import { PASTIMES } from '../../../src/library/vocabulary/pastimes.ts';
import { direct } from '../../../src/studio/direct.ts';

const ALIVE = ['face and limbs'];

describe('every pastime that is had with something', () => {
  const isForTwo = (wordings) => wordings.split(', ').every((wording) => /\btwo\b/.test(wording));
  const cases = PASTIMES.filter(([, staging]) => staging?.does === 'have fun' && staging.with).flatMap(
    ([wordings, staging]) =>
      (isForTwo(wordings) ? [2] : [1, 2]).map((players) => [staging.with, players, staging]),
  );

  test.each(cases)('has a routine that uses its %s, for %i', async (thing, players, { does, where }) => {
    const who = ['kettle', 'fox'].slice(0, players);
    const { shots, cast, skipped } = await direct({
      version: 1,
      cast: [...who.map((id) => ({ id, thing: id, has: ALIVE })), { id: 'gear', thing }],
      scenes: [{ world: 'park', beats: [{ who, does, with: 'gear', ...(where && { where }) }] }],
    });
    const [{ figures }] = shots;
    expect(skipped).toEqual([]);
    expect(figures[0].cues.some(({ motion }) => motion === 'steady')).toBe(true);
    expect(figures.some(({ role }) => cast[role].id === 'gear')).toBe(true);
  });
});

describe('a caption', () => {
  test.each([
    ['A pencil and an eraser having an argument', { who: ['pencil', 'eraser'], does: 'have a row' }],
    ['A sofa and a lamp going camping, each toasting a marshmallow', { does: 'have fun', with: 'tent' }],
    ['A kettle doing the limbo, bending under a low bar', { with: 'high-bar', where: 'under' }],
  ])('%s', async (prompt, beat) => {
    const { script } = await direct(prompt);
    expect(script.scenes[0].beats).toMatchObject([beat]);
    expect(script.cast[0].has).toEqual(ALIVE);
  });

  test.each([
    ['a dog eating a birthday cake', 'eat', ['dog', 'cake']],
    ['a cat chasing a football', 'chase', ['cat', expect.stringMatching(/ball/)]],
    ['two cats opening presents', 'open', ['cat', 'gift']],
    ['a cat running behind a magic lamp', 'run', ['cat', 'magic lamp']],
    ['a dog sleeping on a trampoline', 'sleep', ['dog', 'trampoline']],
    ['a bear pushing a unicycle', 'push', ['bear', 'unicycle']],
    ['a beaver building a dam', 'build', ['beaver', 'beaver dam']],
    ['a bear with a skateboard', undefined, ['bear', 'skateboard']],
  ])('leaves "%s" its own verb, things and shape', async (prompt, verb, things) => {
    const { script } = await direct(prompt);
    expect(script.scenes[0].beats?.[0].does).toBe(verb);
    expect(script.cast.map(({ thing }) => thing)).toEqual(things);
    expect(script.cast[0].has).toBeUndefined();
  });

  test('keeps whatever else its clause names, and reports what comes after', async () => {
    const { script, skipped } = await direct('A fox doing magic tricks next to a tree, waving a spoon');
    expect(script.cast.map(({ thing }) => thing)).toEqual(['fox', 'tree']);
    expect(skipped.join()).toContain('spoon');
  });

  test.each([
    ['A bear ironing a shirt, pressing out each crease', 'clothes iron'],
    ['An alligator knitting a sweater', 'knitting'],
    ['A goat typing on a typewriter', 'desk'],
    ['A hedgehog shooting a bow', 'arrow'],
  ])('plays "%s" as a person would', async (prompt, gear) => {
    const { script, cast } = await direct(prompt);
    expect(script.cast[0].has).toEqual(ALIVE);
    expect(cast.map(({ thing }) => thing)).toContain(gear);
  });

  test('leaves an animal on four legs for what it can do on them', async () => {
    const { script } = await direct('A dog and a cat racing');
    expect(script.cast.map(({ has }) => has)).toEqual([undefined, undefined]);
  });

  test('keeps a thing with a face turned toward us', async () => {
    const [{ figures }] = (await direct('A mop jumping over hurdles')).shots;
    const yaws = figures[0].cues.flatMap(({ place }) => (place ? Math.abs(place.yaw) : []));
    expect(Math.max(...yaws)).toBeLessThan(40);
  });
});
