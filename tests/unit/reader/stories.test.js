import { expect, test } from 'vitest';
import { read } from '../../../src/reader/read.ts';
import { members, tells } from './script.js';

tells('who a pronoun is', [
  ['a wolf sprays a knight and he runs away', 'wolf SPRAY knight', 'knight RUN AWAY'],
  ['a vampire chases a girl, she kicks him', 'vampire CHASE girl', 'girl KICK vampire'],
  [
    'A frog sits on a rock, a bee lands, and the frog eats it.',
    'frog SIT onto to:rock',
    'bee LAND',
    'frog EAT bee',
  ],
  ['A jar wobbles on a shelf, a boy runs over, and grabs it.', 'jar WOBBLE', 'boy RUN over', 'boy GRAB jar'],
  ['A card slides under a door, and a cat sniffs it.', 'envelope SLIDE under to:door', 'cat SNIFF envelope'],
]);

tells('a path makes a verb one of motion', [
  ['A bee buzzes away.', 'bee GO away'],
  ['A girl throws a book out of the window.', 'girl THROW book through to:window'],
  ['A boy throws his hat onto a bed.', 'boy THROW hat onto to:bed'],
]);

tells('where a phrase ends', [
  ['A banana peels itself.', 'banana PEEL'],
  ['A kite loops once, and then lands.', 'kite CIRCLE', 'kite LAND'],
  ['a girl in a shirt that says "Yo" waves', 'girl WAVE'],
  ['A cat noses the door open.', 'cat OPEN door'],
]);

members('a sense that the neighbours choose', [
  ['a fish jumps out of its bowl', { thing: 'fish' }, { thing: 'fishbowl' }],
  ['a bus in a tunnel', { thing: 'bus' }, { thing: 'tunnel' }],
  ['a statue steps off its pedestal', { thing: 'statue' }, { thing: 'column' }],
]);

test('a plot may call one person by a title, a name and a job', async () => {
  const { script } = await read(
    'Princess Nadia lived far from anywhere, and had never once been asked what she wanted from her long and quiet ' +
      'life. One day she met a young cartographer. The princess waved, and the explorer bowed. Then the pair ' +
      'danced for hours and hours, until neither could remember how any of it had begun, or why it had ever ' +
      'seemed so hard. The princess laughed.',
  );
  expect(script.cast.map(({ thing }) => thing)).toEqual(['princess', 'person']);
});

test('a passage that is parsed in stretches keeps one cast', async () => {
  const { script } = await read(`A fox sits. ${'It is so very quiet. '.repeat(80)}The fox jumps.`);
  expect(script.cast).toHaveLength(1);
  expect(script.scenes[0].beats.map(({ does }) => does)).toEqual(['sit', 'jump']);
});
