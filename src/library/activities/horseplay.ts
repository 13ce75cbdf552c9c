import type { Activity, Measure, Routine, Spot } from './activity.ts';
import { OTHER, tending } from './care.ts';
import { along, faceToFace, STROLL, strolling } from './pairing.ts';
import { facing, IN_PLAY, kept, moved, OBJECT, rolled, times, toAndFro, yawed } from './shorthand.ts';

/** One leads the way by the other's wrist, and the other hangs back. */
const TOWING: Routine = {
  ...strolling({}, {}),
  players: [
    {
      at: along([0.4, 0, -0.06], STROLL),
      yaw: 50,
      pose: 'incline',
      right: along([0, 0.52, 0.16], STROLL),
      looks: 'ahead',
    },
    {
      at: along([-0.44, 0, 0.06], STROLL),
      yaw: 60,
      pose: 'lean back',
      left: along([0, 0.52, 0.16], STROLL),
      looks: 'ahead',
      feels: 'surprised',
    },
  ],
};

const SHOVING: Routine = {
  players: [
    {
      at: [-0.5, -0.36, -0.22, -0.22, -0.22, -0.22].map((x) => [x, 0, 0]),
      yaw: 66,
      pose: [undefined, 'incline', 'incline', 'incline', undefined, undefined],
      right: [
        [-0.3, 0.56, 0.2],
        [0.06, 0.56, 0.16],
        ...times<Spot>(2, [0.24, 0.58, 0.16]),
        undefined,
        undefined,
      ],
      left: [
        [-0.3, 0.56, 0],
        [0.08, 0.56, -0.06],
        ...times<Spot>(2, [0.26, 0.58, -0.06]),
        undefined,
        undefined,
      ],
      looks: 'ahead',
    },
    {
      at: [0.2, 0.2, 0.6, 0.8, 0.8, 0.8].map((x) => [x, 0, 0]),
      yaw: -55,
      pose: [undefined, undefined, 'lean back', 'lean back', undefined, undefined],
      looks: 'ahead',
      feels: 'surprised',
    },
  ],
  plumes: [{ stuff: 'stars', at: [0.1, 0.6, 0.2], size: 0.12, step: 1 }],
  pace: 0.48,
  once: true,
};

/** The other has nodded off, and comes to with a start. */
const SHAKING = tending(
  {
    right: [...times(3, ...toAndFro([0.06, 0.55, 0.16], [0.04, 0, 0])), undefined, undefined],
    left: [[0.14, 0.55, -0.12]],
  },
  {
    at: [[0.2, 0, 0]],
    yaw: -20,
    sits: true,
    pose: [...times(3, 'serene' as const, 'nestle' as const), 'gape', 'gape'],
    looks: 'ahead',
  },
  [kept('chair', 0.56, [0.22, 0, -0.04], yawed(-20))],
  {
    plumes: [0, 2].map((step) => ({ stuff: 'snores', at: [0.36, 0.9, 0.1], size: 0.2, step })),
    pace: 0.4,
    once: true,
    isClose: false,
  },
);

/** The other leans far back over the doer's arm, and is brought up again. */
const DIPPING: Routine = {
  players: [
    {
      at: [[-0.24, 0, -0.04]],
      yaw: 62,
      pose: [undefined, ...times(3, 'incline' as const), undefined],
      right: [[0.26, 0.46, 0.16]],
      left: [[0, 0.8, -0.1]],
      looks: 'ahead',
      feels: 'happy',
    },
    {
      at: [[0.16, 0, 0.04]],
      yaw: -66,
      pose: [undefined, ...times(3, 'lean back' as const), undefined],
      right: [[0, 0.8, -0.08]],
      left: [[0.5, 0.86, 0.3]],
      looks: 'ahead',
    },
  ],
  plumes: [{ stuff: 'notes', at: [0, 1.05, 0], size: 0.3 }],
  pace: 0.6,
};

/** Something is let fall on the other's head. */
const dousing = ({ thing }: Measure): Routine =>
  tending(
    { at: [[-0.42, 0, 0]], right: [[-0.16, 1.1, 0.16]], left: [[-0.12, 1.16, 0]], feels: 'laughing' },
    { ...OTHER, at: [[0.24, 0, 0]], stance: 'sit', feels: 'surprised' },
    [kept(thing, 0.34, [-0.02, 1.02, 0.08], { ...OBJECT, ...rolled(-115), isInPlay: true })],
    {
      plumes: [{ stuff: 'water', at: [0.12, 1.08, 0.1], toward: [0.24, 0.74, 0.1], size: 0.26 }],
      sound: 'pour',
      isClose: false,
    },
  );

/** Both pull at it, and it goes first one way and then the other. */
const squabbling = ({ thing, inHand }: Measure): Routine => ({
  players: [-1, 1].map((side) => ({
    at: [[side * 0.52, 0, 0]],
    yaw: -side * 58,
    pose: side < 0 ? ['lean back', 'incline'] : ['incline', 'lean back'],
    right: toAndFro([side * 0.1, 0.54, 0.22], [0.1, 0, 0]),
    left: toAndFro([side * 0.1, 0.56, 0.12], [0.1, 0, 0]),
    looks: 'ahead',
    feels: 'angry',
  })),
  props: [moved(thing, inHand, toAndFro([0, 0.46, 0.24], [0.1, 0, 0]), { ...OBJECT, ...IN_PLAY })],
  pace: 0.45,
  isClose: true,
});

const HEAD_TO_HEAD: Routine = faceToFace(
  {
    at: [[-0.42, 0, 0], ...times<Spot>(5, [-0.27, 0, 0])],
    yaw: [70, 78, 84, 76, 84, 78],
    pose: 'incline',
    right: [[-0.02, 0.46, 0.16]],
    feels: undefined,
  },
  { plumes: [{ stuff: 'hearts', at: [0, 1.02, 0], size: 0.18, step: 1 }], pace: 0.5, once: true },
);

const BUMPING: Routine = {
  players: facing({
    at: [-0.7, -0.45, -0.2, -0.45, -0.45, -0.45].map((x) => [x, 0, 0]),
    yaw: 12,
    looks: 'ahead',
    feels: 'happy',
  }),
  plumes: [{ stuff: 'stars', at: [0, 0.66, 0.16], size: 0.16, step: 2 }],
  pace: 0.48,
  once: true,
};

/** It goes from one to the other and back, along the floor or over their heads. */
const toAndFroWith =
  (y: number, arc: number) =>
  ({ thing }: Measure): Routine => ({
    players: facing({
      at: [[-0.78, 0, 0]],
      yaw: 60,
      stance: y ? undefined : 'on knees',
      right: toAndFro([-0.5, y + 0.16, 0.24], [0.04, 0.04, 0]),
      feels: 'happy',
    }),
    props: [
      moved(
        thing,
        y ? 0.5 : 0.26,
        [-0.38, 0.38].map((x) => ({ at: [x, y, 0.2], arc })),
        { ...OBJECT, ...IN_PLAY },
      ),
    ],
    pace: 0.9,
  });

/** It is drawn off the sleeper, who sits up. */
const UNCOVERING: Routine = {
  players: [
    {
      at: [0.95, 0.95, 1.1, 1.25, 1.25].map((x) => [x, 0, 0.2]),
      yaw: -66,
      left: [0.62, 0.62, 0.8, 0.98, 0.98].map((x) => [x, 0.48, 0.3]),
      right: [0.62, 0.62, 0.8, 0.98, 0.98].map((x) => [x, 0.48, 0.05]),
    },
    { at: [[0, 0.3, 0]], isSupported: true, yaw: 8, stance: ['sleep', 'sleep', 'sleep', 'sit', 'sit'] },
  ],
  props: [
    kept('bed', 1.3, [0.02, 0, 0], { turn: [0, 90, 0], squash: [0.8, 0.8, 1] }),
    moved(
      'blanket',
      0.8,
      [
        [0.24, 0.3, 0.08],
        [0.24, 0.3, 0.08],
        [0.5, 0.4, 0.2],
        [0.8, 0, 0.4],
      ],
      { ...OBJECT, turn: [18, 0, 0], squash: [1, 1.6, 0.9] },
    ),
  ],
  pace: 0.6,
  once: true,
};

const ONE_TO_ANOTHER: Omit<Activity, 'who'>[] = [
  { verbs: 'drag tow tug yank grab seize', part: 'none hand', standsAlone: true, routine: TOWING },
  { verbs: 'shove push', where: 'none away back', standsAlone: true, routine: SHOVING },
  { verbs: 'shake', part: 'none neck', opens: true, routine: SHAKING },
  { verbs: 'dip', routine: DIPPING },
  { verbs: 'pour empty dump', object: 'bucket pitcher water_bottle', part: 'head', routine: dousing },
  {
    verbs: 'pull remove take take_off lift',
    object: 'blanket',
    where: 'off',
    opens: true,
    routine: UNCOVERING,
  },
];

const PAIRS: Omit<Activity, 'who'>[] = [
  { verbs: 'touch rub press bump', part: 'face head', routine: HEAD_TO_HEAD },
  { verbs: 'bump', part: 'neck', routine: BUMPING },
  { verbs: 'tug wrestle', object: 'small', opens: true, routine: squabbling },
  { verbs: 'roll', object: 'rolls', where: 'round across back', routine: toAndFroWith(0, 0) },
  {
    verbs: 'toss throw hit bat tap',
    object: 'balloon beach_ball',
    where: 'none round across back',
    standsAlone: true,
    routine: toAndFroWith(0.6, 0.3),
  },
];

/** Rough and tumble between two. */
export default [
  ...ONE_TO_ANOTHER.map((row) => ({ ...row, who: 'one to another' as const })),
  ...PAIRS.map((row) => ({ ...row, who: 'two doers' as const })),
] satisfies Activity[];
