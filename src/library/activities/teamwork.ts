import type { Activity, Measure, Player, Routine, Spot } from './activity.ts';
import { along, faceToFace, JOINED, large, sharing, strolling } from './pairing.ts';
import {
  circling,
  facing,
  GOAL,
  IN_PLAY,
  kept,
  MIDDLE,
  moved,
  OBJECT,
  shifted,
  standing,
  TABLE,
  times,
  toAndFro,
  TOP,
  yawed,
} from './shorthand.ts';

const HAND_IN_HAND = faceToFace({ at: [[-0.29, 0, 0]], yaw: 25, left: [[-0.01, 0.42, 0.22]] });

/** Each in turn brings a hand from the food to the mouth. */
const SNACKING: Routine = {
  ...sharing(kept('popcorn', 0.34, [0, 0.36, 0.34], OBJECT)),
  players: facing({
    at: [[-0.3, 0, 0]],
    yaw: 22,
    pose: 'chew',
    left: [[-0.08, 0.4, 0.32]],
    right: [
      [-0.08, 0.66, 0.36],
      [-0.28, 0.7, 0.26],
    ],
    feels: 'happy',
  }),
  pace: 0.55,
  sound: 'munch',
};

const FEEDING_EACH_OTHER: Routine = {
  players: [-1, 1].map((side): Player => {
    const spots: Spot[] = [
      [side * 0.3, 0.5, 0.3],
      ...times<Spot>(2, [-side * 0.14, 0.7, 0.24]),
      [side * 0.3, 0.5, 0.3],
    ];
    return {
      at: [[side * 0.4, 0, 0]],
      yaw: -side * 55,
      pose: 'chew',
      right: side < 0 ? spots : [...spots.slice(2), ...spots.slice(0, 2)],
      looks: 'ahead',
      feels: 'happy',
    };
  }),
  props: [
    kept('basket', 0.36, [0, 0, 0.35]),
    kept('strawberry', 0.17, 'right', { ...OBJECT, grip: MIDDLE }),
    kept('strawberry', 0.17, 'right', { ...OBJECT, grip: MIDDLE, by: 1 }),
  ],
  pace: 0.5,
  sound: 'munch',
};

/** One points, and the other turns to see. */
const POINTING_OUT: Routine = {
  players: [
    { at: [[0, 0, 0.1]], yaw: 50, left: toAndFro([0.55, 0.9, 0.2], [0.03, 0.02, 0]), looks: [[1, 1.1, 0.3]] },
    { at: [[-0.55, 0, 0.1]], yaw: [10, 55, 55, 55, 55, 55], looks: [[1, 1.1, 0.3]], feels: 'surprised' },
  ],
  props: [kept('bird', 0.3, [1, 0.95, 0.1], { ...OBJECT, ...yawed(-50) })],
  pace: 0.55,
  once: true,
};

const pointingAt = ({ thing }: Measure): Routine => ({
  players: facing({ at: [[-0.55, 0, -0.2]], yaw: 45, right: toAndFro([-0.24, 0.68, 0.12], [0.03, 0.02, 0]) }),
  props: [TABLE, kept(thing, 0.46, [0, TOP, 0.05], OBJECT)],
  pace: 0.45,
});

/** One leans on the end of a plank while the other cuts it. */
const SAWING: Routine = {
  players: [
    { at: [[-0.3, 0, -0.3]], yaw: 20, right: toAndFro([-0.24, 0.66, 0.22], [-0.07, 0.07, 0]) },
    { at: [[0.72, 0, 0]], yaw: -62, pose: 'incline', right: [[0.42, 0.38, 0]], left: [[0.42, 0.38, 0.16]] },
  ],
  props: [
    ...[-0.4, 0.35].map((x) => kept('sawhorse', 0.45, [x, 0, 0.1], yawed(70))),
    kept('plank', 1.15, [0, 0.3, 0.06], { ...OBJECT, squash: [1, 0.45, 2] }),
    moved('handsaw', 0.6, toAndFro([-0.04, 0.22, 0.24], [-0.07, 0.07, 0]), { ...IN_PLAY, turn: [42, 88, 0] }),
  ],
  plumes: [{ stuff: 'crumbs', at: [-0.05, 0.32, 0.25], size: 0.22 }],
  pace: 0.25,
  sound: 'scrape',
};

/** Each sorts a heap into piles of its own. */
const sorting = ({ thing, inHand }: Measure): Routine => {
  const hand: Spot[] = [0.05, 0.46, 0.05, 0.3, 0.3].map((x) => [-x, TOP + 0.1, 0.14]);
  return {
    players: [{ at: [[-0.3, 0, -0.37]], yaw: 14, right: hand }],
    props: [
      { ...TABLE, squash: [1.6, 1, 0.9] },
      ...[-0.46, -0.3].map((x, turn) =>
        moved(
          thing,
          inHand * 0.7,
          [...times<Spot>(turn * 2 + 1, [-0.06, TOP, 0.06 + turn * 0.1]), 'right', [x, TOP, 0.14]],
          {
            ...OBJECT,
            grip: MIDDLE,
          },
        ),
      ),
    ],
    pace: 0.55,
    once: true,
    isClose: true,
  };
};

const WEIGHING: Routine = {
  players: [
    {
      at: [[-0.42, 0, -0.32]],
      yaw: 30,
      right: [
        [-0.4, TOP + 0.12, 0.1],
        [-0.04, TOP + 0.44, 0.08],
        [-0.04, TOP + 0.38, 0.08],
        undefined,
        undefined,
      ],
    },
    { at: [[0.42, 0, -0.32]], yaw: -30, left: [[0.2, TOP + 0.14, 0.16]], looks: [[0, TOP, 0.2]] },
  ],
  props: [
    { ...TABLE, squash: [1.5, 1, 0.9] },
    kept('kitchen scale', 0.34, [0, TOP, 0.06]),
    moved('apple', 0.17, [[-0.4, TOP, 0.1], 'right', [0, TOP + 0.28, 0.06]], { ...OBJECT, grip: MIDDLE }),
  ],
  pace: 0.65,
  once: true,
  isClose: true,
};

const blowingOut = ({ thing }: Measure): Routine => ({
  players: facing({
    at: [[-0.42, 0, -0.2]],
    yaw: 48,
    stance: [undefined, 'blow', 'blow', 'blow', 'cheer', 'cheer'],
    looks: 'ahead',
  }),
  props: [
    TABLE,
    moved(
      thing === 'candle' ? 'cake' : thing,
      0.42,
      (['on', 'on', 'on', 'off'] as const).map((state) => ({ at: [0, TOP, 0.1] as Spot, state })),
    ),
  ],
  plumes: [
    ...[-1, 1].map((side) => ({
      stuff: 'air' as const,
      at: [side * 0.26, 0.72, 0] as Spot,
      toward: [0, 0.74, 0.1] as Spot,
      size: 0.14,
      step: 1,
    })),
    { stuff: 'smoke', at: [0, 0.82, 0.1], size: 0.16, step: 3 },
  ],
  pace: 0.55,
  once: true,
  isClose: true,
});

/** One steadies a ladder, and the other goes up it with the light. */
const hangingOverhead = ({ thing }: Measure): Routine => {
  const rises = [0.3, 0.45, 0.6, 0.6, 0.6, 0.6];
  return {
    players: [
      {
        at: along([0, 0, 0.14], times(6, 0), rises),
        yaw: 40,
        stance: 'idle',
        right: along([0.36, 0.9, 0.26], times(6, 0), rises),
        left: along([0.44, 0.9, 0.1], times(6, 0), rises),
      },
      {
        at: [[-0.5, 0, 0.1]],
        yaw: 60,
        right: [[-0.18, 0.45, 0.16]],
        left: [[-0.14, 0.55, 0.02]],
        looks: [[0.4, 1.6, 0.3]],
      },
    ],
    props: [
      kept('ladder', 1.15, [0, 0, -0.08]),
      moved(
        thing,
        0.45,
        rises.map((y, step) => ({ at: [0.5, y + 0.85, 0.2] as Spot, state: step < 4 ? 'off' : 'on' })),
        { ...OBJECT, startsAloft: true },
      ),
    ],
    pace: 0.6,
    once: true,
  };
};

const WINDING: Routine = {
  players: [
    {
      at: [[-0.55, 0, 0]],
      yaw: 55,
      left: [[-0.3, 0.5, 0.2]],
      right: circling([-0.3, 0.58, 0.32], [0.1, 0, 0], [0, 0.1, 0]),
    },
    { at: [[0.55, 0, 0]], yaw: -55, left: [[0.3, 0.55, 0.3]], right: [[0.28, 0.55, 0.1]], feels: 'happy' },
  ],
  props: [
    moved(
      'yarn',
      0.34,
      [0.5, 0.6, 0.7, 0.8, 0.9, 1, 1, 1, 1, 1].map((share) => ({
        at: 'left',
        squash: [share, share, share],
      })),
      { ...OBJECT, grip: MIDDLE },
    ),
    ...[0.3, 0.1].map((z) =>
      kept('cube', 0.56, [0.02, 0.54, z], { ...IN_PLAY, color: 'red', squash: [1, 0.03, 0.03] }),
    ),
  ],
  pace: 0.28,
  once: true,
};

/** They walk apart, and it opens out between them. */
const unfurling = (it: Measure): Routine => {
  const shares = [0.15, 0.35, 0.55, 0.75, 1, 1];
  const { size, width } = large(it);
  const ends = shares.map((share) => (-width * share) / 2);
  return {
    players: facing({
      at: along([-0.24, 0, 0], ends),
      yaw: 35,
      left: along([0, 0.5, 0.14], ends),
      looks: 'ahead',
      feels: 'happy',
    }),
    props: [
      moved(
        it.thing,
        size,
        shares.map((share) => ({ at: [0, 0.12, 0.14], squash: [share, 1, 1] })),
        OBJECT,
      ),
    ],
    pace: 0.55,
    once: true,
  };
};

const saddling = (horse: Measure): Routine => {
  const back = horse.height * 0.43;
  const path: Spot[] = [0.3, 0.45, back + 0.14, back, back, back].map((y, step) => [
    -0.08,
    y,
    step < 3 ? 0.3 : 0,
  ]);
  return {
    players: facing({
      at: [[-0.68, 0, 0.3]],
      yaw: 70,
      left: path.map(([, y], step) => (step < 4 ? [-0.16, y + 0.1, 0.3] : [-0.12, back - 0.12, 0.22])),
    }),
    props: [
      standing({ ...horse, yaw: 85 }, [0.06, 0, 0]),
      moved('saddle', 0.42, path, { ...GOAL, ...yawed(85), startsAloft: true }),
    ],
    pace: 0.6,
    once: true,
  };
};

const ROWS: Omit<Activity, 'who'>[] = [
  { verbs: 'hold_hands', routine: HAND_IN_HAND },
  {
    verbs: 'link_arms',
    routine: strolling(
      { left: shifted(JOINED, [0.1, 0.06, 0]) },
      { right: shifted(JOINED, [-0.1, 0.06, 0]) },
    ),
  },
  { verbs: 'share eat', object: 'food bowl', routine: SNACKING },
  { verbs: 'point', object: 'small globe map', where: 'to', routine: pointingAt },
  { verbs: 'sort count', object: 'several', goal: 'none furniture', routine: sorting },
  { verbs: 'weigh', object: 'none food kitchen_scale', goal: 'none kitchen_scale', routine: WEIGHING },
  { verbs: 'blow_out', object: 'candle cake', goal: 'none cake', routine: blowingOut },
  {
    verbs: 'install hang hang_up change replace',
    object: 'chandelier light_bulb ceiling_fan lantern',
    routine: hangingOverhead,
  },
  { verbs: 'wind roll', object: 'yarn', goal: 'none any', routine: WINDING },
  { verbs: 'unroll unfold', object: 'banner flag map painting', routine: unfurling },
  { verbs: 'saddle', object: 'mount', routine: saddling },
];

/** Jobs and pleasures that take two. */
export default [
  ...ROWS.map((row) => ({ ...row, who: 'pair' as const })),
  { verbs: 'feed_each_other', who: 'pair', object: 'none food', routine: FEEDING_EACH_OTHER },
  { verbs: 'point', who: 'one for another', then: 'look watch', opens: true, routine: POINTING_OUT },
  { verbs: 'saw', who: 'two doers', object: 'plank', routine: SAWING },
  { verbs: 'saw', who: 'while another holds', object: 'plank log', routine: SAWING },
] satisfies Activity[];
