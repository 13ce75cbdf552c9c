import { members, tells } from './script.js';

tells('a noun is a verb where only a verb fits', [
  ['A baby grabs a rattle, gums it, and then smiles', 'baby GRAB maracas', 'baby CHEW maracas', 'baby SMILE'],
  ['A man stops, chains up a bike, and then waves', 'man STOP', 'man LOCK bicycle', 'man WAVE'],
  ['A bottle is filled with water, and then is capped', 'FILL bottle', 'CLOSE bottle'],
  ['A waiter uncovers a dish, lights it on fire', 'waiter UNCOVER plate', 'waiter IGNITE plate'],
  ['A toaster shakes, and then starts to smoke', 'toaster SHAKE', 'toaster SMOKE'],
  ['A goose runs to a dog with its wings open', 'goose RUN to:dog'],
  ['A yellow bus stops, and then turns', 'bus STOP', 'bus TURN'],
]);

tells('a set phrase stages none of its nouns', [
  ['A man takes his seat, and then takes a swig', 'man SIT DOWN', 'man DRINK'],
  ['A boy trips, and then picks himself up', 'boy TRIP', 'boy STAND UP'],
]);

tells('a part stands for its whole', [
  ['A girl twists the cap off a bottle, and then screws it back on', 'girl OPEN bottle', 'girl CLOSE bottle'],
  ['A book falls, and then opens to a page', 'book FALL', 'book OPEN'],
  ['A stack of plates wobbles, and then it smashes', 'plate WOBBLE', 'plate SMASH'],
  ['A boy peels an orange, and then eats a segment', 'boy PEEL orange', 'boy EAT orange'],
  [
    'A girl picks a dandelion, the seeds scatter, and then they drift',
    'girl PICK dandelion',
    'dandelion SHED',
    'dandelion SHED',
  ],
]);

tells('where an event ends is its goal', [
  ['An icicle falls, and then shatters on the steps', 'icicle FALL', 'icicle SHATTER onto to:staircase'],
  ['A parrot lands on her shoulder', 'parrot LAND onto to:woman'],
  ['A boy rides a bike to a bakery', 'boy RIDE bicycle to:market-stall'],
  ['A camel kneels, and then a girl climbs on', 'camel KNEEL', 'girl CLIMB onto to:camel'],
]);

tells('a verb takes its sense from what follows it', [
  ['A girl lifts a bucket, and then flips it over', 'girl LIFT bucket', 'girl TURN OVER bucket over'],
  ['A woman blows up a beach ball', 'woman INFLATE beach-ball'],
  ['A rocket shakes, and then leaves the ground', 'rocket SHAKE', 'rocket RISE'],
]);

tells('footwear is put on', [
  ['A boy puts on his sneakers', 'boy PUT ON shoes'],
  ['A boy puts on his loafers', 'boy PUT ON shoes'],
  ['A girl puts on her flippers', 'girl PUT ON shoes'],
  ['A girl puts on her skates', 'girl PUT ON ice-skate'],
]);

members('a group is of its usual kind when the doer is outside it', [
  ['A dog circles the flock', { thing: 'dog' }, { thing: 'sheep' }],
]);

members('a bare plural is not always three', [
  ['sandals', { thing: 'sandal', count: 2 }],
  ['skates', { thing: 'ice skate', count: 2 }],
  ['three sandals', { thing: 'sandal', count: 3 }],
]);

members('a lettered team is the member that stands for it', [
  [
    'The race began, and the Team A car shot out from the starting grid, entering the first corner in the lead. ' +
      'Team B followed closely and tried several times to pass on the inside, but was blocked each time. ' +
      'As the road became slippery, the Team A car spun on a bend and slid onto the grass. ' +
      'Team B drove past and stopped, and Team A followed slowly.',
    { thing: 'car' },
    { thing: 'car' },
  ],
]);
