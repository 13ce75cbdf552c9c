import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { wholeLexicon } from '../../../src/reader/english/words/dictionary.ts';
import { read } from '../../../src/reader/read.ts';
import { MAX_BEATS, MAX_SCENES } from '../../../src/script/limits.ts';
import { checked } from '../../../src/studio/catalog.ts';
import { direct } from '../../../src/studio/direct.ts';

const oneOf = (words) => fc.constantFrom(...words.split(', '));
const noun = oneOf('cat, girl, robot, apple, table, hat, boat, harmonica, zorblax, wings, beard, kitchen');
const adjective = oneOf('red, giant, wooden, sad, bald, fluffy');
const verb = oneOf('eats, kicks, gives, paints, ponders, photocopies, sleeps, wears');
const link = oneOf('on, with, to, from, into, beside');

/** Pieces of a sentence. Those in brackets ask for something. */
const phrase = fc.oneof(
  fc
    .tuple(fc.constant('a'), fc.option(adjective), noun)
    .map(([a, quality, word]) => [a, quality && [quality], [word]]),
  oneOf('Maria, Blip').map((name) => [[name]]),
);
const clause = fc
  .tuple(
    phrase,
    verb,
    fc.option(phrase),
    fc.option(fc.tuple(link, phrase)),
    fc.option(fc.constant('"Hi there"')),
  )
  .map(([who, does, what, more, quote]) => [
    ...who,
    [does],
    ...(what ?? []),
    ...(more?.flat() ?? []),
    quote && 'saying',
    quote && [quote],
  ]);
const pieces = fc
  .array(fc.tuple(clause, oneOf('and, then, while, .')), { minLength: 1, maxLength: 3 })
  .map((parts) => parts.flatMap(([words, joint]) => [...words, joint]).filter(Boolean));

test('every word that asks for something reaches the script, or is listed as skipped', async () => {
  const property = fc.asyncProperty(pieces, async (words) => {
    let prompt = '';
    const asked = words.flatMap((piece) => {
      const at = prompt.length;
      prompt += `${piece} `;
      return Array.isArray(piece) ? { word: piece[0], at } : [];
    });
    const { sources, skipped } = await read(prompt);
    const isShown = ({ at }) => sources.some(({ start, end }) => start <= at && at < end);
    const lost = asked.filter(
      (each) => !isShown(each) && !skipped.some((phrase) => phrase.includes(each.word)),
    );
    expect(lost).toEqual([]);
    for (const phrase of skipped) expect(prompt).toContain(phrase);
  });
  await fc.assert(property, { seed: 14, numRuns: 400 });
});

test('any prompt gives a script that passes the checker, with sources that point into it', async () => {
  const glue = oneOf(
    'a, the, two, and, then, it, his, of, with, to, is, not, first, another, who, "hi", Cat:, Scene 2:, ., \n',
  );
  const word = fc.oneof(fc.constantFrom(...(await wholeLexicon()).phrases.keys()), glue, noun, verb);
  const salad = fc.array(word, { maxLength: 30, size: 'max' }).map((words) => words.join(' '));
  const property = fc.asyncProperty(
    fc.oneof(salad, salad, fc.string({ unit: 'grapheme' })),
    async (prompt) => {
      const { script, sources } = await read(prompt);
      expect(checked(JSON.parse(JSON.stringify(script)))).toEqual(script);
      for (const { id, scene, beat } of sources) {
        if (id !== undefined) expect(script.cast.map((member) => member.id)).toContain(id);
        if (beat !== undefined) expect(script.scenes[scene].beats[beat]).toBeDefined();
      }
    },
  );
  await fc.assert(property, { seed: 14, numRuns: 600 });
});

test.each([
  ['a cat playing a theremin', ['theremin']],
  ['a fluffy cat, 8k, beautiful', ['fluffy']],
  ['a cat in a cafe in the city', ['city']],
  ['a cat wants to fly', ['fly']],
  ['a fox. Audio: birds chirping', ['birds chirping']],
  ['a cat with no hat', []],
])('"%s" skips %j', async (prompt, skipped) => expect((await direct(prompt)).skipped).toEqual(skipped));

test('a verb with no motion of its own is reported as typed', async () => {
  expect((await direct('a cat ogles a bird')).notes).toEqual([{ kind: 'gesture', verb: 'ogles' }]);
});

test('each word says which member, attribute or beat it gave', async () => {
  const prompt = 'a red fox kicks a ball at night';
  const { sources } = await read(prompt);
  expect(sources.map(({ start, end, ...gave }) => [prompt.slice(start, end), gave])).toEqual([
    ['red', { gives: 'color', id: 'fox' }],
    ['fox', { gives: 'thing', id: 'fox' }],
    ['kicks', { gives: 'does', scene: 0, beat: 0 }],
    ['ball', { gives: 'thing', id: 'ball' }],
    ['night', { gives: 'hour', scene: 0 }],
  ]);
});

test('the script gives the same picture as its prompt', async () => {
  const { script, shots } = await direct('A girl throws a ball to a dog. The dog says "Again!"');
  expect((await direct(script)).shots).toEqual(shots);
});

describe('scenes', () => {
  test('are cut where the place or the time changes, with one cast throughout', async () => {
    const { script } = await read(
      'A girl wakes up in her bedroom. She jumps. She walks to the park. At night she sleeps.',
    );
    expect(script.cast).toHaveLength(1);
    expect(script.scenes.map(({ world, hour, beats }) => [world, hour, beats.length])).toEqual([
      ['bedroom', undefined, 2],
      ['park', undefined, 1],
      [undefined, 'night', 1],
    ]);
  });

  test.each([
    [
      'beats',
      'A cat jumps. '.repeat(MAX_BEATS) + 'A dog barks.',
      (script) => script.scenes[0].beats,
      MAX_BEATS,
    ],
    [
      'scenes',
      'Scene 1: a cat jumps. '.repeat(MAX_SCENES) + 'Scene 2: A dog barks.',
      (script) => script.scenes,
      MAX_SCENES,
    ],
  ])('past the limit on %s, it says where it stopped', async (_, prompt, listIn, most) => {
    const { script, notes, skipped } = await read(prompt.replaceAll('A cat', 'The cat'));
    expect(listIn(script)).toHaveLength(most);
    expect(notes).toEqual([{ kind: 'stopped', before: 'A dog barks.' }]);
    expect(skipped).toEqual(['A dog barks.']);
  });

  test('ordinary people get ordinary places', async () => {
    for (const prompt of ['a man lights a fire', 'a girl catches a star', 'a woman washes a car'])
      expect(['lava', 'space', 'city']).not.toContain((await direct(prompt)).world);
  });

  test('a plain backdrop, a side and no ring', async () => {
    const { script } = await read('a cat on a #ff8800 background, to one side, no ring');
    expect(script).toMatchObject({ ring: false, scenes: [{ backdrop: '#ff8800', side: 'right' }] });
  });
});
