import type { Activity, Measure, Player, Prop, Routine, Spot } from './activity.ts';
import { along, sharing, STROLL, strolling } from './pairing.ts';
import {
  facing,
  facingChairs,
  IN_PLAY,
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
  yawed,
} from './shorthand.ts';

const CHAIRS = facingChairs(0.66, 58, -0.06);
const DINER: Player = { at: [[-0.62, 0, -0.04]], yaw: 58, sits: true, looks: 'ahead', feels: 'happy' };

/** Across a table, each with the same in hand. */
function atTable(
  right: Spot[],
  inHand: Prop,
  laid: Prop[],
  more: Partial<Routine>,
  pose?: Player['pose'],
): Routine {
  const [first, second] = facing({ ...DINER, right, pose });
  const turned = inHand.turn && ([inHand.turn[0], 180, inHand.turn[2]] as const);
  return {
    players: [first!, { ...second, left: second!.left!.toReversed() }],
    props: [
      { ...TABLE, squash: [1.1, 1, 0.8] },
      ...CHAIRS,
      ...laid,
      inHand,
      { ...inHand, by: 1, turn: turned, keys: [{ at: 'left' }] },
    ],
    pace: 0.6,
    isClose: true,
    ...more,
  };
}

const TO_THE_MOUTH: Spot[] = [
  [-0.34, 0.56, 0.2],
  [-0.46, 0.66, 0.2],
];

const dining = ({ thing }: Measure): Routine =>
  atTable(
    TO_THE_MOUTH,
    kept('fork', 0.22, 'right', rolled(-40)),
    [-1, 1].flatMap((side) => [
      kept('plate', 0.32, [side * 0.2, TOP, 0.04], { squash: [1, 0.3, 1] }),
      kept(thing, 0.24, [side * 0.2, TOP + 0.02, 0.04], OBJECT),
    ]),
    { sound: 'munch' },
    'chew',
  );

/** One at each side of a thing, pointing things out in turn. */
function poringOver(it: Measure): Routine {
  const isSmall = it.size < 0.55;
  const [y, edge] = [isSmall ? TOP : 0, Math.max(it.width / 2, 0.2)];
  const point: Spot = [-edge - 0.02, Math.min(y + it.height * 0.8, 0.68), it.depth / 2 + 0.04];
  const [first, second] = facing({
    at: [isSmall ? [-0.46, 0, -0.3] : [-edge - 0.34, 0, 0.2]],
    yaw: isSmall ? 45 : 66,
    pose: 'incline',
    right: [point, point, undefined, undefined],
    looks: [[0, point[1], 0.2]],
  });
  return {
    players: [first!, { ...second, left: second!.left!.toReversed() }],
    props: [...(isSmall ? [TABLE] : []), standing({ ...it, size: Math.max(it.size, 0.42) }, [0, y, 0.04])],
    pace: 0.5,
    isClose: isSmall,
  };
}

const SHEETS = 'floor_plan magazine photo_album certificate snapshot postcard';

const ROWS: Omit<Activity, 'who'>[] = [
  { verbs: 'eat dine feast', opens: true, routine: (it) => dining({ ...it, thing: 'noodles' }) },
  {
    verbs: 'eat',
    object: 'ice_cream popsicle apple banana lollipop',
    opens: true,
    routine: {
      players: facing({
        at: [[-0.36, 0, 0]],
        yaw: 30,
        right: [
          [-0.36, 0.5, 0.34],
          [-0.3, 0.6, 0.28],
        ],
        pose: 'chew',
        looks: 'ahead',
        feels: 'happy',
      }),
      props: [kept('apple', 0.27, 'right', OBJECT), kept('apple', 0.27, 'left', { ...OBJECT, by: 1 })],
      pace: 0.55,
      isClose: true,
      sound: 'munch',
    },
  },
  { verbs: 'eat dine feast taste', object: 'food', opens: true, routine: dining },
  {
    verbs: 'drink sip',
    object: 'none drinkable',
    opens: true,
    routine: atTable(
      TO_THE_MOUTH,
      kept('cup', 0.22, 'right', { ...OBJECT, ...yawed(0), grip: [0.2, 0.35, 0.5] }),
      [kept('cupcake', 0.16, [0, TOP, 0.04])],
      { sound: 'gulp' },
    ),
  },
  {
    verbs: 'read study look examine check',
    object: SHEETS,
    routine: sharing(kept('map', 0.56, [0, 0.26, 0.3], { ...OBJECT, turn: [-12, 0, 0] }), {
      left: toAndFro([-0.06, 0.54, 0.36], [0.02, 0.03, 0]),
    }),
  },
  {
    verbs: 'look use',
    object: 'telescope',
    routine: {
      players: [
        { at: [[-0.58, 0, 0]], yaw: 75, pose: 'incline', right: [[-0.22, 0.6, 0.1]], looks: 'ahead' },
        { at: [[0.62, 0, -0.1]], yaw: 10, left: [[0.95, 0.98, 0]], feels: 'surprised' },
      ],
      props: [kept('telescope', 1, [0, 0, 0], { ...OBJECT, ...yawed(10) })],
    },
  },
  {
    verbs: 'look examine inspect check study admire use work',
    object: 'laptop computer potted_plant flower earth vase statue microscope painting',
    opens: true,
    routine: poringOver,
  },
  { verbs: 'examine inspect', object: 'any', opens: true, routine: poringOver },
  {
    verbs: 'kick pass',
    object: 'soccer_ball ball',
    opens: true,
    routine: {
      players: [-1, 1].map((side) => ({
        at: [[side * 0.75, 0, 0]],
        yaw: -side * 62,
        stance: side < 0 ? ['idle', 'kick'] : ['kick', 'idle'],
        looks: [[0, 0.1, 0.2]],
      })),
      props: [
        moved(
          'soccer ball',
          0.24,
          [-0.45, 0.45].map((x) => ({ at: [x, 0, 0.15], arc: 0.12 })),
          OBJECT,
        ),
      ],
      pace: 0.75,
      sound: 'thud',
    },
  },
  {
    verbs: 'turn swing spin',
    object: 'rope skipping_rope',
    routine: {
      players: facing({
        at: [[-0.95, 0, 0]],
        yaw: 66,
        right: toAndFro([-0.68, 0.52, 0.16], [0, 0.08, 0]),
        looks: 'ahead',
        feels: 'happy',
      }),
      props: [
        moved('skipping rope', 1.4, [{ at: [0, 0.5, 0.16], state: 'on', squash: [1, 0.55, 0.55] }], IN_PLAY),
        kept('rope', 0.25, [-1.3, 0, 0.2], OBJECT),
      ],
    },
  },
  {
    verbs: 'lead walk',
    object: 'pet',
    opens: true,
    routine: (pet) =>
      strolling(
        {},
        { right: along([0.44, 0.44, 0.16], STROLL) },
        moved(pet.thing, pet.size, along([1, 0, 0.2], STROLL), { ...OBJECT, ...yawed(75) }),
        moved('taut rope', 0.7, along([0.76, 0.3, 0.2], STROLL), {
          ...rolled(-12),
          color: 'red',
          squash: [1, 2, 2],
        }),
      ),
  },
  {
    verbs: 'shop',
    object: 'none shopping_bag shopping_cart',
    routine: strolling(
      { right: along([-0.12, 0.48, 0.4], STROLL) },
      { yaw: 70, right: along([0.48, 0.5, 0.04], STROLL), left: along([0.48, 0.5, -0.2], STROLL) },
      kept('shopping bag', 0.36, 'right', { ...OBJECT, grip: [0.5, 0.9, 0.5] }),
      moved('shopping cart', 0.68, along([0.78, 0, -0.06], STROLL), yawed(82)),
      moved('vegetables', 0.34, along([0.82, 0.34, -0.04], STROLL), { grip: MIDDLE }),
    ),
  },
  {
    verbs: 'spread lay put place',
    object: 'cloth',
    goal: 'none dining_table',
    routine: {
      players: facing({
        at: [[-0.82, 0, 0]],
        yaw: 68,
        right: [0.6, 0.8, 0.6, 0.75, 0.45].map((y) => [-0.55, y, 0.26]),
        left: [0.6, 0.8, 0.6, 0.75, 0.45].map((y) => [-0.55, y, -0.2]),
      }),
      props: [
        { ...TABLE, plays: 'goal' },
        moved(
          'cloth',
          1.15,
          [0.52, 0.72, 0.52, 0.67, TOP - 0.01].map((y) => ({
            at: [0, y, 0],
            squash: [1, y > TOP ? 0.7 : 0.15, 0.7],
          })),
          { ...OBJECT, startsAloft: true },
        ),
      ],
      pace: 0.6,
      once: true,
    },
  },
  {
    verbs: 'play_darts',
    routine: {
      players: [
        {
          at: [[-0.5, 0, 0.2]],
          yaw: 68,
          right: times(2, [-0.5, 0.82, 0.4], [-0.16, 0.76, 0.3]),
          looks: 'ahead',
        },
        { at: [[-1.05, 0, -0.1]], yaw: 45, feels: 'happy' },
      ],
      props: [
        kept('target', 1, [0.7, 0, 0], yawed(-45)),
        moved('dart', 0.24, ['right', { at: [0.52, 0.62, 0.14], arc: 0.1 }, [0.52, 0.62, 0.14], 'gone'], {
          ...yawed(80),
          grip: MIDDLE,
        }),
      ],
      pace: 0.5,
    },
  },
  {
    verbs: 'play_pool',
    routine: {
      players: [
        {
          at: [[-0.98, 0, 0]],
          yaw: 75,
          pose: 'bend',
          right: toAndFro([-0.86, 0.5, 0.18], [0.07, 0, 0]),
          left: [[-0.5, 0.48, 0.1]],
        },
        { at: [[0.95, 0, -0.1]], yaw: -45, left: [[0.8, 0.45, 0.2]] },
      ],
      props: [
        kept('pool table', 1.4, [0, 0, 0], { squash: [1, 0.9, 1] }),
        kept('billiard cue', 0.9, 'right', { grip: [0.15, 0.5, 0.5] }),
        kept('billiard cue', 0.9, 'left', { by: 1, grip: MIDDLE, ...rolled(88) }),
      ],
      pace: 0.5,
      sound: 'click',
    },
  },
];

/** What two do in each other's company: meals, outings and looking things over. */
export default ROWS.map((row) => ({ ...row, who: 'two doers' as const })) satisfies Activity[];
