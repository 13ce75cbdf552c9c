import type { Vec3 } from '../../screenplay/screenplay.ts';
import { add } from '../modelling/placement.ts';
import type { Activity, Key, Measure, Player, Prop, Routine, Spot } from './activity.ts';
import { along, large, STROLL } from './pairing.ts';
import {
  circling,
  facing,
  fromStep,
  GOAL,
  IN_PLAY,
  kept,
  MIDDLE,
  moved,
  OBJECT,
  standing,
  stowing,
  TABLE,
  times,
  toAndFro,
  TOOL,
  TOP,
  yawed,
} from './shorthand.ts';

const PULLS = [0, 0, 0.03, 0.05, 0.22, 0.26, 0.26];

/** Each has an end, and leans back. */
const atEachEnd = (half: number): Player[] =>
  facing({
    at: along(
      [-half - 0.32, 0, 0],
      PULLS.map((x) => -x),
    ),
    yaw: 48,
    right: along(
      [-half, 0.52, 0.28],
      PULLS.map((x) => -x),
    ),
    left: along(
      [-half, 0.56, 0.14],
      PULLS.map((x) => -x),
    ),
    looks: [[0, 0.5, 0.3]],
  });

/** It comes apart in the middle, and each is left with half. */
const pullingApart = ({ thing, yaw, height, size }: Measure): Routine => {
  const y = 0.53 - (height / size) * 0.22;
  const halved: Vec3 = yaw ? [1, 1, 0.55] : [0.55, 1, 1];
  return {
    players: atEachEnd(0.22),
    props: [
      moved(thing, 0.44, [...times<Key['at']>(4, [0, y, 0.24]), 'gone'], {
        ...OBJECT,
        ...yawed(yaw),
        startsAloft: true,
      }),
      ...[-1, 1].map((side) =>
        moved(thing, 0.44, fromStep(4, [side * 0.3, y, 0.24], [side * 0.38, y, 0.24]), {
          ...OBJECT,
          turn: [0, yaw, side * 14],
          squash: halved,
        }),
      ),
    ],
    plumes: [{ stuff: 'crumbs', at: [0, 0.52, 0.28], size: 0.16, step: 3 }],
    pace: 0.45,
    once: true,
    isClose: true,
  };
};

const stretching = ({ thing }: Measure): Routine => ({
  players: atEachEnd(0.16),
  props: [
    moved(
      thing,
      0.32,
      PULLS.map((x) => ({ at: [0, 0.48, 0.22], turn: [35, 0, 0], squash: [1 + x / 0.16, 1, 0.8] })),
      { ...OBJECT, startsAloft: true },
    ),
  ],
  pace: 0.45,
  once: true,
  isClose: true,
});

/** They lift a sheet between them, and let it down over the thing. */
function covering(it: Measure, sheet: Prop['plays']): Routine {
  const top = Math.min(it.height, 0.8);
  const rises = [0.3, top + 0.15, top + 0.2, top * 0.7, 0.35, 0.35];
  const edge = -it.width / 2 - 0.05;
  return {
    players: facing({
      at: [[edge - 0.28, 0, 0.1]],
      yaw: 62,
      right: rises.map((y) => [edge, y, 0.3]),
      left: rises.map((y) => [edge, y, -0.05]),
    }),
    props: [
      standing(it, [0, 0, 0], { plays: sheet === 'object' ? 'goal' : 'object' }),
      moved(
        'blanket',
        it.width + 0.1,
        [
          { at: [0, 0.2, it.depth / 2 + 0.2] },
          { at: [0, top + 0.1, 0.2] },
          { at: [0, top + 0.12, 0] },
          { at: 'gone' },
        ],
        {
          plays: sheet,
          color: 'blue',
          isDyed: true,
          squash: [1, 0.4, 0.7],
          turn: [15, 0, 0],
          startsAloft: true,
        },
      ),
      moved('draped sheet', 1, fromStep(3, [0, 0, 0]), {
        color: 'blue',
        squash: [it.width * 1.12, it.height * 1.1, it.depth * 1.15],
      }),
    ],
    pace: 0.58,
    once: true,
  };
}

/** One pays it out, and the other's coil grows. */
const coiling = ({ thing }: Measure): Routine => ({
  players: [
    {
      at: [[-0.62, 0, 0]],
      yaw: 45,
      left: [[-0.34, 0.5, 0.2]],
      right: circling([-0.36, 0.56, 0.36], [0.12, 0, 0], [0, 0.12, 0]),
    },
    {
      at: [[0.66, 0, 0]],
      yaw: -50,
      left: toAndFro([0.32, 0.5, 0.24], [0.08, 0, 0]),
      right: toAndFro([0.36, 0.52, 0.14], [-0.08, 0, 0]),
    },
  ],
  props: [
    moved(
      thing,
      0.46,
      [0.5, 0.5, 0.6, 0.6, 0.7, 0.7, 0.8, 0.9, 1, 1, 1].map((share) => ({
        at: 'left',
        squash: [share, share, share],
      })),
      { ...OBJECT, grip: [0.5, 0.8, 0.5] },
    ),
    kept('cube', 0.7, [0.02, 0.48, 0.22], {
      ...IN_PLAY,
      color: thing === 'hose' ? 'green' : '#e6c088',
      squash: [1, 0.045, 0.045],
    }),
  ],
  pace: 0.28,
  once: true,
});

/** It is heaved up on edge, and goes over. */
function turningOver(asked: Measure): Routine {
  const it = large(asked);
  const pitches = [0, 0, 45, 90, 135, 180];
  const grips = [0.14, 0.2, 0.5, 0.66, 0.5, 0.2];
  return {
    players: facing({
      at: [[-it.width / 2 - 0.26, 0, 0]],
      yaw: 66,
      right: grips.map((y) => [-it.width / 2, y, 0.18]),
      left: grips.map((y) => [-it.width / 2, y, -0.1]),
    }),
    props: [
      moved(
        it.thing,
        it.size,
        pitches.map((pitch, step) => ({
          at: [0, step % 5 ? 0.1 : 0, 0],
          turn: it.yaw ? [0, 90, pitch] : [pitch, 0, 0],
        })),
        OBJECT,
      ),
    ],
    pace: 0.55,
    once: true,
  };
}

/** A pile of them, borne between two. */
function carryingAPile({ thing }: Measure): Routine {
  const isBook = thing === 'book';
  const hands = (side: number, z: number): Spot[] => along([side * 0.18, 0.38, z], STROLL);
  return {
    players: [-1, 1].map((side) => ({
      at: along([side * 0.46, 0, 0], STROLL),
      yaw: -side * 55,
      right: hands(side, side < 0 ? 0.22 : 0),
      left: hands(side, side < 0 ? 0 : 0.22),
      looks: 'ahead',
    })),
    props: (['red', 'blue', 'green', 'yellow', 'purple'] as const).map((color, level) =>
      moved(thing, 0.34, along([(level % 2) * 0.03, 0.36 + level * 0.075, 0.12], STROLL), {
        ...OBJECT,
        ...(isBook && { color, isDyed: true, turn: [-90, 90, 0] }),
        startsAloft: true,
      }),
    ),
    pace: 0.6,
    once: true,
  };
}

const SNOWBALL_WAY = [-0.5, -0.25, 0, 0.25, 0.5, 0.7];
const ROLLING_SNOW: Routine = {
  players: [0.26, -0.2].map((z) => ({
    at: along([-0.6 - z * 0.7, 0, z], SNOWBALL_WAY),
    yaw: 74,
    pose: 'incline',
    right: along([-0.2, 0.42, z * 0.6 + 0.08], SNOWBALL_WAY),
    left: along([-0.2, 0.46, z * 0.6 - 0.08], SNOWBALL_WAY),
    looks: 'ahead',
  })),
  props: [
    moved(
      'snowball',
      0.72,
      SNOWBALL_WAY.map((x, step) => ({
        at: [x, 0, 0],
        turn: [0, step * 40, 0],
        squash: add([0.7, 0.7, 0.7], [1, 1, 1], step * 0.06),
      })),
      OBJECT,
    ),
  ],
  pace: 0.55,
  once: true,
};

/** Hand over hand on its rope, and it goes up. */
const RAISING_A_FLAG: Routine = {
  players: facing({
    at: [[-0.42, 0, 0.1]],
    yaw: 55,
    right: times(3, ...toAndFro([-0.06, 0.62, 0.16], [0, 0.14, 0])),
    left: times(3, ...toAndFro([-0.06, 0.62, 0.04], [0, -0.14, 0])),
    looks: [[0, 1.5, 0.3]],
  }),
  props: [
    moved(
      'flag',
      1.6,
      [
        { at: [0.3, 0, 0], state: 'shut' },
        { at: [0.3, 0, 0], state: 'shut' },
        { at: [0.3, 0, 0], state: 'open' },
      ],
      OBJECT,
    ),
  ],
  pace: 0.5,
  once: true,
};

/** The strip is let down the wall, and smoothed flat from each side. */
const PAPERING: Routine = {
  players: facing({
    at: [[-0.6, 0, 0.3]],
    yaw: 85,
    right: [0.98, 0.98, 0.8, 0.6, 0.45, 0.7, 0.45].map((y) => [-0.24, y, 0.16]),
    left: [[-0.3, 0.9, 0.1]],
  }),
  props: [
    kept('wall', 1.7, [0, 0, -0.04], { ...GOAL, squash: [1, 1.25, 0.5] }),
    moved(
      'wallpaper roll',
      1,
      [0.2, 0.2, 0.4, 0.7, 1].map((share) => ({ at: [0, 1.02 - share, 0.14], squash: [1.3, share, 1] })),
      OBJECT,
    ),
  ],
  pace: 0.48,
  once: true,
};

const FILLING: Routine = {
  players: [{ at: [[-0.56, 0, 0]], yaw: 52, right: toAndFro([-0.28, 0.62, 0.2], [0, 0.015, 0]) }],
  props: [
    kept('bucket', 0.44, [0, 0, 0.16], { ...OBJECT, state: 'full' }),
    kept('pitcher', 0.28, 'right', { ...TOOL, turn: [70, 90, 0] }),
  ],
  plumes: [{ stuff: 'water', at: [-0.12, 0.58, 0.2], toward: [-0.04, 0.28, 0.18], size: 0.13 }],
  sound: 'pour',
};

const scatteringFeed = (bird: Measure): Routine => ({
  players: [
    {
      at: [[-0.68, 0, 0]],
      yaw: 50,
      right: [
        [-0.56, 0.48, 0.26],
        [-0.34, 0.6, 0.3],
      ],
      left: [[-0.42, 0.46, 0.08]],
      feels: 'happy',
    },
  ],
  props: [
    kept('bread', 0.2, 'left', { grip: MIDDLE }),
    moved(
      bird.thing,
      0.34,
      [0, 30].map((pitch) => ({ at: [-0.18, 0, 0.34], turn: [pitch, -60, 0] })),
      OBJECT,
    ),
  ],
  plumes: [{ stuff: 'crumbs', at: [-0.34, 0.58, 0.32], toward: [-0.3, 0.05, 0.4], size: 0.12 }],
  pace: 0.45,
});

const settingABoard = ({ thing }: Measure): Routine => {
  const { right, props } = stowing(
    [0, 1, 2].map((turn) => ({
      thing: 'chess piece',
      size: 0.15,
      from: [-0.5 + turn * 0.07, TOP, 0.2] as Spot,
      to: [-0.2 + turn * 0.05, TOP + 0.03, 0.2 - turn * 0.1] as Spot,
    })),
  );
  return {
    players: [{ at: [[-0.42, 0, -0.34]], yaw: 32, right }],
    props: [{ ...TABLE, squash: [1.5, 1, 0.9] }, kept(thing, 0.5, [0, TOP, 0.06], OBJECT), ...props],
    pace: 0.48,
    once: true,
    isClose: true,
  };
};

/** The sheet is drawn up round it from each side. */
const wrappingUp = ({ thing, size, width, height, depth }: Measure): Routine => {
  const by = 0.3 / size;
  const rises = [0.05, 0.05, 0.3, 0.5, 0.7, 0.9, 1.08, 1.08];
  const hand = (z: number): Spot[] =>
    rises.map((share, step) => [-0.14 - (step % 2) * 0.05, TOP + 0.06 + share * height * by, z]);
  return {
    players: facing({ at: [[-0.42, 0, -0.32]], yaw: 35, right: hand(0.18), left: hand(-0.02) }),
    props: [
      { ...TABLE, squash: [1.5, 1, 0.9] },
      kept(thing, 0.3, [0, TOP, 0.06], OBJECT),
      kept('paper', 0.3, [-0.4, TOP, 0.14], { ...TOOL, turn: [-70, 0, 0] }),
      moved(
        'draped sheet',
        1,
        rises.map((share) => ({
          at: [0, TOP, 0.06],
          squash: [width * by * 1.15, height * by * share, depth * by * 1.15 + 0.02],
        })),
        { color: 'white' },
      ),
    ],
    pace: 0.42,
    once: true,
    isClose: true,
  };
};

const COVERS = 'blanket cloth bed_sheet';

const ROWS: Omit<Activity, 'who'>[] = [
  { verbs: 'tear rip break snap split divide', object: 'small', opens: true, routine: pullingApart },
  {
    verbs: 'wrap',
    object: 'vase plate cup bowl bottle lamp picture book sandwich',
    standsAlone: true,
    routine: wrappingUp,
  },
  { verbs: 'pull tug', object: 'party_cracker', routine: pullingApart },
  { verbs: 'stretch pull', object: 'rubber_band dough slinky', routine: stretching },
  {
    verbs: 'cover',
    object: 'large',
    tool: `none ${COVERS}`,
    goal: `none ${COVERS}`,
    opens: true,
    routine: (it) => covering(it, 'tool'),
  },
  {
    verbs: 'put place pull spread lay',
    object: 'blanket',
    goal: 'vehicle couch piano',
    opens: true,
    routine: (_, it) => covering(it, 'object'),
  },
  { verbs: 'coil wind roll fold untie', object: 'hose rope', routine: coiling },
  { verbs: 'flip turn_over', object: 'mattress rug canoe kayak rowboat dining_table', routine: turningOver },
  { verbs: 'carry transport', object: 'book plate folded_clothes', opens: true, routine: carryingAPile },
  { verbs: 'roll push', object: 'snowball', routine: ROLLING_SNOW },
  { verbs: 'raise hoist', object: 'flag', routine: RAISING_A_FLAG },
  { verbs: 'hang hang_up stick put', object: 'wallpaper_roll', goal: 'none wall', routine: PAPERING },
  {
    verbs: 'fill refill',
    object: 'bucket trough fish_tank watering_can',
    tool: 'none pitcher',
    opens: true,
    routine: FILLING,
  },
  {
    verbs: 'feed',
    object: 'duck pigeon chicken goose swan bird seagull',
    opens: true,
    routine: scatteringFeed,
  },
  { verbs: 'set_up arrange', object: 'chessboard checkerboard board_game', routine: settingABoard },
];

/** Jobs in which each of two has an end or a side. */
export default [
  ...ROWS.map((row) => ({ ...row, who: 'two doers' as const })),
  {
    verbs: 'carry transport',
    who: 'one to another',
    object: 'book plate',
    opens: true,
    routine: carryingAPile,
  },
] satisfies Activity[];
