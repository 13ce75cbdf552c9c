import { expect, test } from 'vitest';
import { direct } from '../../../src/studio/direct.ts';
import { loadThing } from '../../../src/library/load.ts';
import { readEmoji } from '../../../tools/generate/cutouts/emoji.ts';

const thingsIn = async (prompt) => (await direct(prompt, { seed: 1 })).cast.map(({ thing }) => thing);

test.each([
  ['😂', ['laughing face']],
  ['the laughing emoji', ['laughing face']],
  ['face with tears of joy', ['laughing face']],
  ['👉', ['finger pointing right']],
  ['🤷🏽‍♀️', ['woman shrugging emoji']],
  ['🏌️‍♀️', ['female golfer']],
  ['🏄‍♀️', ['woman', 'surfboard']],
  ['🤵‍♂️', ['man', 'suit']],
  ['👨‍👩‍👧', ['man', 'woman', 'girl']],
  ['🕒', ['clock']],
  ['♋', ['cancer symbol']],
  ['🏴‍☠️', ['pirate flag']],
  ['the letter C and a cat', ['letter c', 'cat']],
  ['the number 7', ['number 7']],
  ['a no smoking sign', ['no smoking sign']],
])('%s stages %j', async (prompt, things) => {
  expect(await thingsIn(prompt)).toEqual(things);
});

test.each([
  ['a new car going back up a hill', ['car', 'hillock']],
  ['a free bird', ['bird']],
  ['a doctor cures cancer', ['doctor']],
  ['a woman shrugging', ['woman']],
  ['a letter I like', ['envelope', 'person']],
  ['the number one chef', ['chef']],
  ['the sun faces the moon', ['sun', 'moon']],
  ['a dog with a happy face', ['dog']],
  ['✨ a dragon ✨ ©', ['dragon']],
])('no cut-out takes a word from "%s"', async (prompt, things) => {
  expect(await thingsIn(prompt)).toEqual(things);
});

test('nearly every emoji names a thing, a place or the weather', async () => {
  const emoji = await readEmoji();
  const silent = [];
  for (const { text, label } of emoji) {
    const { cast, world, shots } = await direct(text, { seed: 1 });
    const [{ hour, weather, effects }] = shots;
    if (cast.length + effects.length === 0 && world === 'space' && !hour && !weather) silent.push(label);
  }
  expect(silent.length / emoji.length, silent.join(', ')).toBeLessThan(0.03);
});

test.each(['a boy holding a taco', 'a dog holding a boomerang', 'a woman running with a magnet'])(
  'the cut-out in "%s" faces the camera',
  async (prompt) => {
    const { cast, shots } = await direct(prompt, { seed: 1 });
    const [holder, load] = shots[0].figures;
    const { bestYaw } = await loadThing(cast[load.role].thing);
    expect(load.mount.figure).toBe(0);
    expect(holder.yaw + (holder.path ? 90 : 0) + load.yaw).toBeCloseTo(bestYaw);
  },
);

test.each([
  ['test tube', 'flask'],
  ['weightlifter', 'athlete'],
])(
  'a saved screenplay that names the cut-out "%s" gets the model that replaced it',
  async (cutout, model) => {
    expect(await loadThing(cutout)).toBe(await loadThing(model));
  },
);
