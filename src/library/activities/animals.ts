import { add } from '../modelling/placement.ts';
import type { Activity, Measure, Player, Plume, Prop, Routine, Spot } from './activity.ts';
import { kept, moved, OBJECT, toAndFro, yawed } from './shorthand.ts';

/** An animal's spots are shares of its length. Side on, this is where its nose comes to the ground. */
const NOSE: Spot = [0.46, 0, 0.22];
const SIDE_ON = 64;

const inPlace = (how: Omit<Player, 'at'>, ...plumes: Plume[]): Routine => ({
  players: [{ looks: 'ahead', ...how }],
  plumes,
});

const atItsNose = (how: Player, props: Prop[], ...plumes: Plume[]): Routine => ({
  players: [{ at: [[0, 0, 0]], yaw: SIDE_ON, looks: 'ahead', ...how }],
  props,
  plumes,
});

const crumbs = (color: Plume['color']): Plume => ({
  stuff: 'crumbs',
  at: [0.5, 0.15, 0.16],
  size: 0.2,
  color,
});
const SPLASHES: Plume = { stuff: 'water', at: [0.5, 0.12, 0.14], size: 0.12 };

const TONGUE = moved(
  'sphere',
  0.14,
  [1.5, 0.5].map((length) => ({ at: 'mouth', squash: [0.8, 0.35, length] })),
  { color: 'pink', turn: [35, 0, 0], grip: [0.5, 0.5, 0.25] },
);
const GROOMING: Routine = {
  ...inPlace({ yaw: 42, stance: 'sit', pose: 'groom' }),
  props: [TONGUE],
  pace: 0.275,
};
const TUFTS = [NOSE, [0.74, 0, 0.2], [0.62, 0, -0.15]].map((at) => kept('grass tuft', 0.3, at as Spot));

const DOGS = 'dog corgi husky poodle';

/** Crouches, lays a paw on a toy, and knocks it into the air. */
function batting({ thing, yaw }: Measure): Routine {
  const lying: Spot = [0.66, 0, 0.26];
  return {
    ...atItsNose(
      {
        stance: ['play bow', 'bat', 'bat'],
        right: [undefined, add(lying, [-0.06, 0.16, 0.04]), add(lying, [-0.04, 0.42, 0.04])],
        feels: 'happy',
      },
      [
        moved(
          thing === 'box' ? 'ball' : thing,
          thing === 'box' || /ball|yarn/.test(thing) ? 0.34 : 0.5,
          [lying, lying, { at: add(lying, [0.1, 0.3, 0]), arc: 0.12, turn: [0, yaw, 40] }],
          { ...OBJECT, ...yawed(yaw) },
        ),
      ],
    ),
    pace: 0.5,
  };
}

/** Bows with a toy in its jaws, and shakes it. */
const WORRYING: Routine = {
  ...atItsNose({ yaw: 40, stance: ['play bow', 'tug'], pose: 'shake out', feels: 'happy' }, [
    kept('stick', 0.75, 'mouth', { ...OBJECT, grip: [0.5, 0.5, 0.4] }),
  ]),
  pace: 0.7,
};

const CLAWING: Routine = {
  ...atItsNose(
    {
      stance: 'play bow',
      right: toAndFro([0.48, 0.05, 0.34], [0.12, 0, 0.04]),
      left: toAndFro([0.52, 0.05, 0.14], [-0.12, 0, -0.04]),
    },
    [kept('rug', 1.5, [0.3, 0, 0.1], { ...OBJECT, squash: [1, 0.3, 1] })],
    { stuff: 'crumbs', at: [0.5, 0.08, 0.3], size: 0.24 },
  ),
  pace: 0.25,
};

export default [
  {
    who: 'quadruped',
    verbs: 'eat',
    doer: `cat ${DOGS}`,
    routine: atItsNose(
      { stance: 'eat' },
      [kept('pet bowl', 0.4, [0.47, 0, 0.22], { state: 'full' })],
      crumbs('#87522f'),
    ),
  },
  {
    who: 'quadruped',
    verbs: 'graze eat nibble',
    routine: atItsNose({ stance: 'eat' }, TUFTS, crumbs('#5fbf4a')),
  },
  {
    who: 'quadruped',
    verbs: 'graze eat nibble chew munch',
    object: 'hay grass_tuft',
    routine: atItsNose({ stance: 'eat' }, [kept('hay', 0.42, [0.58, 0, 0.24], OBJECT)], crumbs('#f0c05a')),
  },
  {
    who: 'quadruped',
    verbs: 'eat',
    object: 'bowl pet_bowl plate trough',
    routine: atItsNose(
      { stance: 'eat' },
      [kept('pet bowl', 0.4, [0.47, 0, 0.22], { ...OBJECT, state: 'full' })],
      crumbs('#87522f'),
    ),
  },
  {
    who: 'pet',
    verbs: 'drink lap sip',
    object: 'none bowl pet_bowl',
    routine: atItsNose({ stance: 'drink' }, [kept('pet bowl', 0.4, [0.47, 0, 0.22], OBJECT)], SPLASHES),
  },
  {
    who: 'quadruped',
    verbs: 'drink lap sip',
    object: 'milk',
    goal: 'none plate bowl pet_bowl',
    routine: atItsNose(
      { stance: 'drink' },
      [
        kept('plate', 0.5, [0.52, 0, 0.24], { plays: 'goal', squash: [1, 0.4, 1], color: 'blue' }),
        kept('soft blob', 0.36, [0.52, 0.05, 0.24], { color: 'white', squash: [1, 0.15, 1] }),
        kept('milk', 0.4, [0.92, 0, -0.1], OBJECT),
      ],
      { ...SPLASHES, color: '#ffffff' },
    ),
  },
  {
    who: 'quadruped',
    verbs: 'drink lap sip',
    object: 'trough bucket puddle pond',
    routine: (it) =>
      atItsNose({ stance: 'drink' }, [kept(it.thing, 0.62, [0.62, 0, 0.26], OBJECT)], SPLASHES),
  },
  {
    who: 'quadruped',
    verbs: 'chew gnaw',
    object: 'bone stick shoe teddy_bear',
    routine: {
      ...inPlace({ yaw: 45, stance: 'gnaw' }),
      props: [kept('bone', 0.5, 'mouth', { ...OBJECT, grip: [0.5, 0.5, 0.4] })],
    },
  },
  {
    who: 'quadruped',
    verbs: 'scratch groom',
    part: 'head neck',
    routine: inPlace(
      { yaw: 55, stance: 'sit', pose: 'scratch' },
      { stuff: 'noise', at: [-0.3, 0.6, 0.2], size: 0.2 },
    ),
  },
  {
    who: 'quadruped',
    verbs: 'groom lick preen clean wash',
    part: 'none hand foot face chest back',
    routine: GROOMING,
  },
  { who: 'quadruped', verbs: 'scratch paw', object: 'rug blanket pillow mattress', routine: CLAWING },
  {
    who: 'quadruped',
    verbs: 'scratch paw',
    object: 'furniture door tree fishbowl window drinking_glass',
    routine: (it) =>
      atItsNose(
        { stance: 'claw' },
        [kept(it.thing, Math.max(0.9, it.size * 1.2), [0.42 + it.width * 0.55, 0, 0], OBJECT)],
        { stuff: 'crumbs', at: [0.42, 0.55, 0.15], size: 0.2 },
      ),
  },
  {
    who: 'quadruped',
    verbs: 'scratch',
    routine: atItsNose({ stance: 'claw' }, [kept('scratching post', 1.05, [0.48, 0, 0.08])], {
      stuff: 'crumbs',
      at: [0.42, 0.55, 0.15],
      size: 0.2,
    }),
  },
  {
    who: 'quadruped',
    verbs: 'paw',
    routine: atItsNose({ stance: 'paw' }, [], { stuff: 'dust', at: [0.28, 0.03, 0.2], size: 0.14 }),
  },
  {
    who: 'quadruped',
    verbs: 'roll roll_over',
    where: 'none',
    routine: atItsNose({ stance: 'belly up' }, [], { stuff: 'dust', at: [0, 0.02, 0.25], size: 0.2 }),
  },
  {
    who: 'quadruped',
    verbs: 'roll roll_over',
    object: 'rug puddle blanket',
    routine: atItsNose({ stance: 'belly up' }, [
      kept('rug', 1.4, [0, 0, 0], { ...OBJECT, squash: [1, 0.3, 1] }),
    ]),
  },
  {
    who: 'quadruped',
    verbs: 'sniff smell',
    routine: {
      ...atItsNose({ at: [-0.3, -0.1, 0.1, 0.3].map((x) => [x, 0, 0]), pose: 'stoop' }, [], {
        stuff: 'air',
        at: [0.6, 0.1, 0.2],
        size: 0.14,
      }),
      pace: 0.75,
      once: true,
    },
  },
  { who: 'quadruped', verbs: 'yawn', routine: inPlace({ yaw: 24, stance: 'sit', pose: 'gape' }) },
  {
    who: 'quadruped',
    verbs: 'rub nuzzle',
    object: 'furniture door fence tree',
    routine: (it) => ({
      ...atItsNose(
        { at: [-0.2, 0.15].map((x) => [x, 0, 0]), yaw: 80, pose: 'nuzzle' },
        [kept(it.thing, Math.max(0.9, it.size * 1.3), [0.35, 0, -0.2 - it.depth * 0.7], OBJECT)],
        { stuff: 'hearts', at: [0.2, 0.8, 0], size: 0.16 },
      ),
      pace: 1.1,
    }),
  },
  {
    who: 'quadruped',
    verbs: 'pull tug',
    object: 'rope',
    routine: atItsNose({ yaw: 78, stance: 'tug' }, [
      kept('stump', 0.6, [1.3, 0, 0.2]),
      kept('rope', 0.4, [1.3, 0.1, 0.42], OBJECT),
      kept('taut rope', 0.85, 'mouth', { grip: [0.02, 0.9, 0.5], squash: [1, 3, 3], color: 'red' }),
    ]),
  },
  {
    who: 'quadruped',
    verbs: 'watch look stare gaze',
    object: 'bird animal',
    goal: 'window',
    routine: atItsNose({ stance: 'sit', yaw: 105 }, [
      kept('window', 1.3, [0.85, 0, -0.15], { plays: 'goal', ...yawed(-40) }),
      kept('bird', 0.4, [0.86, 0.5, 0.02], { ...OBJECT, ...yawed(-30) }),
    ]),
  },
  { who: 'quadruped', verbs: 'beg', routine: inPlace({ yaw: 45, stance: 'beg' }) },
  { who: 'quadruped', verbs: 'buck kick', routine: atItsNose({ stance: 'buck' }, []) },
  {
    who: 'quadruped',
    verbs: 'knead',
    object: 'none blanket pillow rug',
    routine: atItsNose({ yaw: 55, stance: 'knead' }, [
      kept('blanket', 1, [0.15, 0, 0.1], { ...OBJECT, squash: [1, 0.3, 1] }),
    ]),
  },
  {
    who: 'quadruped',
    verbs: 'shake shake_head',
    part: 'none head neck',
    routine: inPlace({ yaw: 55, pose: 'shake out' }, { stuff: 'noise', at: [0, 0.8, 0.3], size: 0.45 }),
  },
  {
    who: 'quadruped',
    verbs: 'shake_off',
    routine: inPlace({ yaw: 55, pose: 'shake out' }, { stuff: 'water', at: [0, 0.6, 0], size: 0.7 }),
  },
  {
    who: 'quadruped',
    verbs: 'wag swish',
    part: 'none back',
    routine: inPlace(
      { yaw: 98, pose: 'swish', feels: 'happy' },
      { stuff: 'noise', at: [0, 0.7, -0.6], size: 0.22 },
    ),
  },
  {
    who: 'quadruped',
    verbs: 'chase_its_tail',
    routine: atItsNose({ stance: 'tail chase' }, [], { stuff: 'air', at: [0, 0.2, 0], size: 0.5 }),
  },
  {
    who: 'quadruped',
    verbs: 'howl',
    routine: inPlace({ yaw: 65, stance: 'sit', pose: 'bay' }, { stuff: 'notes', at: [0, 1, 0.6], size: 0.3 }),
  },

  {
    who: 'quadruped',
    verbs: 'stretch',
    routine: inPlace({ yaw: SIDE_ON, stance: 'play bow', pose: 'serene' }),
  },
  {
    who: 'quadruped',
    verbs: 'play',
    object: 'stick bone rope shoe slipper sock teddy_bear',
    doer: DOGS,
    routine: WORRYING,
  },
  { who: 'quadruped', verbs: 'play bat swat paw', object: 'none small stick', routine: batting },
  {
    who: 'quadruped',
    verbs: 'watch look stare gaze',
    object: 'window',
    routine: atItsNose({ stance: 'sit', yaw: 105 }, [
      kept('window', 1.3, [0.85, 0, -0.15], { ...OBJECT, ...yawed(-45) }),
    ]),
  },
  {
    who: 'bird',
    verbs: 'peck eat',
    routine: atItsNose(
      { stance: 'peck' },
      [0.5, 0.66, 0.8].map((x, turn) => kept('seed', 0.12, [x, 0, 0.1 + (turn % 2) * 0.15])),
      crumbs('#e8b860'),
    ),
  },
  {
    who: 'bird',
    verbs: 'preen groom clean',
    part: 'none hand back chest',
    routine: inPlace({ yaw: 40, pose: 'groom' }),
  },
] satisfies Activity[];
