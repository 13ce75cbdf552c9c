import type { Hex } from '../../screenplay/screenplay.ts';
import type { Activity, Prop, Key, Measure, Routine, Spot } from './activity.ts';
import { POSER } from './pairing.ts';
import { circling, COUNTER, kept, moved, OBJECT, rolled, times, toAndFro, TOP, yawed } from './shorthand.ts';

/** One opens it and stands aside, and the other goes through. */
const holdingTheDoor = (it: Measure): Routine => ({
  players: [
    {
      at: [[-0.1, 0, 0.36], ...times<Spot>(5, [-0.86, 0, 0.5])],
      yaw: [110, ...times(5, 55)],
      right: [[0.22, 0.52, 0.16], [-0.5, 0.52, 0.6], ...times<Spot>(4, [-0.5, 0.5, 0.72])],
      left: [undefined, ...times<Spot>(5, [-0.62, 0.56, 0.36])],
      looks: [[0.6, 0.8, 0.6]],
      feels: 'happy',
    },
    {
      at: [
        [0.9, 0, 0.5],
        [0.9, 0, 0.5],
        [0.45, 0, 0.45],
        [0.02, 0, 0.32],
        [0.02, 0, -0.1],
        [0.02, 0, -0.5],
      ],
      yaw: [-50, -50, -75, -120, -180, -180],
      feels: 'happy',
    },
  ],
  props: [
    moved(
      it.thing,
      it.thing === 'door' ? 1.3 : 1,
      [
        { at: [0, 0, 0], state: 'shut' },
        { at: [0, 0, 0], state: 'open' },
      ],
      OBJECT,
    ),
  ],
  pace: 0.68,
  once: true,
});

const pouring = (
  jug: Prop['plays'],
  cup: Prop['plays'],
  vessel = 'teapot',
  color: Hex = '#c8782a',
): Routine => ({
  isClose: true,
  players: [
    {
      at: [[-0.52, 0, 0]],
      yaw: 58,
      right: toAndFro([vessel === 'teapot' ? -0.26 : -0.17, 0.74, 0.2], [0, 0.01, 0]),
    },
    { at: [[0.46, 0, 0]], yaw: -52, left: [[0.2, 0.44, 0.22]], feels: 'happy' },
  ],
  props: [
    kept(vessel, 0.32, 'right', { plays: jug, turn: vessel === 'teapot' ? [0, 0, -26] : [85, 90, 0] }),
    kept('cup', 0.22, 'left', { plays: cup, by: 1, grip: [0.9, 0.3, 0.5] }),
  ],
  plumes: [{ stuff: 'water', at: [0.03, 0.68, 0.22], toward: [0.11, 0.54, 0.22], size: 0.12, color }],
  pace: 0.6,
  sound: 'pour',
});

const ROWS: Omit<Activity, 'who'>[] = [
  {
    verbs: 'hold shine point aim',
    object: 'flashlight lantern torch',
    then: 'search look_for look',
    routine: {
      players: [
        {
          at: [[-0.75, 0, 0]],
          yaw: 60,
          right: toAndFro([-0.5, 0.55, 0.2], [0, 0.02, 0]),
          looks: [[0.3, 0.1, 0.2]],
        },
        {
          at: [[0.55, 0, 0]],
          yaw: [-60, -20],
          stance: 'on knees',
          pose: 'incline',
          left: toAndFro([0.24, 0.26, 0.2], [0.06, 0.04, 0]),
          right: [[0.28, 0.26, 0]],
        },
      ],
      props: [
        kept('box', 0.44, [0.14, 0, 0.12]),
        kept('flashlight', 0.55, 'right', { ...OBJECT, turn: [22, 86, 0] }),
      ],
      pace: 0.6,
    },
  },
  {
    verbs: 'open light',
    object: 'window curtains candle',
    routine: (it) => {
      const isWindow = it.size > 0.7;
      const [before, after] = isWindow ? (['shut', 'open'] as const) : (['off', 'on'] as const);
      const at: Spot = [0, isWindow ? 0.12 : TOP, 0];
      return {
        players: [
          {
            at: [[-0.62, 0, 0.24]],
            yaw: 66,
            right: [undefined, [-0.3, 0.6, 0.24], [-0.1, 0.64, 0.14], [-0.34, 0.62, 0.3], undefined],
          },
          {
            at: [[0.72, 0, 0.2]],
            yaw: -52,
            looks: [[0, 0.6, 0]],
            pose: [undefined, undefined, undefined, 'nod', 'nod'],
            feels: 'happy',
          },
        ],
        props: [
          ...(isWindow
            ? []
            : [{ ...COUNTER, squash: [0.7, 1, 1] as const }, kept('matchstick', 0.2, 'right', rolled(-60))]),
          moved(
            it.thing,
            isWindow ? 0.95 : 0.3,
            [...times<Key>(3, { at, state: before }), { at, state: after }],
            OBJECT,
          ),
        ],
        pace: 0.6,
        once: true,
      };
    },
  },
  { verbs: 'open unlock hold', object: 'door gate elevator', then: 'walk go enter', routine: holdingTheDoor },
  {
    verbs: 'open unlock hold',
    object: 'car taxi van truck pickup_truck police_car',
    then: 'get_in enter',
    routine: (it) => ({
      players: [
        {
          at: [[0.52, 0, it.depth / 2 + 0.3]],
          yaw: -70,
          left: [
            [0.1, 0.44, it.depth / 2 + 0.06],
            [0.22, 0.46, it.depth / 2 + 0.36],
          ],
          right: [[0.2, 0.56, it.depth / 2]],
          feels: 'happy',
        },
        { at: [-1, -1, -0.75, -0.5, -0.3].map((x) => [x, 0, it.depth / 2 + 0.25]), yaw: 70, feels: 'happy' },
      ],
      props: [
        moved(
          it.thing,
          it.size,
          [
            { at: [0, 0, 0], state: 'shut' },
            { at: [0, 0, 0], state: 'open' },
          ],
          { ...OBJECT, ...yawed(it.yaw) },
        ),
      ],
      pace: 0.62,
      once: true,
    }),
  },
  {
    verbs: 'hold',
    object: 'ladder',
    then: 'climb',
    routine: {
      players: [
        {
          at: [[-0.5, 0, 0.1]],
          yaw: 62,
          right: [[-0.2, 0.42, 0.16]],
          left: [[-0.22, 0.6, 0.02]],
          looks: [[0, 1.4, 0.2]],
        },
        {
          at: [0, 0.14, 0.28, 0.42, 0.5].map((y) => [0.08, y, 0.3 - y * 0.2]),
          yaw: -150,
          stance: 'walk',
          right: [0, 0.14, 0.28, 0.42, 0.5].map((y) => [0.16, y + 0.72, -0.04 - y * 0.2]),
          left: [0, 0.14, 0.28, 0.42, 0.5].map((y) => [-0.16, y + 0.66, -0.04 - y * 0.2]),
          looks: 'ahead',
        },
      ],
      props: [kept('ladder', 1.45, [0, 0, 0.08], OBJECT)],
      pace: 0.7,
      once: true,
    },
  },
  {
    verbs: 'place put pull_out pull offer',
    object: 'chair stool',
    then: 'sit sit_down',
    routine: {
      players: [
        {
          at: [-0.85, -0.6, -0.42, -0.42, -0.42, -0.42].map((x) => [x, 0, -0.05]),
          yaw: 66,
          right: [-0.58, -0.33, -0.15, -0.15, -0.15, -0.15].map((x) => [x, 0.5, 0.1]),
          left: [-0.54, -0.29, -0.11, -0.11, -0.11, -0.11].map((x) => [x, 0.5, -0.1]),
          feels: 'happy',
        },
        {
          at: [
            [0.7, 0, 0.2],
            [0.7, 0, 0.2],
            [0.7, 0, 0.2],
            [0.34, 0, 0.16],
            [0.02, 0, 0.02],
          ],
          yaw: [-50, -50, -50, 20, 62],
          sits: true,
          sitsAt: 4,
          feels: 'happy',
        },
      ],
      props: [
        moved(
          'chair',
          0.56,
          [-0.43, -0.18, 0].map((x): Spot => [x, 0, 0]),
          { ...OBJECT, ...yawed(62) },
        ),
      ],
      pace: 0.62,
      once: true,
    },
  },
  {
    verbs: 'pour',
    object: 'juice drinking_glass wine_glass cocktail',
    routine: pouring(undefined, 'object', 'pitcher', '#ff9f1c'),
  },
  { verbs: 'pour', object: 'drinkable', goal: 'none drinkable', routine: pouring('object', 'goal') },
  {
    verbs: 'pour fill refill',
    object: 'drinkable none',
    goal: 'none drinkable',
    routine: pouring('tool', 'object'),
  },
  {
    verbs: 'draw paint sketch',
    object: 'none painting picture',
    routine: {
      players: [
        { at: [[-0.78, 0, 0.2]], yaw: 62, right: circling([-0.48, 0.6, 0.26], [0.04, 0, 0], [0, 0.08, 0]) },
        { ...POSER, at: [[0.66, 0, 0]], left: undefined },
      ],
      props: [
        kept('painting', 0.95, [-0.18, 0, 0], { ...OBJECT, ...yawed(-30) }),
        kept('pencil', 0.26, 'right', rolled(100)),
      ],
    },
  },
];

/** What one does for another, who need only be there. */
export default [
  ...ROWS.map((row) => ({ ...row, who: 'one for another' as const })),
  {
    verbs: 'fill refill',
    who: 'two doers',
    object: 'drinkable',
    opens: true,
    routine: pouring('tool', 'object', 'pitcher', '#4db4f0'),
  },
] satisfies Activity[];
