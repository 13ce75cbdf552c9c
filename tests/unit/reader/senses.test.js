import { expect, test } from 'vitest';
import { direct } from '../../../src/studio/direct.ts';
import { members, tells } from './script.js';

tells('a word after the verb that only says how leaves its noun as the object', [
  ['a boy winds up a robot', 'boy WIND robot'],
  ['a giant ape pulls down a tower', 'gorilla PULL tower down'],
  ['a dragon burns down the castle', 'dragon BURN DOWN castle'],
  ['a girl kicks off her boots', 'girl TAKE OFF boots'],
  ['a ball rolls down a ramp', 'ball ROLL down from:ramp'],
  ['a cowboy is knocked off his horse', 'KNOCK OFF cowboy off from:horse'],
  ['a man pushes a cart out the gate', 'man PUSH cart through to:gate'],
]);

tells('a pronoun with an outcome is whoever it happened to', [
  ['a witch throws a pie at a king and he falls over', 'witch THROW pie to to:king', 'king FALL OVER'],
  ['a goat chases a boy, and he hides', 'goat CHASE boy', 'boy HIDE'],
  ['a bear pushes a tree until it falls, then sleeps', 'bear PUSH tree', 'tree FALL', 'bear SLEEP'],
  ['a man takes off his hat and throws it', 'man TAKE OFF hat', 'man THROW hat'],
  ['a boy takes a key, runs to a gate and opens it', 'boy TAKE key', 'boy RUN to:gate', 'boy OPEN gate'],
  ['a boy opens an umbrella as it rains, and then closes it', 'boy OPEN umbrella', 'boy CLOSE umbrella'],
]);

tells('"everyone" is the living', [
  ['a clown gives a pie to a nurse and everyone laughs', 'clown GIVE pie to:nurse', 'clown+nurse LAUGH'],
  ['a chef drops a pie and everyone cries', 'chef DROP pie', 'person CRY'],
]);

tells('what cannot be shown does not hand its verb to somebody else', [
  ['a girl draws a fish and the tide wipes it', 'girl DRAW painting'],
  ['a fan stops spinning', 'fan STOP'],
]);

tells('a verb takes its sense from what "it" stands for', [
  ['a girl takes a balloon and blows it up', 'girl TAKE balloon', 'girl INFLATE balloon'],
  ['a pirate finds a barrel and blows it up', 'pirate FIND barrel', 'pirate BLOW UP barrel'],
]);

tells('an object that is left unsaid is the last one', [
  ['a girl picks a pear and takes a bite', 'girl PICK pear', 'girl BITE pear'],
  ['a man opens a newspaper and starts to read', 'man OPEN newspaper', 'man READ newspaper'],
]);

tells('a part, a portion or a substance stands for its thing', [
  ['a toad sticks out its tongue', 'frog FLICK ITS TONGUE'],
  ['a man puts a coin in a radio and presses a button', 'man PUT coin into to:radio', 'man PRESS radio'],
  ['a girl cuts a cake and eats one half', 'girl CUT cake', 'girl EAT cake'],
  ['the liquid in the flask turns green', 'flask BECOME {details:[{part:liquid,color:green}]}'],
  ["the door's color changes to blue", 'door CHANGE {color:blue}'],
  ['a sack tips over and sand pours out', 'sack TIP OVER', 'sack SPRINKLE'],
]);

tells('a change of state is shown by a verb or a look', [
  ['a lamp changes from off to on', 'lamp LIGHT'],
  ['a lamp changes from on to off', 'lamp DIM'],
  ['a cactus spins and changes from tall to short', 'cactus SPIN', 'cactus SHRINK'],
  ['a bicycle rusts', 'bicycle RUST {finish:rusty}'],
]);

tells('word classes', [
  ['a thief gets caught by a nurse', 'nurse CATCH robber'],
  ['a cow stops to eat', 'cow STOP', 'cow EAT'],
  ['two wooden blocks'],
]);

tells('a fight between two sides sets one against the other', [
  ['a battle between ninjas and zombies', 'ninja FIGHT zombie'],
]);

members('the rest of the prompt tells which thing a word means', [
  ['a pitcher throws a ball', { thing: 'athlete' }, { thing: 'ball' }],
  ['a pitcher on a table', { thing: 'pitcher' }, { thing: 'dining table' }],
  ['a teacher wipes the board', { thing: 'teacher' }, { thing: 'chalkboard' }],
  ['a man saws a board', { thing: 'man' }, { thing: 'plank' }],
]);

members('a name or a title can stand beside its noun', [
  ['my cat Oscar', { thing: 'cat', name: 'Oscar' }],
  ['final boss a huge spider', { thing: 'spider', name: 'boss' }],
  ['a glassblower named Omar waves', { thing: 'person', name: 'Omar' }],
]);

tells('the wind is seen in what it carries off', [['a gust blows a kite away', 'kite FLY away']]);

tells('a lid, some wax or one of several is the thing that it is of', [
  ['a girl takes the lid off a jar', 'girl OPEN jar'],
  ['a candle burns and the wax melts', 'candle BURN', 'candle MELT'],
  ['a boy opens a box of donuts, takes one and eats it', 'boy OPEN box', 'boy TAKE donut', 'boy EAT donut'],
]);

tells('a subject is found across what comes between', [
  ['after he wakes, a farmer feeds a cow', 'farmer WAKE', 'farmer FEED to:cow'],
  ['a boy as brave as a lion jumps', 'boy JUMP'],
  ['a fox ran, dodged two bees and despair, and found a key', 'fox RUN', 'fox DODGE bee', 'fox FIND key'],
]);

members('denials and credits stage nothing', [
  ['neither an owl nor a crow, just a duck', { thing: 'duck' }],
  ['a fox, directed by Peter Jackson', { thing: 'fox' }],
]);

members('a plot stages what takes part in it', [
  [
    'A girl lived with her cat in a quiet town. One morning she found a map, which was said to be the work of a ' +
      'king. She knew that courage was the only sword that she had, and that many obstacles lay ahead. She walked ' +
      'for days and climbed a tower. At the top she opened a chest, and she understood that her heart was the real crown.',
    { thing: 'girl' },
    { thing: 'cat' },
    { thing: 'map' },
    { thing: 'tower' },
    { thing: 'treasure chest' },
  ],
]);

test('whoever lives outdoors comes in to the furniture', async () => {
  const worlds = ['a dog jumps on a bed', 'a man and his dog sit on a sofa', 'a dog jumps on a bench'];
  expect(await Promise.all(worlds.map(async (prompt) => (await direct(prompt)).world))).toEqual([
    'bedroom',
    'room',
    'park',
  ]);
});

tells('a wave, a drawing and a camera can take part', [
  ['a wave washes away a sandcastle', 'ocean-wave WASH AWAY sandcastle'],
  ['a girl draws a boat and the drawing floats away', 'girl DRAW boat', 'boat DRIFT away'],
  ['a boy drops his camera', 'boy DROP camera'],
]);

tells("a part of one's own body is no thing on stage", [
  ['a boy closes his eyes', 'boy SHUT ITS EYES'],
  ["a nurse checks a boy's pulse", 'nurse CHECK boy'],
]);

tells('what is hit or sent flying is the one that it happens to', [
  ['a duck gets hit by a ball', 'ball HIT duck'],
  ['a bull kicks a barrel, sending a hen flying', 'bull KICK barrel', '& chicken FLY'],
]);

tells('a pastime is read alike with tags after it, and is not a pass to somebody', [
  ['A ZEBRA PLAYING SOCCER. 8k', 'zebra PRACTISE SOCCER'],
  ['a robot passing a soccer ball to a dog', 'robot PASS soccer-ball to:dog'],
]);

tells('a verb is read with what it leaves', [
  ['a girl squashes a box flat', 'girl FLATTEN box'],
  ['a bubble bursts into glitter', 'bubble BURST'],
  ['a man takes off a cap, and then puts the cap back on', 'man TAKE OFF cap', 'man PUT ON cap'],
  ['a fountain bursts up', 'fountain APPEAR'],
  ['a tree sheds its leaves', 'tree SHED LEAVES'],
  ['a ladder topples onto a car', 'ladder FALL onto to:car'],
]);
