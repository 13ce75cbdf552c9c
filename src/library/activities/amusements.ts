import type { Activity, Key, Player, Prop, Routine, Spot } from './activity.ts';
import {
  facing,
  fromStep,
  HERE,
  IN_PLAY,
  kept,
  moved,
  OBJECT,
  rolled,
  shifted,
  TABLE,
  times,
  toAndFro,
  TOP,
  yawed,
} from './shorthand.ts';

// Instruments, toys and playground games, each held well clear of its player so that both can be named.

const path = (xs: readonly number[], ys: readonly number[] = []): Spot[] =>
  xs.map((x, step) => [x, ys[step] ?? 0, 0]);

const act = (player: Player, props: Prop[], more?: Partial<Routine>): Routine => ({
  players: [{ at: HERE, yaw: 25, looks: 'ahead', ...player }],
  props,
  abreast: 1.2,
  ...more,
});

const tune = (right: Spot[], left: Spot[], ...props: Prop[]): Routine =>
  act({ right, left, pose: 'groove' }, props, {
    plumes: [{ stuff: 'notes', at: [0.6, 0.85, 0.2], size: 0.3 }],
    pace: 0.3,
  });

const beating = (x: number, y: number, phase: number): Spot[] => toAndFro([x, y, 0.3], [0, 0.07 * phase, 0]);
const mallet = (hand: 'right' | 'left'): Prop =>
  kept('baton', 0.26, hand, rolled(hand === 'right' ? -130 : 130));

const HOPS = path([0, 0, 0.15, 0.15, 0, -0.15], [0, 0.3, 0, 0.35, 0, 0.3]);
const SQUARES = path(
  [-0.95, -0.75, -0.55, -0.2, 0, 0.2, 0.55, 0.75, 0.95],
  [0, 0.2, 0, 0, 0.22, 0, 0, 0.2, 0],
);
const VAULT = path([-0.8, -0.5, 0, 0.7], [0, 0.15, 0.72, 0]);
const STAGGER = path([-0.7, -0.42, -0.14, 0.14, 0.42, 0.7]);
const PRESS: Spot[] = [
  [0, 0.2, 0.4],
  [0, 0.98, 0.3],
  [0, 0.98, 0.3],
];
const BUMPS = [-0.95, -0.5, -0.75, -0.5];
const SLIDE = [-0.55, -0.3, 0, 0.3, 0.6, 0.8];

/** A table, with one at its side who sets a piece on it at each step. */
const piecing = (thing: string, size: number, keys: Key[]): Routine => ({
  players: [{ at: [[-0.68, 0, 0]], yaw: 40, right: toAndFro([-0.25, 0.6, 0.2], [0.08, 0.04, 0]) }],
  props: [
    { ...TABLE, squash: [1.1, 1, 0.8] },
    ...keys.map((key, turn) => moved(thing, size, fromStep(Math.max(0, turn - 2), key), OBJECT)),
  ],
  pace: 0.6,
  once: true,
});

const ROUTINES: Record<string, Routine> = {
  harp: tune(
    toAndFro([0.36, 0.5, 0.3], [0.08, 0.05, 0]),
    toAndFro([0.5, 0.62, 0.05], [-0.08, 0.04, 0]),
    kept('harp', 1.1, [0.58, 0, 0.18], yawed(180)),
  ),
  cello: tune(
    toAndFro([-0.08, 0.34, 0.42], [0.1, 0, 0]),
    [[0.34, 0.72, 0.26]],
    kept('cello', 1.05, [0.3, 0, 0.3], rolled(-14)),
    kept('baton', 0.6, 'right', rolled(-85)),
  ),
  xylophone: tune(
    beating(-0.2, 0.55, 1),
    beating(0.25, 0.55, -1),
    kept('xylophone', 0.95, [0.04, 0, 0.42], { turn: [15, 0, 0] }),
    mallet('right'),
    mallet('left'),
  ),
  banjo: tune(beating(-0.05, 0.36, 1), [[0.4, 0.56, 0.26]], kept('banjo', 0.7, [0.14, 0.08, 0.3], IN_PLAY)),
  accordion: tune(
    toAndFro([-0.24, 0.38, 0.36], [0.06, 0, 0]),
    toAndFro([0.4, 0.38, 0.3], [-0.06, 0, 0]),
    moved(
      'accordion',
      0.6,
      [1.15, 0.75].map((wide) => ({ at: [0.08, 0.16, 0.36], squash: [wide, 1, 1] })),
      IN_PLAY,
    ),
  ),
  harmonica: tune(
    toAndFro([-0.08, 0.58, 0.36], [0.04, 0, 0]),
    toAndFro([0.28, 0.58, 0.3], [0.04, 0, 0]),
    moved('harmonica', 0.36, toAndFro([0.1, 0.55, 0.36], [0.04, 0, 0]), IN_PLAY),
  ),
  bagpipes: tune(
    beating(0.02, 0.26, 0.4),
    [[0.36, 0.4, 0.3]],
    kept('bagpipes', 0.95, [0.4, 0.06, 0.3], IN_PLAY),
  ),
  pogo_stick: act(
    {
      at: shifted(HOPS, [0, 0.34, 0]),
      yaw: 10,
      stance: 'idle',
      right: shifted(HOPS, [-0.17, 0.8, 0.24]),
      left: shifted(HOPS, [0.17, 0.8, 0.24]),
    },
    [moved('pogo stick', 0.82, shifted(HOPS, [0, 0, 0.2]), IN_PLAY)],
    { sound: 'boing' },
  ),
  hopscotch: act(
    { at: SQUARES, yaw: 45, stance: ['tree pose', 'tree pose', 'star jump'] },
    [kept('hopscotch', 2.6, [0, 0, 0.12], { turn: [12, 0, 0] })],
    { once: true, pace: 0.42, abreast: 0.7 },
  ),
  plate: act(
    {
      yaw: 0,
      right: toAndFro([-0.42, 0.5, 0.2], [0.02, 0, 0]),
      left: toAndFro([0.42, 0.5, 0.2], [0.02, 0, 0]),
    },
    [-0.42, 0.42, 0.85].flatMap((x) => [
      kept('cube', 0.7, [x, x > 0.5 ? 0 : 0.45, 0.2], {
        ...IN_PLAY,
        color: 'brown',
        squash: [0.03, 1, 0.03],
      }),
      moved(
        'plate',
        0.42,
        [-14, 14].map((roll) => ({ at: [x, x > 0.5 ? 0.64 : 1.09, 0.2], turn: [24, 0, roll] })),
        IN_PLAY,
      ),
    ]),
    { pace: 0.2, abreast: 1.8 },
  ),
  yo_yo: act({ right: toAndFro([-0.45, 0.7, 0.25], [0, 0.08, 0]) }, [kept('yo yo', 0.62, 'right')]),
  baton: act(
    { stance: 'walk', right: [[-0.45, 0.75, 0.25]] },
    [
      moved(
        'baton',
        0.6,
        [0, 60, 120].map((roll) => ({ at: 'right', ...rolled(roll) })),
        { grip: [0.5, 0.5, 0.5] },
      ),
    ],
    { pace: 0.15 },
  ),
  barbell: act(
    {
      yaw: 0,
      right: shifted(PRESS, [-0.36, 0.14, 0]),
      left: shifted(PRESS, [0.36, 0.14, 0]),
      stance: ['squat', 'idle', 'idle'],
    },
    [moved('barbell', 1.5, PRESS, IN_PLAY)],
    { pace: 0.6, abreast: 1.6 },
  ),
  pottery_wheel: act(
    {
      at: [[-0.42, 0, -0.1]],
      yaw: 35,
      right: toAndFro([-0.06, 0.52, 0.24], [0, 0.05, 0]),
      left: toAndFro([0.1, 0.54, -0.05], [0, 0.05, 0]),
    },
    [kept('pottery wheel', 0.7, [0.08, 0, 0.12], { state: 'on' })],
    { abreast: undefined },
  ),
  domino: piecing(
    'domino',
    0.24,
    [-0.3, 0.3, -0.15, 0.15, 0].map((x) => ({ at: [x, TOP, 0.1] })),
  ),
  toy_block: piecing(
    'toy block',
    0.13,
    [0, 1, 2, 3, 4, 5].map((level) => ({ at: [(level % 2) * 0.02, TOP + level * 0.11, 0.05] })),
  ),
  marble: act(
    { at: [[-0.7, 0, 0]], yaw: 45, stance: 'squat', right: toAndFro([-0.4, 0.12, 0.3], [0.06, 0, 0]) },
    ['red', 'blue', 'green', 'yellow'].map((color, turn) =>
      moved(
        'marble',
        0.14,
        toAndFro([turn * 0.14 - 0.2, 0, 0.2 + (turn % 2) * 0.25], [0.1 - turn * 0.06, 0, 0]),
        { color },
      ),
    ),
    { abreast: undefined, pace: 0.6 },
  ),
};

const FOR_TWO: Record<string, Routine> = {
  rope: {
    players: [-0.24, 0.24].map((x) => ({
      at: shifted(STAGGER, [x, 0, 0]),
      yaw: 20,
      stance: 'walk',
      looks: 'ahead',
    })),
    props: [
      moved('rope', 0.3, shifted(STAGGER, [0, 0.04, 0.12]), IN_PLAY),
      kept('finish line', 1.6, [1, 0, -0.3], yawed(-40)),
    ],
    pace: 0.6,
    once: true,
  },
  pillow: {
    players: facing({
      at: [[-0.55, 0, 0]],
      yaw: 40,
      right: [
        [-0.85, 0.85, 0.24],
        [-0.1, 0.7, 0.3],
      ],
      looks: 'ahead',
      feels: 'laughing',
    }),
    props: (['right', 'left'] as const).map((hand, by) =>
      kept('pillow', 0.5, hand, { by, turn: [60, 0, 0] }),
    ),
    plumes: [{ stuff: 'dust', at: [0, 0.9, 0.1], size: 0.2, color: '#ffffff' }],
    pace: 0.42,
    sound: 'thud',
  },
  curling_stone: {
    players: [
      { at: [[-0.95, 0, 0.1]], yaw: 55, stance: 'deep lunge', right: [[-0.6, 0.25, 0.3]], looks: 'ahead' },
      {
        at: SLIDE.map((x) => [x + 0.5, 0, -0.15]),
        yaw: -25,
        right: SLIDE.map((x, step) => [x + 0.3 + (step % 2) * 0.1, 0.45, 0.2]),
        looks: 'ahead',
      },
    ],
    props: [
      kept('ice rink', 3, [0, 0, 0]),
      moved(
        'curling stone',
        0.34,
        SLIDE.map((x): Spot => [x, 0.03, 0.35]),
        IN_PLAY,
      ),
      kept('broom', 0.75, 'right', { by: 1 }),
    ],
    pace: 0.6,
    once: true,
  },
};

const BUMPING = act(
  { at: path(BUMPS, times(4, 0.22)), yaw: 45, stance: 'sit', feels: 'laughing' },
  [
    kept('exercise mat', 2.6, [0, 0, 0], { color: 'grey' }),
    moved('bumper car', 1.15, path(BUMPS), { ...IN_PLAY, ...yawed(70) }),
  ],
  { abreast: undefined, pace: 0.55, sound: 'thud' },
);

const LEAPFROG: Routine = {
  players: [
    { at: VAULT, yaw: 40, stance: ['run', 'squat', 'star jump', 'cheer'], looks: 'ahead' },
    { at: HERE, yaw: 40, stance: 'squat', pose: 'bend', looks: 'ahead' },
  ],
  pace: 0.8,
  once: true,
};

const DISCUS = act(
  {
    at: [[-0.7, 0, 0]],
    stance: ['spin', 'spin', undefined, undefined],
    right: [[-1.2, 0.55, 0.2], [-1.2, 0.55, 0.2], [-0.3, 0.75, 0.2], undefined],
  },
  [moved('frisbee', 0.34, ['right', 'right', [0.2, 0.9, 0.1], [1, 0, 0.1]], { color: 'grey' })],
  { pace: 0.8, once: true },
);

const rows = (routines: Record<string, Routine>, who?: 'pair'): Activity[] =>
  Object.entries(routines).map(([object, routine]) => ({ verbs: 'have_fun', who, object, routine }));

/** Two at the ends of a table, with something flying to and fro on it. */
const TABLE_GAME: Routine = {
  players: facing({
    at: [[-0.85, 0, 0]],
    yaw: 65,
    pose: 'incline',
    right: toAndFro([-0.48, 0.5, 0.08], [0.06, 0, 0.08]),
  }),
  props: [
    kept('foosball table', 1.25, [0, 0, 0], { ...OBJECT, ...yawed(0) }),
    moved('sphere', 0.08, toAndFro([0, 0.52, 0.05], [0.4, 0, 0]), { ...IN_PLAY, color: 'red' }),
  ],
  pace: 0.35,
  sound: 'click',
};

export default [
  ...['air_hockey_table', 'foosball_table'].map((object): Activity => ({
    verbs: 'have_fun play',
    who: 'pair',
    object,
    routine: TABLE_GAME,
  })),
  { verbs: 'have_fun', who: 'pair', where: 'over', routine: LEAPFROG },
  { verbs: 'have_fun', object: 'frisbee', where: 'away', routine: DISCUS },
  ...rows(FOR_TWO, 'pair'),
  ...rows({ ...ROUTINES, bumper_car: BUMPING }),
] satisfies Activity[];
