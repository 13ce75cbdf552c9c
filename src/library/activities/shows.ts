import type { Activity, Player, Prop, Routine, Spot } from './activity.ts';
import {
  facing,
  HERE,
  IN_PLAY,
  kept,
  moved,
  rolled,
  shifted,
  TABLE,
  times,
  toAndFro,
  TOP,
  yawed,
} from './shorthand.ts';

// Sports and turns that are put on for somebody to watch, and treats for two.

const at = (...spots: Spot[]): Pick<Player, 'at' | 'looks'> => ({ at: spots, looks: 'ahead' });
const along = (y: number, ...xs: number[]): Spot[] => xs.map((x) => [x, y, 0]);
const notes = (spot: Spot): Routine['plumes'] => [{ stuff: 'notes', at: spot, size: 0.35 }];

const RING = kept('boxing ring', 2.2, [0, 0, 0]);
const gloves = (by: number): Prop[] =>
  (['right', 'left'] as const).map((hand) => kept('boxing glove', 0.24, hand, { by }));
const BOXER: Player = {
  ...at([-0.56, 0, 0], [-0.5, 0.02, 0]),
  yaw: 62,
  right: [
    [0, 0.62, 0.2],
    [-0.26, 0.56, 0.26],
  ],
  left: [
    [-0.22, 0.62, 0.02],
    [0, 0.66, 0.02],
  ],
};

const CONDUCTING: Routine = {
  players: [
    {
      ...at([-0.6, 0, 0.2]),
      yaw: 35,
      right: [
        [-0.8, 0.9, 0.4],
        [-0.55, 0.5, 0.5],
      ],
      left: [
        [-0.3, 0.5, 0.3],
        [-0.25, 0.9, 0.2],
      ],
    },
  ],
  props: [
    kept('baton', 0.5, 'right', rolled(-25)),
    ...['violin', 'trumpet', 'tuba', 'harp'].map((thing, seat) =>
      moved(
        thing,
        0.55,
        toAndFro([0.05 + seat * 0.36, 0.04, seat * 0.08 - 0.15], [0, seat % 2 ? 0.04 : -0.04, 0]),
        IN_PLAY,
      ),
    ),
  ],
  plumes: notes([0.6, 0.7, 0]),
  pace: 0.42,
};

const GLIDE = [-0.9, -0.3, 0.3, 0.9, 0.9, 0.3, -0.3, -0.9];
const TWIRL = [65, 65, 65, 20, -65, -65, -65, -20];
const SKATING: Routine = {
  players: [{ ...at(...along(0.14, ...GLIDE)), yaw: TWIRL, stance: 'glide' }],
  props: [
    kept('ice rink', 3, [0, 0, 0]),
    moved(
      'ice skate',
      0.26,
      GLIDE.map((x, step) => ({ at: [x, 0.01, 0] as Spot, ...yawed(TWIRL[step]!) })),
      IN_PLAY,
    ),
  ],
  pace: 0.42,
  abreast: 0.7,
};

const GYMNASTICS: Routine = {
  players: [
    {
      ...at(...along(0.5, 0, 0, 0), [0, 0, 0.5], [0, 0, 0.5], [0, 0, 0.5], [0, 0, 0.5]),
      yaw: 25,
      stance: ['cheer', 'flip', 'flip', 'flip', 'handstand', 'handstand', 'cheer'],
    },
  ],
  props: [kept('high bar', 1.55, [0, 0, -0.1], yawed(15))],
  pace: 0.7,
  once: true,
  abreast: 0.7,
};

const TIGHTROPE: Routine = {
  players: [
    {
      ...at(...along(0.52, -0.7, -0.42, -0.14, 0.14, 0.42, 0.7)),
      yaw: 50,
      stance: 'walk',
      pose: ['lean left', 'lean right'],
    },
  ],
  props: [
    kept('taut rope', 2, [0, 0.42, 0], IN_PLAY),
    ...[-1, 1].map((x) => kept('column', 0.55, [x, 0, 0])),
    kept('umbrella', 0.55, 'right', rolled(30)),
  ],
  pace: 0.7,
  once: true,
};

const SLALOM: Spot[] = [
  [-1, 0, 0.2],
  [-0.55, 0, -0.1],
  [-0.1, 0, 0.25],
  [0.25, 0, 0.1],
  [0.25, 0, 0.1],
  [0.25, 0, 0.1],
];
const DRIBBLING: Routine = {
  players: [{ ...at(...SLALOM), yaw: 65, stance: ['run', 'run', 'run', 'kick', 'kick', 'cheer'] }],
  props: [
    moved(
      'soccer ball',
      0.24,
      [
        ...SLALOM.slice(0, 4).map(([x, y, z]): Spot => [x + 0.3, y, z + 0.05]),
        { at: [1.3, 0, 0], arc: 0.25 },
      ],
      IN_PLAY,
    ),
    ...[-0.55, 0].map((x) => kept('traffic cone', 0.22, [x, 0, 0.55])),
    kept('goal', 1.2, [1.3, 0, 0], yawed(-60)),
  ],
  pace: 0.7,
  once: true,
};

const PASSING: Routine = {
  players: [-1, 1].map((side) => ({
    ...at([side * 0.75, 0, 0]),
    yaw: -side * 62,
    stance: side < 0 ? ['idle', 'kick'] : ['kick', 'idle'],
  })),
  props: [
    moved(
      'soccer ball',
      0.24,
      [-0.45, 0.45].map((x) => ({ at: [x, 0, 0.15] as Spot, arc: 0.12 })),
      IN_PLAY,
    ),
    kept('goal', 1.3, [0, 0, -0.8]),
  ],
  pace: 0.75,
  sound: 'thud',
};

const PINS: Spot[] = [
  [0.8, 0, 0.2],
  [0.98, 0, 0.05],
  [0.98, 0, 0.38],
  [1.16, 0, 0.2],
];
const BOWLING: Routine = {
  players: [
    {
      ...at([-0.8, 0, 0]),
      yaw: 65,
      right: [[-0.6, 0.5, 0.25], [-1, 0.35, 0.25], [-0.5, 0.2, 0.25], undefined, undefined],
    },
  ],
  props: [
    moved('bowling ball', 0.24, ['right', 'right', [-0.4, 0, 0.25], [0.68, 0, 0.22], [1.1, 0, 0.22]]),
    ...PINS.map((spot, pin) =>
      moved('bowling pin', 0.38, [
        ...times(4, spot),
        { at: [spot[0] + 0.2, 0, spot[2]], ...rolled(pin % 2 ? 90 : -90), arc: 0.2 },
      ]),
    ),
  ],
  pace: 0.7,
  once: true,
};

const ARCHERY: Routine = {
  players: [
    {
      ...at([-0.8, 0, 0]),
      yaw: 55,
      left: [[-0.3, 0.55, 0.3]],
      right: [
        [-0.6, 0.55, 0.34],
        [-0.85, 0.55, 0.34],
        [-0.9, 0.55, 0.34],
        [-1, 0.6, 0.3],
      ],
    },
  ],
  props: [
    kept('longbow', 0.9, 'left', yawed(80)),
    kept('target', 0.9, [0.9, 0, 0], yawed(-45)),
    moved('arrow', 0.6, shifted(along(0.52, -0.35, -0.55, -0.55, 0.62), [0, 0, 0.32]), {
      ...IN_PLAY,
      ...rolled(-90),
    }),
  ],
  pace: 0.9,
  once: true,
};

const HURDLING: Routine = {
  players: [
    {
      ...at(
        [-1.25, 0, 0],
        [-0.8, 0.42, 0],
        [-0.4, 0, 0],
        [0, 0.42, 0],
        [0.4, 0, 0],
        [0.8, 0.42, 0],
        [1.25, 0, 0],
      ),
      yaw: 70,
      stance: 'run',
    },
  ],
  props: [
    kept('hurdle', 0.55, [-0.8, 0, 0], yawed(65)),
    kept('tire', 0.34, [0, 0, 0]),
    kept('hurdle', 0.55, [0.8, 0, 0], yawed(65)),
  ],
  pace: 0.55,
  once: true,
};

const MAGIC: Routine = {
  players: [{ ...at([-0.55, 0, 0]), yaw: 35, right: toAndFro([-0.25, 0.7, 0.25], [0.06, 0.06, 0]) }],
  props: [
    { ...TABLE, squash: [0.7, 1, 0.8], keys: [{ at: [0.2, 0, 0] }] },
    kept('top hat', 0.34, [0.2, TOP, 0], rolled(180)),
    kept('magic wand', 0.4, 'right', rolled(-50)),
    moved('rabbit', 0.42, [...times<'gone'>(3, 'gone'), ...times<Spot>(3, [0.2, TOP + 0.22, 0])]),
  ],
  plumes: [{ stuff: 'sparkles', at: [0.2, 0.75, 0], size: 0.3, step: 2 }],
  pace: 0.6,
  once: true,
};

const SIPPING = (y: number): Player => ({
  ...at([-0.6, 0, 0]),
  yaw: 50,
  right: [
    [-0.34, y, 0.25],
    [-0.44, y + 0.2, 0.25],
  ],
  feels: 'happy',
});
const inHand = (thing: string, size: number): Prop[] => [
  kept(thing, size, 'right'),
  kept(thing, size, 'left', { by: 1 }),
];

const TEA_PARTY: Routine = {
  players: facing(SIPPING(0.45)),
  props: [
    { ...TABLE, squash: [0.8, 1, 0.8] },
    kept('teapot', 0.34, [0, TOP, -0.05]),
    ...[-0.16, 0.16].map((x) => kept('cupcake', 0.13, [x, TOP, 0.14])),
    ...inHand('cup', 0.2),
  ],
  pace: 0.7,
};

const PICNIC: Routine = {
  players: facing({ ...SIPPING(0.32), stance: 'sit' }),
  props: [
    kept('rug', 1.9, [0, 0, 0.1]),
    kept('basket', 0.42, [0, 0.04, -0.05]),
    kept('apple', 0.13, [0.1, 0.04, 0.35]),
    ...inHand('sandwich', 0.24),
  ],
  pace: 0.7,
};

const DUET: Routine = {
  players: facing({ ...at([-0.42, 0, 0]), yaw: 22, stance: 'sing', right: [[-0.4, 0.55, 0.3]] }),
  props: inHand('microphone', 0.26),
  plumes: [...notes([-0.3, 1, 0.1])!, ...notes([0.3, 1, 0.1])!],
};

const GAMING: Routine = {
  players: [-0.85, -0.2].map((x, by) => ({
    ...at([x, 0, 0.3 - by * 0.45]),
    yaw: 50,
    right: toAndFro([x + 0.14, 0.45, 0.58 - by * 0.45], [0, 0.03, 0]),
    left: toAndFro([x + 0.28, 0.45, 0.45 - by * 0.45], [0, 0.03, 0]),
    feels: 'laughing',
  })),
  props: [
    kept('tv', 0.95, [0.8, 0, 0], { ...yawed(-40), state: 'on' }),
    ...[0, 1].map((by) => kept('game controller', 0.3, 'right', { by, ...yawed(30) })),
  ],
};

const BATTING: Routine = {
  players: [
    {
      ...at([-0.85, 0, 0]),
      yaw: 60,
      right: [
        [-1, 0.8, 0.2],
        [-0.55, 0.6, 0.2],
        [-0.6, 0.5, 0.2],
      ],
    },
    {
      ...at([0.8, 0, 0]),
      yaw: -40,
      left: [
        [0.9, 0.6, 0.3],
        [0.9, 0.6, 0.3],
        [0.5, 0.5, 0.3],
      ],
    },
  ],
  props: [
    moved(
      'baseball bat',
      0.6,
      [-20, -20, 80].map((roll) => ({ at: 'left', ...rolled(roll) })),
      { by: 1 },
    ),
    kept('baseball glove', 0.24, 'left'),
    moved(
      'baseball',
      0.13,
      [{ at: [-0.9, 0.8, 0.25], arc: 0.4 }, [0.3, 0.5, 0.3], [-0.2, 1.15, 0.2]],
      IN_PLAY,
    ),
  ],
  pace: 0.6,
};

/** The batter's part, with a ball that comes from nobody. */
const alone = ({ players, props = [], ...rest }: Routine): Routine => ({
  ...rest,
  players: players.slice(1),
  props: props.filter(({ thing }) => thing !== 'baseball glove').map((prop) => ({ ...prop, by: 0 })),
});

const ROCKING = [-1, -1, 0, 1, 1, 0];
const SEESAW: Routine = {
  players: [-1, 1].map((side) => ({
    ...at(...ROCKING.map((tip): Spot => [side * 0.85, 0.06 + side * tip * 0.19, 0])),
    yaw: -side * 55,
    stance: 'sit',
    feels: 'happy',
  })),
  props: [
    kept('cone', 0.28, [0, 0, 0], { color: 'blue' }),
    moved(
      'cube',
      2.2,
      ROCKING.map((tip) => ({ at: [0, tip ? 0.02 : 0.26, 0] as Spot, ...rolled(tip * 13) })),
      { color: 'red', squash: [1, 0.025, 0.15] },
    ),
  ],
  pace: 0.38,
};

const solo = (stance: Player['stance'], more: Partial<Player>, ...props: Prop[]): Routine => ({
  players: [{ at: HERE, looks: 'ahead', stance, ...more }],
  props,
  pace: 0.7,
  abreast: 1,
});

export default [
  {
    verbs: 'have_a_bout',
    who: 'pair',
    routine: { players: facing(BOXER), props: [RING, ...gloves(0), ...gloves(1)], sound: 'hit' },
  },
  {
    verbs: 'shadowbox',
    routine: { players: [BOXER], abreast: 0.8, pace: 0.3, sound: 'whoosh' },
  },
  {
    verbs: 'have_a_bout',
    routine: {
      players: [BOXER],
      props: [RING, kept('punching bag', 1.15, [0.3, 0, 0.05]), ...gloves(0)],
      sound: 'hit',
    },
  },
  { verbs: 'conduct', object: 'none person', routine: CONDUCTING },
  { verbs: 'figure_skate', routine: SKATING },
  { verbs: 'do_gymnastics', routine: GYMNASTICS },
  { verbs: 'walk_a_tightrope', routine: TIGHTROPE },
  { verbs: 'practise_soccer', who: 'pair', routine: PASSING },
  { verbs: 'practise_soccer', routine: DRIBBLING },
  { verbs: 'go_bowling', routine: BOWLING },
  { verbs: 'do_archery', routine: ARCHERY },
  { verbs: 'run_an_obstacle_course', routine: HURDLING },
  { verbs: 'do_a_magic_trick', routine: MAGIC },
  {
    verbs: 'do_karate',
    routine: solo(
      ['fight', 'high kick'],
      { yaw: 70 },
      kept('ninja headband', 0.4, 'worn'),
      kept('exercise mat', 1.5, [0, 0, 0]),
    ),
  },
  {
    verbs: 'do_ballet',
    routine: solo(
      ['tree pose', 'tree pose', 'spin', 'spin', 'warrior'],
      { yaw: 10 },
      kept('skirt', 0.55, [0, 0.2, 0], { color: 'pink', squash: [1.3, 0.5, 1.3], ...IN_PLAY }),
    ),
  },
  { verbs: 'rock_a_seesaw', who: 'pair', routine: SEESAW },
  { verbs: 'ride rock', who: 'pair', object: 'seesaw', routine: SEESAW },
  { verbs: 'take_tea', who: 'pair', routine: TEA_PARTY },
  { verbs: 'share_a_picnic', who: 'pair', routine: PICNIC },
  {
    verbs: 'share_a_picnic',
    routine: { ...PICNIC, players: [PICNIC.players[0]!], props: PICNIC.props!.filter(({ by }) => !by) },
  },
  { verbs: 'sing_a_duet', who: 'pair', routine: DUET },
  { verbs: 'play_a_console', who: 'pair', routine: GAMING },
  { verbs: 'play_baseball', who: 'pair', routine: BATTING },
  { verbs: 'play_baseball', routine: alone(BATTING) },
] satisfies Activity[];
