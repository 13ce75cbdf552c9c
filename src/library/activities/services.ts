import { add } from '../modelling/placement.ts';
import { POURINGS } from '../pourings.ts';
import type { Activity, Key, Measure, Player, Prop, Routine, Spot, Work } from './activity.ts';
import { ARM_OUT, AT_ARMS_LENGTH, OTHER, tending } from './care.ts';
import { along, heldOut, HOLDER } from './pairing.ts';
import {
  fromStep,
  GOAL,
  kept,
  MIDDLE,
  moved,
  OBJECT,
  rolled,
  standing,
  TABLE,
  times,
  toAndFro,
  TOP,
  undone,
  yawed,
} from './shorthand.ts';

const DINER: Player = { at: [[0.5, 0, -0.1]], yaw: -50, sits: true, looks: [[0, TOP, 0.2]], feels: 'happy' };

/** It is carried to one who sits at a table, and set down before them. */
const waitingOn = ({ thing, inHand }: Measure): Routine => ({
  players: [
    {
      at: [-0.85, -0.7, -0.5, -0.5, -0.5, -0.5].map((x) => [x, 0, -0.06]),
      yaw: 62,
      right: [
        [-0.56, 0.58, 0.24],
        [-0.4, 0.58, 0.24],
        [-0.16, 0.56, 0.18],
        [-0.04, TOP + 0.08, 0.14],
        undefined,
        undefined,
      ],
    },
    DINER,
  ],
  props: [
    { ...TABLE, squash: [0.75, 1, 0.8] },
    kept('chair', 0.56, [0.54, 0, -0.12], yawed(-50)),
    moved(thing, Math.min(inHand, 0.3), [...times<Key['at']>(4, 'right'), [0.06, TOP, 0.1]], {
      ...OBJECT,
      grip: [0.1, 0.2, 0.5],
    }),
  ],
  pace: 0.5,
  once: true,
});

function clearingAway(it: Measure): Routine {
  const routine = undone(waitingOn(it));
  const [waiter, diner] = routine.players as [Player, Player];
  return { ...routine, players: [{ ...waiter, at: waiter.at!.toReversed() }, diner] };
}

/** It is tipped over what the other holds out. */
const topping = ({ thing }: Measure, dish: Measure, { stuff = 'water' }: Work): Routine => ({
  players: [
    { at: [[-0.5, 0, 0]], yaw: 55, right: toAndFro([-0.1, 0.82, 0.24], [0.02, 0.025, 0]) },
    { ...HOLDER, feels: 'happy' },
  ],
  props: [
    heldOut({ ...dish, size: 0 }, { ...GOAL, turn: [15, 0, 0] }),
    kept(thing, 0.26, 'right', { ...OBJECT, ...rolled(-130), grip: MIDDLE }),
  ],
  plumes: [
    { stuff, at: [0, 0.72, 0.24], toward: [0.06, 0.48, 0.24], size: 0.12, color: POURINGS.get(thing) },
  ],
  isClose: true,
  pace: 0.25,
});

/** It goes into what the other holds open. */
const stashing = ({ thing }: Measure, bag: Measure): Routine => ({
  players: [
    {
      at: [[-0.5, 0, 0]],
      yaw: 55,
      right: [
        ...times<Spot>(2, [-0.24, 0.56, 0.28]),
        [0, 0.76, 0.22],
        [0.04, 0.6, 0.2],
        undefined,
        undefined,
      ],
    },
    { ...HOLDER, feels: 'happy' },
  ],
  props: [
    heldOut(bag, { ...GOAL, state: 'open', isKept: true }),
    moved(thing, 0.22, [...times<Key['at']>(4, 'right'), [0.08, 0.38, 0.16]], {
      ...OBJECT,
      grip: MIDDLE,
      staysOn: 1,
    }),
  ],
  pace: 0.55,
  once: true,
  isClose: true,
});

/** It is reached down from a shelf, and handed to the other. */
const reachingDown = ({ thing }: Measure, shelf: Measure): Routine => ({
  players: [
    {
      at: [[-0.2, 0, 0.1]],
      yaw: [-50, -50, -50, 50, 50, 50, 50],
      right: [
        undefined,
        ...times<Spot>(2, [-0.56, 1, 0.14]),
        [0, 0.6, 0.36],
        [0.24, 0.54, 0.3],
        undefined,
        undefined,
      ],
    },
    {
      at: [[0.72, 0, 0.06]],
      yaw: -50,
      left: [...times(4, undefined), ...times<Spot>(3, [0.36, 0.52, 0.3])],
      feels: 'happy',
    },
  ],
  props: [
    standing(shelf, [-0.75, 0, -0.1], { ...GOAL, squash: [1, 0.95 / shelf.height, 1] }),
    moved(
      thing,
      0.26,
      [...times<Key['at']>(2, [-0.62, 0.86, 0.04]), ...times<Key['at']>(3, 'right'), { at: 'left', by: 1 }],
      {
        ...OBJECT,
        grip: MIDDLE,
        isKept: true,
      },
    ),
  ],
  pace: 0.5,
  once: true,
});

/** A tool is brought to what the other holds out. */
const processing =
  (tool: Prop, right: Spot[], ...more: Prop[]) =>
  (it: Measure): Routine => ({
    players: [
      { at: [[-0.55, 0, 0]], yaw: 55, right },
      { ...HOLDER, feels: 'happy' },
    ],
    props: [heldOut(it, { grip: [0.92, 0.3, 0.5], isKept: true }), tool, ...more],
    pace: 0.45,
    isClose: true,
    sound: 'click',
  });

/** The other holds it, and a match brings it alight. */
const lighting = ({ thing }: Measure): Routine => ({
  players: [
    {
      at: [[-0.5, 0, 0]],
      yaw: 55,
      right: [
        [-0.3, 0.56, 0.26],
        ...times<Spot>(2, [-0.06, 0.68, 0.26]),
        ...times<Spot>(3, [-0.3, 0.5, 0.26]),
      ],
    },
    { at: [[0.5, 0, 0]], yaw: -50, left: [[0.14, 0.48, 0.26]], feels: 'happy' },
  ],
  props: [
    moved(
      thing,
      0.38,
      (['off', 'off', 'on'] as const).map((state) => ({ at: 'left', state })),
      { ...OBJECT, by: 1, isKept: true },
    ),
    kept('matchstick', 0.22, 'right', rolled(-60)),
  ],
  plumes: [2, 3, 4, 5].map((step) => ({ stuff: 'sparkles', at: [0.14, 0.78, 0.28], size: 0.16, step })),
  pace: 0.55,
  once: true,
  isClose: true,
});

/** It is opened in the hand, and passed over. */
function openingFor({ thing, inHand }: Measure): Routine {
  const isBrolly = thing === 'umbrella';
  const keys: Key[] = [
    ...times<Key>(2, { at: 'right', state: 'shut' }),
    ...times<Key>(3, { at: 'right', state: 'open' }),
  ];
  return {
    players: [
      {
        at: [[-0.46, 0, 0]],
        yaw: 45,
        right: [...times<Spot>(4, [-0.2, 0.48, 0.3]), [0.02, 0.54, 0.26], undefined, undefined],
        left: [[-0.12, 0.7, 0.2], [-0.16, 0.72, 0.2], [-0.04, 0.84, 0.16], ...times(4, undefined)],
      },
      {
        at: [[0.5, 0, 0]],
        yaw: -48,
        left: [...times(4, undefined), ...times<Spot>(3, [0.16, 0.54, 0.26])],
        feels: 'happy',
      },
    ],
    props: [
      moved(thing, isBrolly ? 0.85 : inHand, [...keys, { at: 'left', by: 1 }], { ...OBJECT, isKept: true }),
    ],
    pace: 0.5,
    once: true,
    isClose: !isBrolly,
  };
}

const SCOOPING: Routine = {
  players: [
    {
      at: [[-0.48, 0, -0.1]],
      yaw: 50,
      right: [
        ...times<Spot>(2, [-0.42, 0.58, 0.32]),
        ...times<Spot>(2, [-0.06, 0.72, 0.3]),
        undefined,
        undefined,
      ],
    },
    { at: [[0.5, 0, 0]], yaw: -52, left: [[0.14, 0.46, 0.28]], feels: 'happy' },
  ],
  props: [
    kept('stool', 0.3, [-0.3, 0, 0.36]),
    kept('bucket', 0.24, [-0.3, 0.3, 0.36], { color: 'pink' }),
    kept('ladle', 0.24, 'right', rolled(-110)),
    moved('sphere', 0.12, [[-0.3, 0.42, 0.36], [-0.28, 0.52, 0.36], [0.1, 0.68, 0.32], 'gone'], {
      color: 'pink',
    }),
    moved('cone', 0.16, ['left', 'left', 'left', 'gone'], {
      by: 1,
      color: '#e6c088',
      ...rolled(180),
      squash: [0.6, 1, 0.6],
      grip: MIDDLE,
    }),
    moved('ice cream', 0.32, fromStep(3, 'left'), { ...OBJECT, by: 1, isKept: true }),
  ],
  pace: 0.55,
  once: true,
  isClose: true,
};

/** A jug is poured over the other's hands, above a basin. */
const RINSING_HANDS = tending(
  { ...AT_ARMS_LENGTH, right: toAndFro([-0.2, 0.8, 0.24], [0, 0.01, 0]) },
  {
    ...ARM_OUT,
    yaw: -50,
    right: toAndFro([0.06, 0.52, 0.18], [0.03, 0, 0]),
    left: toAndFro([0.08, 0.5, 0.28], [-0.03, 0, 0]),
  },
  [
    kept('stool', 0.26, [0.04, 0, 0.26]),
    kept('bowl', 0.3, [0.04, 0.26, 0.26]),
    kept('pitcher', 0.3, 'right', { turn: [70, 90, 0] }),
  ],
  {
    plumes: [
      { stuff: 'water', at: [-0.02, 0.76, 0.24], toward: [0.05, 0.42, 0.26], size: 0.13 },
      { stuff: 'bubbles', at: [0.06, 0.5, 0.3], size: 0.08 },
    ],
    sound: 'pour',
  },
);

const SPRAYING = tending(
  { ...AT_ARMS_LENGTH, at: [[-0.62, 0, 0]], right: toAndFro([-0.32, 0.68, 0.26], [0, 0.03, 0]) },
  ARM_OUT,
  [kept('spray bottle', 0.28, 'right', { ...OBJECT, ...yawed(80) })],
  {
    plumes: [
      { stuff: 'water', at: [-0.22, 0.72, 0.26], toward: [0.06, 0.58, 0.26], size: 0.1, color: '#d8f1ff' },
    ],
  },
);

/** The other sits, and it is held to their brow. */
const atTheBrow = (...props: Prop[]): Routine =>
  tending(
    {
      at: [[-0.4, 0, 0.04]],
      right: [[-0.16, 0.6, 0.3], ...times(3, ...toAndFro([0.08, 0.72, 0.26], [0.025, 0, 0]))],
    },
    { ...OTHER, sits: true, feels: undefined, pose: 'serene' },
    [kept('stool', 0.2, [0.2, 0, -0.02]), ...props],
    { once: true, pace: 0.45 },
  );

const BUCKLING_UP = tending(
  {
    at: [[-0.42, 0, 0.1]],
    pose: 'incline',
    right: [
      [0.3, 0.7, 0.2],
      [0.3, 0.7, 0.2],
      [0.14, 0.56, 0.26],
      ...times<Spot>(2, [0, 0.38, 0.22]),
      undefined,
      undefined,
    ],
  },
  { ...OTHER, yaw: -15, sits: true },
  [
    kept('armchair', 0.72, [0.2, 0, -0.06], { ...yawed(-15), color: 'grey', squash: [0.85, 1.2, 0.9] }),
    moved('seat belt', 0.34, fromStep(1, 'right', 'right', { at: 'worn', by: 1 }), {
      ...OBJECT,
      isKept: true,
    }),
  ],
  { once: true, pace: 0.5, isClose: false, sound: 'click' },
);

const TICKLING_FEET: Routine = {
  players: [
    {
      at: [[-0.55, 0, 0.06]],
      yaw: 62,
      stance: 'on knees',
      pose: 'incline',
      right: toAndFro([-0.16, 0.22, 0.24], [0.02, 0.05, 0]),
      feels: 'happy',
    },
    {
      at: [[0.36, 0, 0]],
      yaw: -68,
      stance: 'sit',
      pose: ['lean back', 'incline'],
      looks: 'ahead',
      feels: 'laughing',
    },
  ],
  props: [kept('feather', 0.26, 'right', rolled(-100))],
  pace: 0.25,
};

/** A poke or two, and the other turns to see who it is. */
const prodding = (at: Spot): Routine =>
  tending(
    {
      at: [[-0.42, 0, 0.04]],
      yaw: 50,
      right: [...times<Spot>(3, add(at, [-0.12, 0.04, 0.04]), at), undefined, undefined],
    },
    { ...OTHER, at: [[0.24, 0, 0]], yaw: [...times(5, 25), ...times(3, -45)], feels: 'surprised' },
    [],
    { plumes: [1, 3].map((step) => ({ stuff: 'stars', at, size: 0.08, step })), once: true, pace: 0.36 },
  );

/** It goes along the floor to the other, who takes it up. */
const passingLow =
  (arc: number) =>
  ({ thing }: Measure): Routine => ({
    players: [
      {
        at: [[-0.8, 0, 0]],
        yaw: 55,
        right: [[-0.56, 0.5, 0.26], [-0.5, arc ? 0.56 : 0.2, 0.26], ...times(4, undefined)],
        looks: [[0.3, 0.3, 0.3]],
      },
      {
        at: [[0.8, 0, 0]],
        yaw: -55,
        left: [...times(3, undefined), [0.5, arc ? 0.5 : 0.2, 0.26], ...times<Spot>(2, [0.54, 0.54, 0.28])],
        feels: 'happy',
      },
    ],
    props: [
      moved(
        thing,
        0.26,
        ['right', 'right', [-0.05, 0, 0.26], { at: [0.4, arc * 4, 0.26], arc }, { at: 'left', by: 1 }],
        {
          ...OBJECT,
          grip: MIDDLE,
          isKept: true,
        },
      ),
    ],
    pace: 0.55,
    once: true,
  });

const DOWN_A_LADDER: Routine = {
  players: [
    {
      at: [[-0.5, 0, 0.3]],
      yaw: 62,
      right: [0.9, 0.9, 0.78, 0.66, 0.52, 0.5].map((y) => [-0.2, y, 0.38]),
      left: [[-0.2, 0.55, 0.08]],
    },
    {
      at: [0.55, 0.55, 0.38, 0.2, 0, 0].map((y) => [0.06, y, 0.34 - y * 0.3]),
      yaw: -20,
      stance: 'idle',
      right: [0.92, 0.92, 0.8, 0.68, 0.54, 0.52].map((y) => [-0.18, y, 0.38]),
      feels: 'happy',
    },
  ],
  props: [kept('ladder', 1.45, [0.04, 0, -0.04], OBJECT)],
  pace: 0.6,
  once: true,
};

/** It lies between them, and is picked up and given back. */
const retrieving = ({ thing, inHand }: Measure): Routine => ({
  players: [
    {
      at: [[-0.6, 0, 0.06], ...times<Spot>(6, [-0.42, 0, 0.06])],
      yaw: 55,
      right: [
        undefined,
        ...times<Spot>(2, [-0.1, 0.12, 0.32]),
        [-0.16, 0.54, 0.3],
        [0.06, 0.54, 0.26],
        undefined,
        undefined,
      ],
    },
    {
      at: [[0.56, 0, 0]],
      yaw: -48,
      left: [...times(4, undefined), [0.14, 0.52, 0.26], ...times<Spot>(2, [0.26, 0.52, 0.3])],
      feels: 'happy',
    },
  ],
  props: [
    moved(
      thing,
      inHand,
      [...times<Key['at']>(2, [0, 0, 0.32]), ...times<Key['at']>(3, 'right'), { at: 'left', by: 1 }],
      {
        ...OBJECT,
        grip: MIDDLE,
        isKept: true,
      },
    ),
  ],
  pace: 0.55,
  once: true,
});

/** Three of them go across in a pile. */
const handingAPile = ({ thing, height, depth }: Measure): Routine => {
  const xs = [-0.2, -0.2, -0.04, 0, 0.2, 0.22];
  const hands = (side: number, z: number): (Spot | undefined)[] =>
    xs.map((x, step) => ((side < 0 ? step < 4 : step > 1) ? [x + side * 0.12, 0.44, z] : undefined));
  return {
    players: [-1, 1].map((side) => ({
      at: [[side * 0.52, 0, 0]],
      yaw: -side * 50,
      right: hands(side, side < 0 ? 0.3 : 0.14),
      left: hands(side, side < 0 ? 0.14 : 0.3),
      feels: 'happy',
    })),
    props: [0, 1, 2].map((level) =>
      moved(thing, 0.32, along([level * 0.015, 0.44 + level * 0.06, 0.24], xs), {
        ...OBJECT,
        // What is modelled on edge is laid flat.
        turn: [depth < height * 0.5 ? -72 : 0, 0, 0],
        startsAloft: true,
        staysOn: 1,
      }),
    ),
    pace: 0.5,
    once: true,
    isClose: true,
  };
};

const DISHES = 'food plate bowl cup drinking_glass wine_glass tray';
const LAYING = 'place put set set_down put_down lay';

const FOR_ANOTHER: Omit<Activity, 'who'>[] = [
  { verbs: LAYING, object: 'small', where: 'front', opens: true, routine: waitingOn },
  { verbs: 'clear clear_away', object: DISHES, opens: true, routine: clearingAway },
  {
    verbs: 'sprinkle season squeeze drizzle grate grind',
    object: 'small',
    goal: DISHES,
    opens: true,
    routine: topping,
  },
  {
    verbs: 'take get reach fetch pull_out take_out',
    object: 'small',
    goal: 'shelf bookshelf cupboard',
    opens: true,
    routine: reachingDown,
  },
  {
    verbs: 'stamp',
    object: 'small',
    routine: processing(kept('rubber stamp', 0.2, 'right', rolled(50)), [
      [-0.26, 0.76, 0.34],
      [-0.08, 0.58, 0.34],
    ]),
  },
  {
    verbs: 'scan',
    object: 'small',
    routine: processing(
      kept('barcode scanner', 0.36, 'right', yawed(85)),
      toAndFro([-0.3, 0.48, 0.3], [0, 0.04, 0]),
    ),
  },
  { verbs: 'light ignite', object: 'sparkler torch lantern', opens: true, routine: lighting },
  {
    verbs: 'open unwrap unscrew peel',
    object: 'umbrella bottle water_bottle jar candy banana soda',
    opens: true,
    routine: openingFor,
  },
  { verbs: 'pick_up retrieve', object: 'small clothing', standsAlone: true, routine: retrieving },
  { verbs: 'scoop', object: 'ice_cream', routine: SCOOPING },
  { verbs: 'fasten buckle put put_on adjust', object: 'seat_belt', part: 'none chest', routine: BUCKLING_UP },
  {
    verbs: 'put place drop pack tuck',
    object: 'small',
    goal: 'handbag backpack shopping_bag basket briefcase',
    opens: true,
    routine: stashing,
  },
];

const TO_ANOTHER: Omit<Activity, 'who'>[] = [
  { verbs: 'hand pass give', object: 'pile', standsAlone: true, routine: handingAPile },
  { verbs: 'wash rinse', part: 'hand', routine: RINSING_HANDS },
  { verbs: 'pour', object: 'pitcher', where: 'over onto', part: 'none hand', routine: RINSING_HANDS },
  { verbs: 'spray squirt', object: 'spray_bottle', part: 'none hand', routine: SPRAYING },
  {
    verbs: `${LAYING} press hold`,
    object: 'cloth towel dish_towel ice_pack',
    part: 'face head',
    routine: atTheBrow(
      moved(
        'dish towel',
        0.28,
        [
          [-0.1, 0.56, 0.34],
          [0.15, 0.69, 0.2],
        ],
        { turn: [0, -25, 90], squash: [0.45, 1, 1], startsAloft: true, staysOn: 1 },
      ),
      kept('cloth', 0.2, 'left', OBJECT),
    ),
  },
  {
    verbs: 'put drop apply',
    object: 'dropper',
    part: 'none face',
    routine: atTheBrow(kept('dropper', 0.22, 'right', { ...OBJECT, ...rolled(35) })),
  },
  { verbs: 'tickle', part: 'foot', routine: TICKLING_FEET },
  { verbs: 'tap nudge poke pat', part: 'hand', routine: prodding([0.02, 0.54, 0.14]) },
  { verbs: 'nudge poke', part: 'none chest back neck', routine: prodding([0.06, 0.54, 0.14]) },
  { verbs: 'roll', object: 'rolls', opens: true, routine: passingLow(0) },
  { verbs: 'bounce', object: 'rolls', opens: true, routine: passingLow(0.1) },
  { verbs: 'help assist climb descend', object: 'ladder', where: 'down off', routine: DOWN_A_LADDER },
];

/** What a waiter, a clerk or a friend does with a thing that is the other's. */
export default [
  ...FOR_ANOTHER.map((row) => ({ ...row, who: 'one for another' as const })),
  {
    verbs: 'stuff insert',
    who: 'two doers',
    object: 'single',
    goal: 'portable',
    opens: true,
    routine: stashing,
  },
  ...TO_ANOTHER.map((row) => ({ ...row, who: 'one to another' as const })),
] satisfies Activity[];
