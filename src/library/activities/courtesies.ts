import type { Activity, Key, Measure, Player, Routine, Spot } from './activity.ts';
import { OTHER, tending } from './care.ts';
import { along, STROLL, strolling } from './pairing.ts';
import {
  facing,
  facingChairs,
  GOAL,
  kept,
  MIDDLE,
  moved,
  OBJECT,
  opposite,
  rolled,
  TABLE,
  times,
  toAndFro,
  TOOL,
  TOP,
  yawed,
} from './shorthand.ts';

/** One gets up and waves the other to the seat, which the other takes. */
const GIVING_UP_A_SEAT: Routine = {
  players: [
    {
      at: [[0, 0, 0], [0, 0, 0], ...times<Spot>(5, [-0.52, 0, 0.16])],
      yaw: [10, 10, 45, 45, 45, 45, 45],
      sits: true,
      risesAt: 2,
      left: [...times(3, undefined), ...times<Spot>(3, [-0.16, 0.46, 0.22]), undefined],
      looks: [[0.7, 0.8, 0.3]],
      feels: 'happy',
    },
    {
      at: [...times<Spot>(4, [0.7, 0, 0.2]), [0.3, 0, 0.28], ...times<Spot>(2, [0, 0, 0])],
      yaw: [-50, -50, -50, -50, -30, 0, 0],
      sits: true,
      sitsAt: 5,
      looks: [[-0.5, 0.8, 0.3]],
      feels: 'happy',
    },
  ],
  props: [kept('chair', 0.6, [0, 0, -0.04], { ...OBJECT, ...yawed(0) })],
  pace: 0.55,
  once: true,
};

/** One pushes it over a table, and the other stops it and takes it up. */
function sliding({ thing, inHand, height, depth }: Measure): Routine {
  // A card or a sheet goes on its back, tipped so that its face is seen.
  const turn = depth < height * 0.25 ? ({ turn: [-55, 0, 0] } as const) : yawed(0);
  const at = (x: number): Key => ({ at: [x, TOP, 0.04], ...turn });
  const hand = (x: number): Spot => [x, TOP + 0.1, 0.1];
  const seated: Player = { at: [[-0.72, 0, 0]], yaw: 66, sits: true, feels: 'happy' };
  return {
    players: [
      { ...seated, right: [hand(-0.46), hand(-0.46), hand(-0.2), undefined, undefined, undefined] },
      {
        ...opposite(seated),
        left: [undefined, undefined, undefined, hand(0.44), hand(0.42), [0.42, 0.6, 0.2]],
      },
    ],
    props: [
      { ...TABLE, ...GOAL },
      ...facingChairs(0.76, 66),
      moved(thing, inHand, [at(-0.32), at(-0.32), at(0), at(0.3), at(0.3), { at: 'left', by: 1 }], {
        ...OBJECT,
        isKept: true,
      }),
    ],
    pace: 0.55,
    once: true,
    isClose: true,
  };
}

/** Whoever is helped stands side on, with their back to the helper, so that what is on it is seen. */
const TURNED_AWAY: Player = { ...OTHER, at: [[0.24, 0, 0]], yaw: 72 };
const AT_THE_BACK: Spot[] = [
  [0.02, 0.6, 0.16],
  [0.04, 0.62, -0.08],
];

function shouldering(isTakenOff: boolean): Routine {
  const [held, worn]: [Key, Key] = [
    { at: 'right', turn: [0, -60, 0] },
    { at: 'worn', by: 1 },
  ];
  const inOrder = <Value>(steps: Value[]): Value[] => (isTakenOff ? steps.toReversed() : steps);
  const reach = (to: Spot, from: Spot): (Spot | undefined)[] =>
    inOrder([from, from, to, to, to, undefined, undefined]);
  return tending(
    {
      at: [[-0.5, 0, 0]],
      right: reach(AT_THE_BACK[0]!, [-0.22, 0.66, 0.24]),
      left: reach(AT_THE_BACK[1]!, [-0.24, 0.58, 0.02]),
    },
    TURNED_AWAY,
    [
      moved('backpack', 0.34, inOrder([...times(3, held), ...times(4, worn)]), {
        ...OBJECT,
        grip: [0.5, 0.8, 0.5],
        isKept: true,
      }),
    ],
    { once: true, pace: 0.5 },
  );
}

const TYING_AN_APRON = tending(
  {
    at: [[-0.36, 0, -0.04]],
    pose: 'incline',
    right: toAndFro([0.02, 0.44, 0.14], [0.04, 0.02, 0]),
    left: toAndFro([0.04, 0.44, -0.04], [-0.04, 0.02, 0]),
  },
  { ...TURNED_AWAY, yaw: 50 },
  [
    kept('apron', 0.42, [0.34, 0.16, 0.13], { ...OBJECT, ...yawed(50), staysOn: 1, startsAloft: true }),
    kept('ribbon', 0.16, [0.08, 0.36, 0.1], { color: 'white', staysOn: 1, startsAloft: true }),
  ],
  { isClose: false },
);

/** Each takes off a hat of its own colour, and puts on the other's. */
const SWAPPING_HATS: Routine = {
  players: [-1, 1].map((side) => {
    const [brim, between]: Spot[] = [
      [side * 0.3, 0.95, 0.2],
      [side * 0.08, 0.62, 0.16 - side * 0.1],
    ];
    return {
      at: [[side * 0.44, 0, 0]],
      yaw: -side * 42,
      [side < 0 ? 'right' : 'left']: [undefined, brim, between, between, brim, undefined, undefined],
      looks: 'ahead',
      feels: 'happy',
    };
  }),
  props: (['red', 'blue'] as const).map((color, by) =>
    moved(
      'hat',
      0.42,
      [
        ...times<Key>(2, { at: 'worn', by }),
        { at: by ? 'left' : 'right', by },
        ...times<Key>(2, { at: by ? 'right' : 'left', by: 1 - by }),
        { at: 'worn', by: 1 - by },
      ],
      { ...OBJECT, color, isDyed: true, grip: MIDDLE, isKept: true },
    ),
  ),
  pace: 0.55,
  once: true,
  isClose: true,
};

const SPLASHING: Routine = {
  players: facing({
    at: [[-0.6, 0, 0]],
    yaw: 62,
    pose: ['bend', 'lean back'],
    right: [
      [-0.36, 0.12, 0.2],
      [-0.26, 0.66, 0.22],
    ],
    left: [
      [-0.32, 0.12, 0],
      [-0.22, 0.62, 0],
    ],
    looks: 'ahead',
    feels: 'laughing',
  }),
  props: [kept('puddle', 2, [0, 0, 0.05], { plays: 'goal', squash: [1, 0.4, 0.6] })],
  plumes: [-1, 1].map((side) => ({
    stuff: 'water',
    at: [side * 0.28, 0.1, 0.2],
    toward: [-side * 0.5, 0.7, 0.2],
    size: 0.24,
  })),
  pace: 0.5,
  sound: 'splash',
};

/** The mark grows on the cheek under the brush. */
const paintingAFace = ({ thing }: Measure): Routine =>
  tending(
    { right: toAndFro([-0.16, 0.72, 0.26], [0.015, 0.025, 0]), left: [[-0.16, 0.5, 0.06]] },
    OTHER,
    [
      kept('paintbrush', 0.22, 'right', { ...TOOL, ...rolled(-75) }),
      moved(
        thing === 'box' ? 'star' : thing,
        0.14,
        [0.1, 0.3, 0.5, 0.7, 0.9, 1, 1, 1].map((share) => ({
          at: [0.04, 0.71, 0.22],
          squash: [share, share, 0.2],
        })),
        { ...OBJECT, ...yawed(-35), staysOn: 1, startsAloft: true },
      ),
    ],
    { once: true, pace: 0.4 },
  );

const ROWS: Activity[] = [
  { verbs: 'offer give', object: 'chair stool armchair', then: 'sit sit_down', routine: GIVING_UP_A_SEAT },
  {
    verbs: 'push',
    object: 'small',
    goal: 'none dining_table desk counter',
    where: 'none across to over',
    opens: true,
    routine: sliding,
  },
  {
    verbs: 'put put_on place adjust fasten',
    object: 'backpack',
    part: 'none back neck',
    routine: shouldering(false),
  },
  {
    verbs: 'take take_off remove lift',
    object: 'backpack',
    part: 'none back neck',
    routine: shouldering(true),
  },
  {
    verbs: 'zip_up unzip open close adjust fix search',
    part: 'back',
    routine: tending(
      { at: [[-0.5, 0, 0]], right: toAndFro([-0.06, 0.56, 0.2], [0, 0.1, 0]), left: [[-0.04, 0.66, -0.04]] },
      TURNED_AWAY,
      [],
      { pace: 0.45 },
    ),
  },
  {
    verbs: 'tie fasten',
    who: 'one for another',
    object: 'apron',
    part: 'none chest back',
    routine: TYING_AN_APRON,
  },
  {
    verbs: 'paint draw',
    object: 'none star heart flower butterfly rainbow',
    part: 'face',
    routine: paintingAFace,
  },
  {
    verbs: 'carry',
    who: 'one for another',
    object: 'armful',
    opens: true,
    routine: ({ thing, size }) =>
      strolling(
        { right: along([-0.3, 0.5, 0.42], STROLL) },
        {},
        kept(thing, Math.min(size, 0.5), 'right', OBJECT),
      ),
  },
  { verbs: 'exchange swap trade', who: 'pair', object: 'worn_on_head', routine: SWAPPING_HATS },
  { verbs: 'splash', who: 'pair', object: 'none puddle', opens: true, routine: SPLASHING },
];

/** Small kindnesses, and games, between two people. */
export default ROWS.map((row) => ({ who: 'one to another' as const, ...row })) satisfies Activity[];
