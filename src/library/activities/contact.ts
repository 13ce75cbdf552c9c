import type { Activity, Key, Measure, Player, Routine, Spot } from './activity.ts';
import { OTHER, tending } from './care.ts';
import { along, faceToFace, JOINED, STROLL, strolling } from './pairing.ts';
import {
  COUNTER,
  facing,
  kept,
  MIDDLE,
  moved,
  OBJECT,
  rolled,
  times,
  toAndFro,
  TOP,
  yawed,
} from './shorthand.ts';

/** One walks, and the other goes along at a spot from their feet. */
const carrying = (spot: Spot, rider: Omit<Player, 'at'>, hands: [Spot, Spot]): Routine => ({
  players: [
    {
      at: along([0, 0, 0], STROLL),
      yaw: 35,
      right: along(hands[0], STROLL),
      left: along(hands[1], STROLL),
      looks: 'ahead',
    },
    { at: along(spot, STROLL), looks: 'ahead', feels: 'happy', ...rider },
  ],
  pace: 0.6,
  once: true,
});

/** One lobs it underarm, and the other catches it and holds it up. */
const tossing = ({ thing, inHand, yaw }: Measure): Routine => ({
  players: [
    {
      at: [[-0.7, 0, 0]],
      yaw: 55,
      right: [
        [-0.5, 0.52, 0.3],
        [-0.62, 0.44, 0.3],
        [-0.38, 0.72, 0.24],
        [-0.38, 0.72, 0.24],
        undefined,
        undefined,
      ],
      looks: [[0.4, 0.8, 0.3]],
    },
    {
      at: [[0.7, 0, 0]],
      yaw: -55,
      left: [
        undefined,
        undefined,
        ...times<Spot>(2, [0.42, 0.68, 0.24]),
        ...times<Spot>(2, [0.46, 0.56, 0.3]),
      ],
      feels: 'happy',
    },
  ],
  props: [
    moved(
      thing,
      inHand,
      ['right', 'right', { at: [0, 0.86, 0.22], arc: 0.08 }, { at: 'left', by: 1, arc: 0.06 }],
      { ...OBJECT, turn: [20, yaw, 0], grip: MIDDLE, isKept: true },
    ),
  ],
  pace: 0.5,
  once: true,
  sound: 'whoosh',
});

const meeting = (hand: Spot[], more?: Partial<Routine>, player?: Partial<Player>): Routine =>
  faceToFace({ yaw: 58, right: hand, ...player }, more);

const kissing = (doer: Player, other: Player, at: Spot): Routine =>
  tending({ looks: 'ahead', ...doer }, { ...OTHER, feels: 'in love', ...other }, [], {
    plumes: [{ stuff: 'hearts', at, size: 0.2 }],
    sound: 'kiss',
    pace: 0.8,
  });

const ROWS: Activity[] = [
  {
    verbs: 'shake_hands congratulate',
    who: 'pair',
    opens: true,
    routine: meeting(
      [[-0.3, 0.5, 0.2], [-0.2, 0.5, 0.2], ...times(4, ...toAndFro([-0.035, 0.5, 0.2], [0, 0.045, 0]))],
      { pace: 0.28, once: true },
      { at: [[-0.66, 0, 0], [-0.45, 0, 0], ...times<Spot>(8, [-0.36, 0, 0])] },
    ),
  },
  {
    verbs: 'bump_elbows',
    who: 'pair',
    routine: meeting(
      [[-0.2, 0.6, 0.2], ...times<Spot>(3, [-0.03, 0.62, 0.18])],
      { plumes: [{ stuff: 'stars', at: [0, 0.6, 0.2], size: 0.12, step: 1 }] },
      { at: [[-0.28, 0, 0]], yaw: 25 },
    ),
  },
  {
    verbs: 'sit_back_to_back',
    who: 'pair',
    routine: {
      players: facing({
        at: [[-0.25, 0, 0]],
        yaw: -72,
        stance: 'sit',
        pose: 'serene',
        looks: 'ahead',
        feels: 'happy',
      }),
    },
  },
  {
    verbs: 'stand_back_to_back',
    who: 'pair',
    routine: { players: facing({ at: [[-0.19, 0, 0]], yaw: -72, looks: 'ahead', feels: 'happy' }) },
  },
  {
    verbs: 'kiss',
    part: 'hand',
    routine: kissing(
      { at: [[-0.4, 0, 0.1]], pose: 'bend', right: [[-0.08, 0.5, 0.22]] },
      { at: [[0.34, 0, 0]], right: [[-0.08, 0.55, 0.2]] },
      [0, 0.85, 0.1],
    ),
  },
  {
    verbs: 'kiss',
    part: 'face head',
    routine: kissing(
      { at: [[-0.26, 0, 0.06]], yaw: 80, pose: 'incline', right: [[0.06, 0.56, 0.16]] },
      { yaw: 0 },
      [0, 1, 0.1],
    ),
  },
  {
    verbs: 'tickle',
    part: 'none chest',
    routine: tending(
      {
        right: toAndFro([0.08, 0.48, 0.16], [0.02, 0.03, 0]),
        left: toAndFro([0.1, 0.5, -0.06], [0.02, -0.03, 0]),
        feels: 'happy',
      },
      { ...OTHER, pose: ['lean left', 'lean right'], feels: 'laughing' },
      [],
      { pace: 0.2 },
    ),
  },
  {
    verbs: 'lay_a_hand',
    part: 'none neck back',
    routine: tending({ right: [[-0.14, 0.56, 0.24], ...times<Spot>(4, [0.07, 0.63, 0.1])] }, OTHER, [], {
      pace: 0.65,
      once: true,
    }),
  },
  {
    verbs: 'lead guide escort',
    routine: {
      ...strolling({ left: JOINED }, { right: JOINED }),
      players: strolling({ left: JOINED }, { right: JOINED }).players.toReversed(),
    },
  },
  {
    verbs: 'hold_hands',
    who: 'pair',
    opens: true,
    then: 'walk stroll',
    routine: strolling({ left: JOINED }, { right: JOINED }),
  },
  {
    verbs: 'carry',
    part: 'neck head',
    routine: carrying([-0.08, 0.62, -0.1], { yaw: 35, stance: 'astride' }, [
      [-0.2, 0.7, 0.14],
      [0.2, 0.7, -0.02],
    ]),
  },
  {
    verbs: 'carry cradle',
    part: 'hand',
    routine: carrying([0.12, 0.36, 0.3], { yaw: -55, stance: 'sit', pose: 'lean back' }, [
      [-0.08, 0.42, 0.42],
      [0.34, 0.52, 0.26],
    ]),
  },
  {
    verbs: 'lift lift_up hoist pick_up',
    opens: true,
    routine: {
      players: [
        {
          at: [[-0.26, 0, 0]],
          yaw: 68,
          right: [0, 0, 0.2, 0.36, 0.36].map((y) => [0.12, 0.44 + y, 0.16]),
          left: [0, 0, 0.2, 0.36, 0.36].map((y) => [0.16, 0.44 + y, -0.1]),
          looks: [[0.2, 1.2, 0.1]],
          feels: 'happy',
        },
        {
          at: [0, 0, 0.2, 0.36, 0.36].map((y) => [0.2, y, 0]),
          yaw: -40,
          stance: ['idle', 'idle', 'cheer', 'cheer', 'cheer'],
          feels: 'laughing',
        },
      ],
      pace: 0.6,
      once: true,
    },
  },
  {
    verbs: 'catch',
    then: 'fall stumble trip slip faint',
    routine: {
      players: [
        {
          at: [[-0.42, 0, -0.04]],
          yaw: 66,
          pose: 'incline',
          right: [undefined, [-0.1, 0.5, 0.2], ...times<Spot>(3, [-0.02, 0.48, 0.18])],
          left: [undefined, ...times<Spot>(4, [0, 0.5, -0.12])],
        },
        {
          at: [0.3, 0.24, 0.14, 0.14, 0.14].map((x) => [x, 0, 0.04]),
          yaw: 62,
          pose: [undefined, ...times(4, 'lean back' as const)],
          right: [[0.3, 0.9, 0.3]],
          left: [[0.5, 0.85, -0.1]],
          looks: 'ahead',
          feels: 'surprised',
        },
      ],
      pace: 0.55,
      once: true,
    },
  },
  { verbs: 'throw toss', object: 'small clothing towel', where: 'none', opens: true, routine: tossing },
  {
    verbs: 'carry transport',
    object: 'portable',
    opens: true,
    routine: ({ thing, size, yaw }) =>
      strolling(
        { right: along([-0.1, 0.5, 0.42], STROLL) },
        {},
        kept(thing, Math.min(Math.max(size, 0.42), 0.75), 'right', {
          ...OBJECT,
          ...yawed(yaw),
          grip: [0.5, 0.85, 0.3],
        }),
      ),
  },
  {
    verbs: 'give_directions',
    routine: {
      players: [
        {
          at: [[-0.3, 0, 0]],
          yaw: 10,
          right: toAndFro([-0.8, 0.72, 0.1], [0.03, 0.02, 0]),
          left: [[0, 0.5, 0.26]],
          pose: 'speak',
        },
        { at: [[0.34, 0, 0]], yaw: -40, left: [[0.3, 0.46, 0.3]], looks: [[-1, 0.8, 0.2]] },
      ],
      props: [kept('map', 0.42, 'left', { by: 1, grip: [0.95, 0.4, 0.3] })],
      pace: 0.6,
    },
  },
  {
    verbs: 'interview',
    object: 'none microphone',
    routine: tending(
      { at: [[-0.46, 0, 0]], yaw: 55, right: [[-0.04, 0.56, 0.24]] },
      { ...OTHER, at: [[0.32, 0, 0]], pose: 'speak' },
      [kept('microphone', 0.28, 'right', { ...OBJECT, ...rolled(-40) })],
      { plumes: [{ stuff: 'noise', at: [0.2, 0.76, 0.24], size: 0.14 }] },
    ),
  },
  {
    verbs: 'pay',
    object: 'none counter cash_register money credit_card coin',
    goal: 'none counter',
    routine: {
      players: [
        {
          at: [[-0.72, 0, 0]],
          yaw: 58,
          right: [
            ...times<Spot>(2, [-0.44, 0.56, 0.24]),
            ...times<Spot>(2, [-0.16, 0.6, 0.18]),
            undefined,
            undefined,
          ],
        },
        {
          at: [[0.16, 0, -0.38]],
          yaw: -35,
          right: [
            undefined,
            undefined,
            ...times<Spot>(2, [-0.08, 0.6, 0.12]),
            ...times<Spot>(2, [0, 0.6, 0]),
          ],
          feels: 'happy',
        },
      ],
      props: [
        COUNTER,
        kept('cash register', 0.32, [0.4, TOP, 0.04]),
        moved('money', 0.24, [...times<Key['at']>(4, 'right'), { at: 'right', by: 1 }], { grip: MIDDLE }),
      ],
      pace: 0.5,
      once: true,
      isClose: true,
    },
  },
  {
    verbs: 'feed',
    object: 'strawberry grapes apple cookie chocolate pizza_slice sandwich popcorn candy cupcake ice_cream',
    routine: tending(
      {
        right: [
          [-0.2, 0.56, 0.28],
          [0, 0.68, 0.2],
          [0, 0.68, 0.2],
        ],
      },
      { ...OTHER, at: [[0.27, 0, 0]], yaw: -52, pose: 'chew' },
      [kept('apple', 0.2, 'right', { ...OBJECT, grip: [0.1, 0.3, 0.5] })],
      { pace: 0.5, sound: 'munch' },
    ),
  },
];

/** Greetings, lifts and other dealings between two. */
export default ROWS.map((row) => ({ who: 'one to another' as const, ...row })) satisfies Activity[];
