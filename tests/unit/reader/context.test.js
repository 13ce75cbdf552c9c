import { expect, test } from 'vitest';
import { span, Y } from '../../../src/director/block/group.ts';
import { direct } from '../../../src/studio/direct.ts';
import { loadThing } from '../../../src/library/load.ts';
import { boundsOf } from '../../../src/library/measure.ts';
import { beatsOf, casts, mounts, shotOf, worldOf } from '../director/reading.js';

casts('a noun is read by the words around it', [
  ['a Kenyan flag', 'Kenyan flag as flag'],
  ['the flag of Peru', 'flag of Peru as flag'],
  ['a big blue flag', 'blue flag'],
  ['a lamp in an alley', 'street lamp'],
  ['a lamp in a bedroom in the city', 'lamp'],
  ['a green ball', 'green ball'],
  ['a pirate playing cards', 'pirate', 'dining table', 'chair', 'playing cards', 'playing cards'],
  ['a cat running behind a magic lamp', 'cat', 'magic lamp'],
  ['a cat sleeping on a trampoline', 'cat', 'trampoline'],
  ['a wolf spitting flames', 'wolf', 'fire breath'],
  ['a wolf beside a fire', 'wolf', 'fire'],
  ['a cat riding a broom', 'cat', 'broomstick'],
  ['a cat holding a broom', 'cat', 'broom'],
  ['a burning candle', 'candle'],
  ['cats in the old square', '3 cat'],
  ['a circle in the green square', 'circle', 'green square'],
  ['a forest on fire', 'on fire as fire'],
]);

casts('several colours are shared out', [
  ['four cubes in green and pink', '2 green cube', '2 pink cube'],
  ['red, green and blue balloons', 'red balloon', 'green balloon', 'blue balloon'],
  ['cones in orange, green and blue', 'orange cone', 'green cone', 'blue cone'],
  ['cones in green and orange', '2 green cone', 'orange cone'],
  ['an orange and green apples', 'orange', '3 green apple'],
  ['two red and white umbrellas', '2 red umbrella'],
]);

test('each of an assortment has its own tint', async () => {
  const { figures } = await shotOf('three cones in blue, yellow and red');
  expect(new Set(figures.map(({ tint }) => tint)).size).toBe(3);
});

test.each(['a man riding a camel', 'a woman chasing a camel'])(
  '%s is where the camel lives',
  async (prompt) => {
    expect(await worldOf(prompt)).toBe(await worldOf('a camel'));
  },
);

test('fruit hangs in the crown of a tree, each in its own place', async () => {
  const fruit = (await shotOf('nine lemons on a tree')).figures.filter(({ thing }) => thing === 'lemon');
  expect(fruit.map(({ mount }) => mount.bone)).toEqual(Array(9).fill('crown'));
  expect(new Set(fruit.map(({ position }) => position.join())).size).toBe(9);
});

mounts('in "%s" the %s is carried by the %s', [
  ['a dragon breathing fire', 'fire breath', 'dragon'],
  ['a fire-breathing duck', 'fire breath', 'duck'],
  ['a bus on fire', 'blaze', 'bus'],
  ['the barn is burning', 'blaze', 'barn'],
  ['a flaming guitar', 'blaze', 'guitar'],
  ['a pig taking a bath', 'pig', 'bathtub'],
  ['a witch on a broom', 'witch', 'broomstick'],
]);

test('football is played with the feet', async () => {
  expect(await beatsOf('a boy playing football')).toMatchObject([{ does: 'kick', what: 'soccer-ball' }]);
});

test.each(['a volcano erupting while cows run', 'a volcano erupts behind a cow', 'snow falling on a cow'])(
  'in %s, the cow does not do what the scenery does',
  async (prompt) => {
    expect(['run', 'idle']).toContain((await shotOf(prompt)).figure('cow').action);
  },
);

test.each(['a cow under the stars', 'a cow sleeping beneath the moon'])(
  '%s is on the ground',
  async (prompt) => {
    expect(await worldOf(prompt)).toBe('farm');
  },
);

test('two who stand together look toward each other', async () => {
  const { figure } = await shotOf('a cow on the right of an elephant');
  expect(figure('elephant').yaw).toBeGreaterThan(0);
  expect(figure('cow').yaw).toBeLessThan(0);
});

test('a thing with no face wears glasses on its front, below its hat', async () => {
  const { figure } = await shotOf('an apple wearing glasses and a top hat');
  const [[, glassesY, glassesZ], [, hatY, hatZ]] = [figure('glasses').position, figure('top hat').position];
  expect(glassesY).toBeLessThan(hatY);
  expect(glassesZ).toBeGreaterThan(hatZ);
});

casts('whoever sits at a table has a chair', [
  ['a man sitting at a desk', 'man', 'desk', 'chair'],
  ['two cats sit at a table', '2 cat', '2 chair', 'dining table'],
  ['a man sitting at a desk on a chair', 'man', 'desk', 'chair'],
]);

test('a sleeper rests on the bed, along its length', async () => {
  const { figure } = await shotOf('a girl sleeping in a bed');
  expect(figure('girl').mount).toBeUndefined();
  expect(figure('girl').position[1]).toBeGreaterThan(0);
  expect(figure('bed').yaw - figure('girl').yaw).toBe(90);
});

test('work at a desk is put down on it', async () => {
  const { figure } = await shotOf('a woman typing on a laptop at a desk');
  expect(figure('laptop').mount).toBeUndefined();
  expect(figure('laptop').position[1]).toBeGreaterThan(0);
});

test('a fish that gives chase stays in the water', async () => {
  expect(await worldOf('a shark chasing a turtle')).toBe('underwater');
});

test('what is worn or eaten and cannot be shown is reported', async () => {
  expect((await direct('a cat wearing a cummerbund eats my gizmo')).unknown).toEqual(['cummerbund', 'gizmo']);
  expect((await direct('a hedgehog using a barometer')).unknown).toEqual(['barometer']);
});

test('a flip is a somersault, unless something is flipped', async () => {
  expect((await shotOf('a chef flipping')).figure('chef').action).toBe('flip');
  expect(await beatsOf('a chef flipping a pizza')).toMatchObject([{ does: 'flip', what: 'pizza' }]);
});

test('a parked airplane is on the ground', async () => {
  const [{ action, position }] = (await shotOf('an airplane parked at the airport')).figures;
  expect([action, position[1]]).toEqual(['idle', 0]);
});

test.each(['tennis racket', 'sword', 'baseball bat'])(
  'a held %s is shorter than its holder: only a canopy must clear the head',
  async (thing) => {
    const { figure } = await shotOf(`a robot holding a ${thing}`);
    const heightOf = async (name) => span(boundsOf(await loadThing(name)), Y);
    expect((await heightOf(thing)) * figure(thing).scale).toBeLessThan(await heightOf('robot'));
  },
);
