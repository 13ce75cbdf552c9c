import { describe, expect, test } from 'vitest';
import { direct } from '../../../src/studio/direct.ts';
import { castOf, casts, mounts } from '../director/reading.js';

casts('nouns that only describe', [
  ['a rocket-powered turtle', 'turtle'],
  ['an eagle-eyed detective', 'detective'],
  ['a lemon yellow bus', 'yellow bus'],
  ['a peach colored dress', 'light orange dress'],
  ['the sky is orange'],
  ['a fox in the heart of a tea room', 'fox'],
  ['a small tree covered in snow', 'tree'],
  ['a giraffe imitating a turtle', 'giraffe'],
  ['foxes in a jazz band', '3 fox'],
  ['a bear is robot dancing', 'bear'],
  ['a chess queen', 'chess piece'],
  ['a statue with the face of an owl', 'statue'],
  ['a cat and a dog are best friends', 'cat', 'dog'],
]);

casts('nouns that are used as verbs', [
  ['a bird nests in a tree', 'bird', 'tree'],
  ['fog cloaks the forest'],
  ['a dozen chicken eggs', '12 egg'],
]);

casts('parts and relations of an owner', [
  ['a laptop with its keyboard glowing', 'laptop'],
  ['an elephant and its mother', 'elephant', 'elephant'],
  ['a flag of a pirate', 'pirate', 'flag'],
  ['no more than five cats', '5 cat'],
  ['a duck with her ducklings', 'duck', '3 duck'],
  ['a boy and his mother', 'boy', 'woman'],
  ['superman meets batman', 'superman as superhero', 'batman as superhero'],
]);

casts('servings', [
  ['a cup of tea', 'cup'],
  ['a cup of boba', 'bubble tea'],
  ['a glass of red wine', 'wine glass'],
  ['two glasses of milk', '2 glass of milk'],
  ['a bottle of milk', 'bottle'],
  ['a ball of yarn', 'yarn'],
  ['a column of smoke'],
  ['two statues of lions', '2 lion'],
]);

casts('parties', [
  ['a couple', 'man', 'woman'],
  ['an old couple', 'old man', 'old woman'],
  ['a family', 'man', 'woman', 'girl', 'boy'],
  ['a crowd', '8 man', '8 woman', '8 person'],
  ['a basketball team', '2 man', '2 woman', 'person'],
  ['three people', '3 person'],
  ['a family of ducks', '4 duck'],
  ['a crowd and 40 men', '24 person', '40 man'],
]);

casts('roles that are worn', [
  ['a wizard frog', 'frog', 'wizard as wizard hat'],
  ['a lion king', 'lion', 'king as crown'],
  ['a cat dressed as a cowboy', 'cat', 'cowboy as cowboy hat'],
  ['two dogs in superhero costumes', '2 dog', '2 superhero as cape'],
  ['a wizard', 'wizard'],
  ['a pirate cat walks, then the pirate cat sleeps', 'cat', 'pirate as pirate hat'],
  ['a pizza chef', 'chef'],
  ['a king size bed', 'bed'],
]);

casts('names', [
  ['Lucy, John and Mike at the beach', 'woman', 'man', 'man'],
  ['my dog max running', 'dog'],
  ['a black widow', 'black widow as spider'],
  ['Zorblax reading a newspaper', 'Zorblax as person', 'newspaper'],
  ['a volcano with lava pouring down', 'volcano'],
]);

casts('lists of tags', [
  ['a robot, by Simon Stalenhag, Tom Fox and Alphonse Mucha', 'robot'],
  ['by Greg Rutkowski, majestic red dragon', 'red dragon'],
  ['a robot chased by dogs', 'robot', '3 dog'],
  ['a dragon, box art, cowboy shot, key light, shot on iphone', 'dragon'],
  ['a digital painting artwork of a fox', 'fox'],
]);

casts('pictures and writing', [
  ['a t-shirt with a cat on it', 't shirt', 'picture of cat'],
  ['a logo of a fox on a mug', 'cup', 'picture of fox'],
  ['a vase with a painting of pandas playing basketball', 'vase', 'picture of panda'],
  ['a table with a cat on it', 'dining table', 'cat'],
  ['a picture of a cat', 'cat'],
  ['a robot that says “Hot Dog!”', 'robot'],
  ['a cake with "Go, Tiger" on it', 'cake', 'lettering Go, Tiger'],
  ['a flag that says free pizza', 'flag', 'lettering free pizza'],
  ['"Hi" written in white chalk on a wall', 'wall', 'lettering Hi'],
  ['a robot that reads books', 'robot', 'book'],
  ['a cat called "Tiger"', 'cat'],
]);

describe('spelling', () => {
  test.each([
    ['astronot', 'astronaut'],
    ['jiraffe', 'giraffe'],
    ['monky', 'monkey'],
    ['supervilain', 'supervillain'],
    ['saxaphone', 'saxophone'],
    ['eifel tower', 'eiffel tower'],
  ])('"%s" is read as %s', async (typo, thing) => expect(await castOf(`a ${typo}`)).toEqual([thing]));
});

test.each([
  ['a lemon slice', undefined],
  ['a pig face', undefined],
  ['a boat tossed about', undefined],
  ['a knight, petals falling', undefined],
  ['lightning strikes a tree', undefined],
  ['a dog taking a walk', 'walk'],
])('in "%s" the action is %s', async (prompt, action) =>
  expect((await direct(prompt)).cast[0].action).toBe(action),
);

mounts('in "%s" the %s goes with the %s', [
  ['a girl with long hair and sunglasses', 'sunglasses', 'girl'],
  ['a boy next to a woman who is wearing a hat', 'hat', 'woman'],
  ['a basket of kittens', 'cat', 'basket'],
  ['a wizard frog', 'wizard hat', 'frog'],
  ['a surfer', 'person', 'surfboard'],
]);

test('what cannot be worn is reported, and not stood beside its wearer', async () => {
  expect(await direct('a penguin wearing a cummerbund')).toMatchObject({
    cast: [{ thing: 'penguin' }],
    unknown: ['cummerbund'],
  });
});

test("a country's flag names its place", async () => {
  expect((await direct('a cat 🇮🇹')).world).toBe((await direct('a cat, Italy')).world);
});
