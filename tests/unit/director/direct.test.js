import { modelKey } from '../../../src/screenplay/variant.ts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { direct } from '../../../src/studio/direct.ts';
import { wholeLexicon } from '../../../src/reader/english/words/dictionary.ts';
import { framesFor, tokensOf } from '../../../src/reader/tokens.ts';
import { produce } from '../../../src/library/kit.ts';
import { MAX_FIGURES, MAX_OF_A_THING, MAX_THINGS_IN_A_SHOT } from '../../../src/screenplay/limits.ts';

const GLUE =
  'a a the two 70 and and , . on in with of then no it chasing riding wearing holding eating by under around says "hi" picture background family king lake'.split(
    ' ',
  );
const word = fc.oneof(
  fc.constantFrom(...(await wholeLexicon()).phrases.keys()),
  fc.constantFrom(...GLUE),
  fc.constantFrom('cat', 'dogs', 'man', 'horses', 'hat', 'table', 'car', 'boat', 'bowl'),
);
const wordSalad = fc.array(word, { maxLength: 30, size: 'max' }).map((words) => words.join(' '));

async function expectFilmable(prompt) {
  const screenplay = await direct(prompt);
  const { shots, cast, frames, script } = screenplay;
  const { kit } = await produce(screenplay);
  const { beats, camera } = script.scenes[0];
  // A camera move with nothing else to show goes one way, and needs time for its iris.
  const isOneWay = camera?.move && shots[0].iris;
  if (shots.length === 1 && !beats && !isOneWay) expect(frames).toBe(framesFor(tokensOf(prompt).length));
  for (const { words, noun } of cast) expect(prompt.includes(words) && words.includes(noun)).toBe(true);
  for (const { figures, cuts } of shots) {
    const things = figures.map(({ role }) => cast[role].thing);
    expect(figures.length).toBeLessThanOrEqual(MAX_FIGURES);
    expect(new Set(things).size).toBeLessThanOrEqual(MAX_THINGS_IN_A_SHOT);
    figures.forEach(({ role, position, yaw, scale, mount, path }, index) => {
      expect([...position, yaw, ...(path?.radii ?? [])].every(Number.isFinite) && scale >= 0).toBe(true);
      const copies = figures.filter((other) => other.role === role).length;
      // In a story, what is cut in two has a figure for each half.
      if (cuts) expect(copies).toBeGreaterThanOrEqual(cast[role].count);
      else expect(copies).toBe(cast[role].count);
      expect(things.filter((thing) => thing === things[index]).length).toBeLessThanOrEqual(MAX_OF_A_THING);
      if (!mount) return;
      // A loop poses its figures in order, where a story poses each carrier when it is needed.
      expect(mount.figure).toBeLessThan(cuts ? figures.length : index);
      expect([
        'root',
        ...Object.keys(kit.things[modelKey(cast[figures[mount.figure].role])].bones ?? {}),
      ]).toContain(mount.bone);
    });
  }
}

describe('any prompt', () => {
  test('of known words gives a screenplay that the stage can film', async () => {
    await fc.assert(fc.asyncProperty(wordSalad, expectFilmable), { seed: 5, numRuns: 250 });
  });

  test('of any characters does too', async () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }), fc.string());
    await fc.assert(fc.asyncProperty(text, expectFilmable), { seed: 5, numRuns: 200 });
  });

  test('is read alike whatever its case and spacing, and with filler or flags after it', async () => {
    const reading = async (prompt) => {
      const { world, cast } = await direct(prompt);
      return [
        world,
        cast.map(({ thing, count, color, action }) => [
          thing.toLowerCase().replace(/\s+/g, ' '),
          count,
          color,
          action,
        ]),
      ];
    };
    const short = fc.array(word, { minLength: 2, maxLength: 10 }).map((words) => words.join(' '));
    const property = fc.asyncProperty(short, async (prompt) => {
      const messy = `\ufeff ${prompt.toUpperCase().replaceAll(' ', ' \t')}. 8k, hyperrealistic --ar 16:9`;
      expect(await reading(messy)).toEqual(await reading(`${prompt}.`));
    });
    await fc.assert(property, { seed: 5, numRuns: 300 });
  });
});

describe('the seed', () => {
  test('is a four-digit hash unless it is given, and decides the screenplay', async () => {
    expect(String((await direct('ten cats')).seed)).toMatch(/^\d{4}$/);
    const [first, again, other] = await Promise.all([7, 7, 8].map((seed) => direct('ten cats', { seed })));
    expect(again).toEqual(first);
    expect(other.shots).not.toEqual(first.shots);
  });

  test.each([1.5, -1, NaN, '7', null])('%s is refused', async (seed) => {
    await expect(direct('a cat', { seed })).rejects.toMatchObject({ code: 'bad-seed' });
  });
});

describe('length', () => {
  test('10,000 characters are filmed, an emoji counting as one', async () => {
    expect((await direct(`${'very '.repeat(1998)}old dragon`)).cast).toMatchObject([{ thing: 'dragon' }]);
    expect((await direct('🐉'.repeat(10_000))).cast).toMatchObject([{ thing: 'dragon', count: 50 }]);
  });

  test('one more is refused, and so is what is not text', async () => {
    await expect(direct('a'.repeat(10_001))).rejects.toMatchObject({ code: 'prompt-too-long' });
    await expect(direct(undefined)).rejects.toMatchObject({ code: 'bad-prompt' });
  });
});
