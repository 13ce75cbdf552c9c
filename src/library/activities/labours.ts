import type { Activity, Measure, Routine, Spot } from './activity.ts';
import { along, large } from './pairing.ts';
import {
  facing,
  facingChairs,
  IN_PLAY,
  kept,
  MIDDLE,
  moved,
  OBJECT,
  rolled,
  stowing,
  TABLE,
  times,
  toAndFro,
  TOP,
} from './shorthand.ts';

/** They twist it from each end, and it grows thin. */
const wringing = ({ thing }: Measure): Routine => ({
  players: facing({
    at: [[-0.72, 0, 0]],
    yaw: 62,
    pose: 'lean back',
    right: toAndFro([-0.44, 0.52, 0.2], [0, 0.04, 0]),
    left: toAndFro([-0.4, 0.52, 0.1], [0, -0.04, 0]),
  }),
  props: [
    moved(
      thing,
      0.9,
      [0.5, 0.36, 0.26, 0.2, 0.16, 0.16].map((share, step) => ({
        at: [0, 0.52 - share * 0.3, 0.14],
        squash: [1, share, 1],
        turn: [(step % 2) * 30, 0, 0],
      })),
      { ...OBJECT, startsAloft: true },
    ),
    kept('bucket', 0.26, [0, 0, 0.14]),
  ],
  plumes: [{ stuff: 'water', at: [0, 0.46, 0.2], toward: [0, 0.2, 0.2], size: 0.14 }],
  pace: 0.55,
  once: true,
});

const CUTTING_A_RIBBON: Routine = {
  players: facing({
    at: [[-0.3, 0, -0.3]],
    yaw: 20,
    stance: [undefined, undefined, undefined, 'cheer', 'cheer'],
    left: [...times<Spot>(3, [-0.04, 0.52, 0.02]), undefined, undefined],
    feels: 'happy',
  }),
  props: [
    ...[-1, 1].flatMap((side) => [
      kept('fence post', 0.5, [side * 0.85, 0, 0.2]),
      moved(
        'cube',
        0.85,
        [
          ...times(3, { at: [side * 0.425, 0.38, 0.2] as Spot }),
          { at: [side * 0.5, 0, 0.2], ...rolled(side * 28) },
        ],
        { color: 'red', squash: [1, 0.09, 0.02] },
      ),
    ]),
    moved(
      'ribbon',
      0.2,
      [
        [-0.6, 0.34, 0.24],
        [-0.6, 0.34, 0.24],
        [-0.6, 0.34, 0.24],
        [-0.6, 0.2, 0.24],
      ],
      OBJECT,
    ),
    moved('scissors', 0.42, [[0, 0.5, 0.1], [0, 0.3, 0.22], [0, 0.3, 0.22], 'gone'], {
      ...IN_PLAY,
      ...rolled(150),
    }),
  ],
  pace: 0.6,
  once: true,
};

const ROLL = [-0.5, -0.25, 0, 0.25, 0.5, 0.75];

const rolling = (it: Measure): Routine => {
  const { size, width } = large(it);
  return {
    players: [0.24, -0.2].map((z) => ({
      at: along([-width / 2 - 0.36 - z * 0.5, 0, z], ROLL),
      yaw: 76,
      pose: 'incline',
      right: along([-width * 0.3, width * 0.85, z * 0.6 + 0.08], ROLL),
      left: along([-width * 0.3, width * 0.85, z * 0.6 - 0.08], ROLL),
      looks: 'ahead',
    })),
    props: [
      moved(
        it.thing,
        size,
        ROLL.map((x, step) => ({ at: [x, 0, 0], turn: [90, 20 + (step % 2) * 6, 0] })),
        OBJECT,
      ),
    ],
    pace: 0.55,
    once: true,
  };
};

/** Each kneels, and sets its own down in a row. */
function paving({ thing }: Measure): Routine {
  const { right, props } = stowing(
    [0, 1, 2].map((turn) => ({
      ...OBJECT,
      thing,
      size: 0.26,
      from: [-0.86, (2 - turn) * 0.1, 0.3] as Spot,
      to: [-0.14 - (turn % 2) * 0.27, 0, 0.3 + Math.floor(turn / 2) * 0.2] as Spot,
    })),
  );
  return {
    players: [{ at: [[-0.5, 0, -0.08]], yaw: 35, stance: 'on knees', pose: 'bend', right }],
    props,
    pace: 0.5,
    once: true,
  };
}

const DOMINOES: Routine = {
  players: [-1, 1].map((side) => ({
    at: [[side * 0.72, 0, 0]],
    yaw: -side * 62,
    sits: true,
    right: toAndFro([side * 0.26, 0.52, 0.14], [0.16, 0, 0]),
  })),
  props: [
    TABLE,
    ...facingChairs(0.76, 62),
    ...[-0.3, -0.1, 0.1, 0.3].map((x) =>
      kept('domino', 0.19, [x, TOP, 0.16], { ...OBJECT, turn: [-35, 0, 90] }),
    ),
    ...[0, 1].map((by) => kept('domino', 0.17, 'right', { by, grip: MIDDLE })),
  ],
  pace: 0.6,
};

/** One holds the ladder, from which the other paints. */
const PAINTING_ALOFT: Routine = {
  players: [
    { at: [[0, 0.45, 0.16]], yaw: 60, stance: 'idle', right: toAndFro([0.36, 1.1, 0.06], [0, 0.12, 0]) },
    {
      at: [[-0.5, 0, 0.16]],
      yaw: 60,
      right: [[-0.18, 0.42, 0.2]],
      left: [[-0.16, 0.55, 0.06]],
      looks: [[0.2, 1.3, 0.3]],
    },
  ],
  props: [
    kept('wall', 1.7, [0.45, 0, -0.3], { squash: [1, 1.45, 1], turns: '#4aa3ff' }),
    kept('ladder', 1.1, [0, 0, 0], OBJECT),
    kept('paint roller', 0.42, 'right', rolled(-25)),
  ],
  pace: 0.4,
};

const ROWS: Omit<Activity, 'who'>[] = [
  { verbs: 'squeeze wring', object: 'bed_sheet towel blanket cloth', routine: wringing },
  { verbs: 'cut snip', object: 'ribbon', routine: CUTTING_A_RIBBON },
  { verbs: 'roll', object: 'barrel', routine: rolling },
  { verbs: 'lay', object: 'brick stone plank', routine: paving },
  { verbs: 'play', object: 'domino', routine: DOMINOES },
];

/** Heavy or wet work that takes two. */
export default [
  ...ROWS.map((row) => ({ ...row, who: 'two doers' as const })),
  {
    verbs: 'paint',
    who: 'while another holds',
    object: 'ladder',
    goal: 'none wall',
    routine: PAINTING_ALOFT,
  },
] satisfies Activity[];
