import { expect, test } from 'vitest';
import { read } from '../../../src/reader/read.ts';
import { members, tells } from './script.js';

tells('"it" is the one that the verb suits', [
  [
    'A kitten hides behind a door, a man walks by, and then it pounces',
    'cat HIDE behind to:door',
    'man WALK past',
    'cat POUNCE',
  ],
  [
    'A man takes off a boot, shakes out a pebble, and then puts it on',
    'man TAKE OFF boot',
    'man SHAKE stone',
    'man PUT ON boot',
  ],
  [
    'A mouse rides a toy train, stops at some cheese, and then loads it onto the train',
    'mouse RIDE toy-train',
    'mouse STOP to to:cheese',
    'mouse LOAD cheese onto to:toy-train',
  ],
  ['A man brushes the dirt from a jug, and then lifts it', 'man BRUSH pitcher', 'man LIFT pitcher'],
  [
    'A panda pours tea into a cup, and then offers it to a rabbit',
    'panda POUR teapot into to:cup',
    'panda OFFER cup to:rabbit',
  ],
  [
    'A girl swings a stick at a piñata, misses, and then hits it',
    'girl SWING stick to to:pinata',
    'girl HIT pinata',
  ],
]);

tells('a small word is read by its neighbours', [
  ['A dog runs, and then brings a stick back', 'dog RUN', 'dog CARRY stick back'],
  [
    'A boy drops some bread, and then a duck swims over to eat it',
    'boy DROP bread',
    'duck SWIM over',
    'duck EAT bread',
  ],
  [
    'A girl picks some flowers, ties them, and then waves',
    'girl PICK flower',
    'girl TIE flower',
    'girl WAVE',
  ],
  ['A rock is thrown into a pond, and then ripples spread', 'THROW rock into to:pond'],
  [
    'A man opens a mailbox, and then puts in a letter',
    'man OPEN mailbox',
    'man PUT envelope into to:mailbox',
  ],
  ['A swimmer swims to the other end', 'swimmer SWIM across'],
]);

tells('some of a group are told from the rest', [
  ['Two ducks walk, and then one of them falls', 'duck+duck-2 WALK', 'duck FALL'],
  ['A shark swims toward some fish, and then the fish scatter', 'shark SWIM to:fish', 'fish DISPERSE'],
  [
    'A woman weighs some lemons, and then tips the rest into a bowl',
    'woman WEIGH lemon',
    'woman POUR lemon into to:bowl',
  ],
  [
    'A child stacks some blocks, and then kicks the tower over',
    'child STACK toy-block',
    'child KNOCK OVER toy-block',
  ],
]);

tells('a passive has the senses and the doer that an active would', [
  ['One person is interviewed by another', 'person-2 INTERVIEW person'],
  ['A button is pressed', 'PRESS push-button'],
  ['A donkey is shown a carrot', 'SHOW carrot to:donkey'],
  ['A salmon is carried away by the current', 'salmon DRIFT away'],
  ['A paper is set on fire', 'BURN paper'],
]);

tells('a part can come off, or change, by itself', [
  ['A snowman nods, and then his nose falls off', 'snowman NOD', 'carrot FALL off'],
  [
    'A man sneezes, and then his face turns red',
    'man SNEEZE',
    'man BECOME {details:[{part:face,color:red}]}',
  ],
]);

tells('rain is an event when it sets in, or has a cloud', [
  ['A cloud rains on a cat', 'cloud RAIN onto to:cat'],
  ['A man waves, and then it starts to rain', 'man WAVE', 'RAIN'],
  ['A man waves, and then it rains candy', 'man WAVE', 'RAIN candy'],
  ['It is raining'],
]);

tells('what a verb usually leaves', [
  ['A man crumples a paper', 'man TRANSFORM paper {thing:paper ball}'],
  ['A tree blooms', 'tree BECOME {thing:blossom tree}'],
  ['A statue comes to life', 'statue BECOME {thing:person}'],
  ['A book turns into butterflies', 'book TURN INTO {thing:butterfly,count:8}'],
]);

members('a noun is what its story makes it', [
  [
    'A kite lifts a bench, and then sets it on a rooftop',
    { thing: 'kite' },
    { thing: 'bench' },
    { thing: 'house' },
  ],
  ['A woman rubs her palms', { thing: 'woman' }],
  ['A stick of butter melts', { thing: 'butter' }],
  ['A leopard hauls its prey', { thing: 'leopard' }, { thing: 'box', text: 'prey' }],
]);

test.each([
  ["One person pours water over another person's hands", 'hand'],
  ['One person paints the fingernails of another person', 'hand'],
  ['A man holds a shell to his ear', 'head'],
])('"%s" keeps its part', async (prompt, part) =>
  expect((await read(prompt)).script.scenes[0].beats).toMatchObject([{ part }]),
);

test('what is done before or after something else comes to an end', async () => {
  const { script } = await read('After licking a stamp, a lady waves before leaving');
  expect(script.scenes[0].beats.filter(({ ongoing }) => ongoing)).toEqual([]);
});

test('reading stops after 2,000 characters in which nothing happens, and says so', async () => {
  const { notes } = await read(`${'It is calm. '.repeat(200)}A dog barks.`);
  expect(notes).toEqual([{ kind: 'stopped', before: 'A dog barks.' }]);
});
