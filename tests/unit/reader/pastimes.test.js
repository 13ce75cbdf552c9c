import { describe, expect, test } from 'vitest';
import { PASTIMES, PASTIMES_FOR_TWO } from '../../../src/library/vocabulary/pastimes.ts';
import { direct } from '../../../src/studio/direct.ts';

const ALIVE = ['face and limbs'];

describe('every pastime that is had with something', () => {
  const rows = [
    ...PASTIMES.map((row) => [1, row]),
    ...[...PASTIMES, ...PASTIMES_FOR_TWO].map((row) => [2, row]),
  ];
  const cases = rows.flatMap(([players, [, staging]]) =>
    staging.with ? [[staging.with, players, staging]] : [],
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
