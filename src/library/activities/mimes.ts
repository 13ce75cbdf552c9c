import type { Activity, Player, Prop, Routine, Spot } from './activity.ts';
import { OTHER, tending } from './care.ts';
import { drill, MAT, onAMat } from './drills.ts';
import { along, faceToFace, STROLL } from './pairing.ts';
import {
  BEHIND,
  circling,
  fromStep,
  HERE,
  IN_PLAY,
  inPlace,
  kept,
  MIDDLE,
  moved,
  rolled,
  TABLE,
  times,
  toAndFro,
  TOP,
  yawed,
} from './shorthand.ts';

// Exercises, gestures and games that each have a verb of their own.

const mirrored = (spots: readonly Spot[]): Spot[] => spots.map(([x, y, z]) => [-x, y, z]);

const bothArms = (right: Spot[], pace: number): Routine => ({
  players: [{ yaw: 6, right, left: mirrored(right), looks: 'ahead' }],
  pace,
});

const TAI_CHI: Routine = {
  players: [
    {
      at: [
        [-0.1, 0, 0],
        [0.1, 0, 0],
      ],
      yaw: [-20, 20],
      stance: 'astride',
      right: [
        [-0.5, 0.66, 0.16],
        [0.08, 0.5, 0.28],
      ],
      left: [
        [-0.08, 0.5, 0.28],
        [0.5, 0.66, 0.16],
      ],
    },
  ],
  abreast: 1.2,
  pace: 1.1,
};

const PRESSED: Spot[] = [
  [-0.12, 0.5, 0],
  [-0.12, 0.8, 0],
];
const BENCH_PRESS: Routine = {
  players: [
    {
      at: [[0, 0.2, 0]],
      yaw: 78,
      stance: 'supine',
      isSupported: true,
      right: PRESSED.map(([x, y]) => [x, y, 0.18]),
      left: PRESSED.map(([x, y]) => [x, y, -0.18]),
      looks: 'ahead',
    },
  ],
  props: [
    kept('dining table', 1.1, [0, 0, 0], { squash: [1, 0.42, 0.5] }),
    moved(
      'barbell',
      0.9,
      PRESSED.map(([x, y]): Spot => [x, y - 0.14, 0]),
      { ...yawed(60), startsAloft: true, ...IN_PLAY },
    ),
  ],
  pace: 0.6,
};

const SEATS: Spot[] = [
  [-0.85, 0.2, 0],
  [-0.45, 0, 0.45],
  [0.45, 0, 0.45],
  [0.85, 0.2, 0],
];
const TRADING: Routine = {
  players: [1, -1].map((side): Player => ({
    at: [SEATS[0]!, ...SEATS, SEATS[3]!].map(([x, y, z]): Spot => [x * side, y, z * (side > 0 ? 1.6 : 0.7)]),
    yaw: [0, 0, side * 70, side * 70, 0, 0],
    stance: ['sit', 'sit', 'walk', 'walk', 'sit', 'sit'],
    isSupported: true,
    looks: 'ahead',
  })),
  props: [
    kept('chair', 0.6, [-0.85, 0, -0.08], { color: 'red', ...yawed(0) }),
    kept('chair', 0.6, [0.85, 0, -0.08], { color: 'blue', ...yawed(0) }),
  ],
  pace: 0.8,
  once: true,
};

const HOPS = [0, 0.2, 0, 0.2, 0, 0.2];
const LANES: Spot[] = [
  [-0.3, 0, 0.3],
  [0.3, 0, -0.3],
];
const SACK_RACE: Routine = {
  players: LANES.map((lane) => ({
    at: along(lane, STROLL, HOPS),
    yaw: 45,
    stance: 'idle',
    isSupported: true,
    looks: 'ahead',
    feels: 'happy',
  })),
  props: LANES.map((lane) => moved('sack', 0.56, along(lane, STROLL, HOPS), IN_PLAY)),
  pace: 0.45,
  once: true,
};

const atCards = (right: Spot[], cards: Prop[]): Routine => ({
  players: [{ ...BEHIND, right, left: [[0.1, TOP + 0.14, -0.08]], looks: [[0, TOP, 0.3]] }],
  props: [TABLE, kept('playing cards', 0.2, 'left'), ...cards],
  isClose: true,
  pace: 0.3,
});

const DEALT: Spot[] = [
  [-0.34, TOP, 0.1],
  [0, TOP, 0.16],
  [0.34, TOP, 0.1],
];

export default [
  { verbs: 'hop_on_one_foot', routine: drill('hop', 55) },
  { verbs: 'march_in_place', routine: drill('march', 55) },
  { verbs: 'jog_in_place', routine: drill('run', 50) },
  { verbs: 'do_the_splits', routine: onAMat('splits', 0) },
  {
    verbs: 'do_burpees',
    routine: { ...drill(['squat', 'push-up', 'squat', 'star jump'], 70, MAT), pace: 0.55 },
  },
  { verbs: 'do_tai_chi', routine: TAI_CHI },
  { verbs: 'bench_press', object: 'none barbell', routine: BENCH_PRESS },
  { verbs: 'wave_both_arms', routine: bothArms(toAndFro([-0.38, 0.92, 0.08], [0.12, 0.08, 0]), 0.3) },
  {
    verbs: 'do_arm_circles',
    routine: bothArms(circling([-0.5, 0.62, 0.06], [0, 0.16, 0], [0, 0, 0.14]), 0.2),
  },
  {
    verbs: 'blow_the_nose',
    object: 'none any',
    routine: inPlace(
      toAndFro([-0.06, 0.7, 0.26], [0, 0.012, 0]),
      [[0.06, 0.7, 0.26]],
      [kept('towel', 0.16, 'right', { color: 'white', grip: [0.2, 0.5, 0] })],
      { sound: 'whoosh' },
    ),
  },
  {
    verbs: 'warm_hands',
    object: 'none campfire fire',
    routine: {
      players: [
        {
          at: [[-0.45, 0, 0]],
          yaw: 60,
          pose: 'incline',
          right: toAndFro([-0.1, 0.48, 0.12], [0.02, 0.02, 0]),
          left: [[-0.12, 0.5, -0.04]],
        },
      ],
      props: [kept('campfire', 0.5, [0.2, 0, 0], { plays: 'object' })],
    },
  },
  {
    verbs: 'trim_nails',
    routine: inPlace(
      toAndFro([-0.1, 0.56, 0.28], [0.02, 0.02, 0]),
      [[0.1, 0.56, 0.3]],
      [kept('scissors', 0.2, 'right', rolled(-70))],
    ),
  },
  {
    verbs: 'shuffle_cards',
    routine: atCards(toAndFro([-0.06, TOP + 0.18, -0.06], [0.1, -0.05, 0]), [
      kept('playing cards', 0.2, 'right'),
    ]),
  },
  {
    verbs: 'deal_cards',
    routine: {
      ...atCards(
        DEALT.flatMap(([x]): Spot[] => [
          [0.04, TOP + 0.16, -0.06],
          [x * 0.8, TOP + 0.08, 0.04],
        ]),
        DEALT.map((at, turn) => moved('playing cards', 0.16, fromStep(turn * 2, 'right', at))),
      ),
      pace: 0.45,
      once: true,
    },
  },
  { verbs: 'run_a_sack_race', who: 'pair', routine: SACK_RACE },
  { verbs: 'trade_seats', who: 'pair', routine: TRADING },
  {
    verbs: 'play_pat_a_cake',
    who: 'pair',
    routine: faceToFace(
      {
        right: [
          [-0.03, 0.62, 0.16],
          [-0.2, 0.56, 0.14],
        ],
        left: [
          [-0.03, 0.62, -0.06],
          [-0.18, 0.56, 0.08],
        ],
      },
      { pace: 0.3, sound: 'pop' },
    ),
  },
  {
    verbs: 'link_fingers',
    who: 'pair',
    routine: faceToFace({ right: toAndFro([-0.03, 0.6, 0.2], [0, 0.02, 0]) }),
  },
  {
    verbs: 'bump_chests',
    who: 'pair',
    routine: faceToFace(
      {
        at: [
          [-0.7, 0, 0],
          [-0.42, 0, 0],
          [-0.16, 0.22, 0],
          [-0.16, 0.22, 0],
          [-0.5, 0, 0],
        ],
        yaw: 80,
        stance: 'cheer',
        pose: 'lean back',
        isSupported: true,
      },
      {
        plumes: [{ stuff: 'stars', at: [0, 0.7, 0.2], size: 0.18, step: 2 }],
        isClose: false,
        pace: 0.4,
        sound: 'thud',
      },
    ),
  },
  {
    verbs: 'make_a_heart',
    who: 'pair',
    routine: faceToFace(
      { yaw: 30, right: [[-0.1, 0.58, 0.26]] },
      { props: [kept('heart', 0.22, [0, 0.5, 0.28], { ...IN_PLAY, startsAloft: true })] },
    ),
  },
  {
    verbs: 'handcuff',
    who: 'one to another',
    routine: tending(
      {
        right: [
          [-0.2, 0.6, 0.3],
          [-0.2, 0.6, 0.3],
          ...times(2, ...toAndFro([-0.04, 0.5, 0.28], [0.02, 0.02, 0])),
        ],
      },
      { ...OTHER, feels: 'sad', right: [[0, 0.48, 0.26]], left: [[0.14, 0.48, 0.3]] },
      [
        moved('handcuffs', 0.28, ['right', 'right', { at: [0.07, 0.42, 0.32] }], {
          grip: MIDDLE,
          staysOn: 1,
        }),
      ],
      { once: true, pace: 0.5 },
    ),
  },
  {
    verbs: 'resuscitate',
    who: 'one to another',
    routine: {
      players: [
        {
          at: [[-0.1, 0, -0.34]],
          yaw: 0,
          stance: 'on knees',
          pose: ['incline', 'bend'],
          right: toAndFro([-0.12, 0.3, 0], [0, -0.04, 0]),
          left: toAndFro([-0.08, 0.32, 0], [0, -0.04, 0]),
        },
        { at: HERE, yaw: 85, stance: 'supine', looks: 'ahead', feels: 'sleepy' },
      ],
      pace: 0.28,
    },
  },
  {
    verbs: 'serenade',
    who: 'one to another',
    routine: {
      players: [
        {
          at: [[-0.45, 0, 0]],
          yaw: 20,
          right: toAndFro([-0.52, 0.42, 0.3], [0, 0.05, 0]),
          left: [[-0.15, 0.58, 0.2]],
        },
        { at: [[0.45, 0, 0]], yaw: -40, looks: 'ahead', feels: 'in love' },
      ],
      props: [kept('guitar', 0.75, 'left', { grip: [0.74, 0.72, 0.2], ...rolled(-14) })],
      plumes: [{ stuff: 'notes', at: [-0.1, 0.8, 0.1], size: 0.2 }],
    },
  },
] satisfies Activity[];
