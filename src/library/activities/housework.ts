import type { Activity, Key, Measure, Prop, Routine, Spot } from './activity.ts';
import {
  fromStep,
  GOAL,
  kept,
  MIDDLE,
  moved,
  OBJECT,
  rolled,
  shifted,
  standing,
  stowing,
  TABLE,
  times,
  toAndFro,
  TOOL,
  TOP,
  yawed,
} from './shorthand.ts';

/** Bent over it while it is open, throwing out what is not wanted. */
const rummaging = (it: Measure): Routine => {
  const y = Math.min(it.height * 0.8, 0.6);
  const front = it.depth / 2;
  return {
    players: [
      {
        at: [[-it.width / 2 - 0.24, 0, front + 0.16]],
        yaw: 75,
        pose: 'incline',
        right: times<Spot>(3, [-0.08, y, front + 0.12], [-0.3, y + 0.2, front + 0.3]),
        left: [[-0.16, y + 0.02, front]],
      },
    ],
    props: [
      standing(it, [0, 0, 0], { state: 'open' }),
      ...['socks', 'book', 'key'].map((thing, turn) =>
        moved(
          thing,
          0.2,
          fromStep(turn * 2, 'right', 'right', { at: [0.1 + turn * 0.2, 0, front + 0.4], arc: 0.3 }),
          { grip: MIDDLE },
        ),
      ),
    ],
    pace: 0.5,
    once: true,
  };
};

const shovelling = (vessel: Measure): Routine => ({
  players: [
    {
      at: [[-vessel.width / 2 - 0.42, 0, 0]],
      yaw: [20, 60],
      pose: ['bend', 'incline'],
      right: shifted(
        [
          [-0.42, 0.4, 0.3],
          [-0.24, 0.62, 0.22],
        ],
        [-vessel.width / 2, 0, 0],
      ),
    },
  ],
  props: [
    standing(vessel, [0, 0, 0], { state: 'full' }),
    kept('dirt pile', 0.55, [-vessel.width / 2 - 0.2, 0, 0.5], { ...GOAL, isInPlay: false }),
    moved(
      'shovel',
      0.72,
      [-15, -80].map((roll) => ({ at: 'right', turn: [0, 180, roll] })),
    ),
  ],
  plumes: [{ stuff: 'earth', at: [-0.12, vessel.height + 0.15, 0.1], size: 0.22 }],
  pace: 0.6,
  sound: 'scrape',
});

const flapping = (cloth: Prop): Routine => ({
  players: [
    {
      at: [[-0.55, 0, 0]],
      yaw: 62,
      right: toAndFro([-0.3, 0.66, 0.3], [0, 0.12, 0]),
      left: toAndFro([-0.26, 0.66, -0.1], [0, 0.12, 0]),
      looks: 'ahead',
    },
  ],
  props: [
    {
      ...cloth,
      keys: [-28, 14].map((roll) => ({
        at: [0.1, roll > 0 ? 0.66 : 0.16, 0.12],
        turn: [30, 0, roll],
        squash: [1, 0.5, 0.7],
      })),
    },
  ],
  plumes: [{ stuff: 'dust', at: [0.55, 0.6, 0.1], size: 0.16 }],
  pace: 0.3,
  sound: 'whoosh',
});

const hangingOnARack = ({ thing }: Measure): Routine => ({
  players: [
    {
      at: [[-0.52, 0, 0.12]],
      yaw: 60,
      right: [...times<Spot>(2, [-0.3, 0.66, 0.34]), ...times<Spot>(2, [-0.14, 0.94, 0.16]), undefined],
    },
  ],
  props: [
    kept('coat rack', 1.15, [0.05, 0, 0], GOAL),
    moved(thing, 0.46, [...times<Key['at']>(3, 'right'), [-0.04, 0.56, 0.12]], {
      ...OBJECT,
      grip: [0.3, 0.9, 0.5],
      squash: [1, 1, 0.5],
    }),
  ],
  pace: 0.62,
  once: true,
});

function arranging({ thing }: Measure): Routine {
  const { right, props } = stowing(
    [0, 1, 2].map((turn) => ({
      ...OBJECT,
      thing,
      size: 0.36,
      from: { at: [-0.4, TOP + turn * 0.02, 0.14 - turn * 0.06], ...rolled(85) },
      to: { at: [-0.08 + turn * 0.07, TOP + 0.16, 0.04], ...rolled(18 - turn * 18) },
    })),
  );
  return {
    players: [{ at: [[-0.36, 0, -0.36]], yaw: 25, right }],
    props: [{ ...TABLE, squash: [1.5, 1, 0.9] }, kept('vase', 0.28, [0, TOP, 0.04], GOAL), ...props],
    pace: 0.48,
    once: true,
    isClose: true,
  };
}

/** What is soft fills as it is pumped. */
const swelling = (it: Measure): Prop => ({
  ...standing(it, [0, 0, 0]),
  ...(/mattress|raft|ball/.test(it.thing) && {
    keys: [0.2, 0.35, 0.5, 0.65, 0.8, 0.95, 1.1, 1.25, ...times(8, 1.4)].map((height) => ({
      at: [0, 0, 0],
      squash: [1, it.height < 0.3 ? height * 1.5 : height / 1.4, 1],
    })),
  }),
});

export default [
  {
    verbs: 'unroll unfold spread',
    object: 'exercise_mat rug blanket',
    opens: true,
    routine: {
      players: [
        {
          at: [[-0.85, 0, 0]],
          yaw: 66,
          stance: 'on knees',
          pose: 'incline',
          right: [-0.56, -0.56, -0.44, -0.36, -0.5].map((x) => [x, 0.16, 0.2]),
          left: [-0.56, -0.56, -0.44, -0.36, -0.5].map((x) => [x, 0.16, -0.1]),
        },
      ],
      props: [
        moved(
          'exercise mat',
          1.35,
          [0.12, 0.12, 0.4, 0.7, 1].map((length) => ({
            at: [length * 0.67 - 0.6, 0, 0],
            turn: [0, 180, 0],
            squash: [length, length < 0.2 ? 2 : 1, 1],
          })),
          OBJECT,
        ),
      ],
      pace: 0.55,
      once: true,
    },
  },
  {
    verbs: 'search look_for',
    object: 'drawer cupboard wardrobe box handbag backpack suitcase desk refrigerator toolbox',
    routine: rummaging,
  },
  {
    verbs: 'fill load',
    object: 'wheelbarrow cart dump_truck',
    goal: 'none dirt_pile sandpile',
    routine: shovelling,
  },
  {
    verbs: 'shake',
    object: 'rug blanket towel cloth',
    opens: true,
    routine: flapping(kept('rug', 0.9, 'gone', { ...OBJECT, startsAloft: true })),
  },
  {
    verbs: 'hang hang_up',
    object: 'coat jacket raincoat hat scarf handbag',
    goal: 'none coat_rack',
    routine: hangingOnARack,
  },
  { verbs: 'arrange', object: 'flower rose tulip daisy sunflower', goal: 'none vase', routine: arranging },
  {
    verbs: 'hang hang_up install',
    object: 'curtains blinds shelf wreath',
    goal: 'none window wall door',
    routine: (it) => ({
      players: [
        { at: [[-0.68, 0, 0.3]], yaw: 75, right: [0.55, 0.7, 0.9, 1, 1].map((y) => [-0.4, y, 0.24]) },
      ],
      props: [
        kept(/curtains|blinds/.test(it.thing) ? 'window' : 'door', 1.05, [0, 0.05, 0], GOAL),
        moved(
          it.thing,
          it.thing === 'wreath' ? 0.45 : 0.9,
          [0, 0.05, 0.1, 0.16, 0.16].map((y, step): Spot => [
            0,
            it.height > 0.6 ? y : 0.35 + y * 2,
            0.3 - step * 0.04,
          ]),
          { ...OBJECT, startsAloft: true },
        ),
      ],
      pace: 0.62,
      once: true,
    }),
  },
  {
    verbs: 'trim prune cut',
    object: 'hedge bush',
    routine: (it) => ({
      players: [
        {
          at: [[-it.width / 2 - 0.34, 0, 0.2]],
          yaw: 66,
          right: toAndFro([-it.width / 2 - 0.08, 0.52, 0.3], [0.04, 0.04, 0]),
          left: toAndFro([-it.width / 2 - 0.08, 0.6, 0.2], [0.04, -0.02, 0]),
        },
      ],
      props: [standing(it, [0, 0, 0]), kept('hedge shears', 0.55, 'right', { ...TOOL, ...rolled(-72) })],
      plumes: [{ stuff: 'crumbs', at: [-it.width / 4, it.height, 0.25], size: 0.3, color: '#3fae5a' }],
      sound: 'scrape',
    }),
  },
  {
    verbs: 'chop split',
    object: 'log',
    opens: true,
    routine: {
      players: [
        {
          at: [[-0.72, 0, 0]],
          yaw: 66,
          right: times<Spot>(3, [-0.62, 0.92, 0.26], [-0.42, 0.5, 0.2]),
          left: times<Spot>(3, [-0.58, 0.84, 0.2], [-0.48, 0.5, 0.14]),
          looks: [[0, 0.4, 0.2]],
        },
      ],
      props: [
        kept('stump', 0.5, [0, 0, 0.1]),
        moved(
          'log',
          0.4,
          [
            ...times<Key>(3, { at: [0, 0.28, 0.1], ...rolled(90) }),
            { at: [-0.12, 0, 0.5], squash: [1, 0.6, 1], arc: 0.15 },
          ],
          OBJECT,
        ),
        moved(
          'log',
          0.4,
          fromStep(
            2,
            { at: [0, 0.28, 0.1], ...rolled(90), squash: [0.9, 0.6, 0.9] },
            { at: [0.45, 0, 0.3], squash: [1, 0.6, 1], arc: 0.15 },
          ),
          OBJECT,
        ),
        moved(
          'axe',
          0.55,
          times(3, ...[10, -80].map((roll): Key => ({ at: 'right', turn: [0, 180, -roll] }))),
          TOOL,
        ),
      ],
      plumes: [3].map((step) => ({ stuff: 'crumbs', at: [0, 0.5, 0.2], size: 0.3, step })),
      pace: 0.5,
      once: true,
      sound: 'hit',
    },
  },
  {
    verbs: 'build light make',
    object: 'campfire fire',
    opens: true,
    routine: {
      players: [
        {
          at: [[-0.58, 0, 0]],
          yaw: 62,
          stance: 'on knees',
          right: times<Spot>(3, [-0.5, 0.3, 0.3], [-0.24, 0.26, 0.16]),
        },
      ],
      props: [
        moved(
          'campfire',
          0.6,
          [...times<Key>(4, { at: [0, 0, 0.05], state: 'off' }), { at: [0, 0, 0.05], state: 'on' }],
          OBJECT,
        ),
        moved('log', 0.28, ['right', 'right', [-0.06, 0.08, 0.14]], { grip: MIDDLE }),
        moved('matchstick', 0.24, fromStep(2, 'right'), rolled(-70)),
      ],
      pace: 0.58,
      once: true,
    },
  },
  {
    verbs: 'pump inflate blow_up',
    object: 'bicycle bicycle_wheel tire mattress raft ball beach_ball',
    routine: (it) => ({
      players: [
        {
          at: [[-it.width / 2 - 0.55, 0, 0]],
          yaw: 55,
          pose: ['incline', 'bend'],
          right: toAndFro([-it.width / 2 - 0.36, 0.44, 0.26], [0, -0.05, 0]),
          left: toAndFro([-it.width / 2 - 0.24, 0.44, 0.16], [0, -0.05, 0]),
        },
      ],
      // A pump that moves is not shared, so two have one each.
      props: [swelling(it), moved('air pump', 0.46, toAndFro([-it.width / 2 - 0.2, 0, 0.2], [0.002, 0, 0]))],
      plumes: [{ stuff: 'air', at: [-it.width / 2, 0.2, 0.25], size: 0.12 }],
    }),
  },
  {
    verbs: 'feed',
    object: 'fish',
    goal: 'none fish_tank fishbowl',
    routine: {
      players: [{ at: [[-0.5, 0, -0.2]], yaw: 50, right: toAndFro([-0.16, 0.9, 0.08], [0, 0.02, 0]) }],
      props: [
        TABLE,
        kept('fish tank', 0.6, [0.08, TOP, 0.02], GOAL),
        moved('fish', 0.22, toAndFro([0.1, 0.54, 0.08], [0.08, 0.02, 0]), { ...OBJECT, ...yawed(-75) }),
        kept('salt shaker', 0.18, 'right', rolled(-130)),
      ],
      plumes: [{ stuff: 'crumbs', at: [-0.04, 0.84, 0.06], toward: [0, 0.68, 0.06], size: 0.1 }],
      pace: 0.6,
      isClose: true,
    },
  },
  {
    verbs: 'feed',
    object: 'duck pigeon chicken bird goose swan seagull',
    opens: true,
    routine: ({ thing }) => ({
      players: [
        {
          at: [[-0.75, 0, 0]],
          yaw: 58,
          pose: 'incline',
          right: toAndFro([-0.48, 0.52, 0.24], [0.08, 0.04, 0]),
          left: [[-0.56, 0.5, 0]],
          feels: 'happy',
        },
      ],
      props: [
        kept(thing, 0.42, [0, 0, 0], { ...OBJECT, ...yawed(-55) }),
        kept(thing, 0.42, [-0.05, 0, 0.45], { ...OBJECT, ...yawed(-70) }),
        kept('bread', 0.22, 'right', { grip: MIDDLE }),
      ],
      plumes: [{ stuff: 'crumbs', at: [-0.38, 0.52, 0.24], toward: [-0.2, 0.05, 0.3], size: 0.2 }],
    }),
  },
] satisfies Activity[];
