import type { Hex } from '../../screenplay/screenplay.ts';
import { POURINGS } from '../pourings.ts';
import type { Activity, Key, Measure, Prop, Routine, Spot } from './activity.ts';
import {
  atCounter,
  circling,
  fromStep,
  GOAL,
  kept,
  MIDDLE,
  moved,
  OBJECT,
  rolled,
  steamAt,
  times,
  toAndFro,
  TOOL,
  TOP,
  yawed,
} from './shorthand.ts';

const STOVE = kept('oven', 0.5, [0.1, 0, 0], { squash: [1.5, 1, 1] });
const HOB = 0.435;
const BOARD = kept('cutting board', 0.58, [0, TOP, 0.02]);
const ON_BOARD = TOP + 0.03;
const SPREADS: Record<string, string> = {
  jam: 'red',
  jar: 'red',
  'squeeze bottle': 'red',
  chocolate: 'brown',
};
const STEADYING: Spot[] = [[0.24, 0.52, -0.04]];

/** It gets shorter at each stroke, and a slice more lies beside it. */
const slicing = ({ thing }: Measure): Routine =>
  atCounter(
    times<Spot>(4, [-0.24, 0.66, 0.04], [-0.22, 0.5, 0.06]),
    STEADYING,
    [
      BOARD,
      moved(
        thing,
        0.28,
        [1, 1, 0.88, 0.88, 0.76, 0.76, 0.64].map((left) => ({
          at: [0.24 - left * 0.14, ON_BOARD, 0.02],
          squash: [left, 1, 1],
        })),
        OBJECT,
      ),
      ...[0, 1, 2].map((slice) =>
        moved(
          thing,
          0.26,
          fromStep(slice * 2 + 2, {
            at: [-0.22 + slice * 0.07, ON_BOARD, 0.12],
            turn: [0, 30, 20],
            squash: [0.18, 0.9, 0.9],
          }),
          OBJECT,
        ),
      ),
      kept('knife', 0.34, 'right', { ...TOOL, ...rolled(-72) }),
    ],
    { pace: 0.38, once: true, sound: 'hit' },
  );

/** A stream from what is tipped, into a vessel that fills. */
const pouring = (source: Prop, vessel: Prop, color?: Hex): Routine =>
  atCounter(
    toAndFro([-0.26, 0.72, 0.02], [0, 0.01, 0]),
    STEADYING,
    [
      {
        ...vessel,
        keys: [
          { at: [0.06, TOP, 0.06], state: 'empty' },
          { at: [0.06, TOP, 0.06], state: 'empty' },
          ...times<Key>(4, { at: [0.06, TOP, 0.06], state: 'full' }),
        ],
      },
      source,
    ],
    {
      plumes: [{ stuff: 'water', at: [-0.06, 0.72, 0.05], toward: [0.06, 0.52, 0.06], size: 0.12, color }],
      pace: 0.5,
      once: true,
      sound: 'pour',
    },
  );

const tipped = (thing: string, more?: Partial<Prop>): Prop =>
  kept(thing, 0.3, 'right', {
    ...rolled(/teapot|kettle|pitcher/.test(thing) ? -35 : -80),
    grip: [0.2, 0.45, 0.5],
    ...more,
  });

const atTheStove = (right: Spot[], props: Prop[], pace = 0.22): Routine => ({
  players: [{ at: [[-0.48, 0, -0.08]], yaw: 55, right, looks: [[0.1, 0.55, 0]] }],
  props: [STOVE, ...props],
  plumes: [steamAt([0.16, 0.8, 0])],
  pace,
});

const blending = (fruit: Prop): Routine =>
  atCounter(
    [[-0.36, 0.52, 0.04], [-0.14, 0.86, 0.04], ...times<Spot>(4, [-0.08, 0.46, 0.12])],
    STEADYING,
    [
      moved(
        'blender',
        0.44,
        [...times<Key>(2, { at: [0.3, TOP, 0.04], state: 'off' }), { at: [0.3, TOP, 0.04], state: 'on' }],
        { state: 'shut' },
      ),
      moved('strawberry', 0.15, ['right', 'right', { at: [0.28, 0.6, 0.04], arc: 0.2 }, 'gone'], {
        grip: MIDDLE,
      }),
      fruit,
    ],
    { pace: 0.55, once: true, plumes: [{ stuff: 'noise', at: [0.3, 0.7, 0.1], size: 0.18, step: 3 }] },
  );

export default [
  { verbs: 'chop dice cut slice', object: 'food', opens: true, routine: slicing },
  {
    verbs: 'crack break',
    object: 'egg',
    opens: true,
    routine: atCounter(
      times<Spot>(2, [-0.24, 0.7, 0.04], [-0.12, 0.58, 0.06], [-0.04, 0.68, 0.08]),
      STEADYING,
      [
        kept('bowl', 0.32, [0, TOP, 0.04]),
        moved('egg', 0.2, ['right', 'right', { at: 'right', state: 'open' }], { ...OBJECT, grip: MIDDLE }),
        moved('fried egg', 0.24, fromStep(2, { at: [0, 0.53, 0.06], turn: [25, 0, 0] })),
      ],
      { pace: 0.5, once: true, sound: 'click' },
    ),
  },
  {
    verbs: 'grate',
    object: 'none food',
    routine: atCounter(
      toAndFro([-0.16, 0.58, 0.1], [0.02, 0.07, 0]),
      [[0.06, 0.74, 0]],
      [
        BOARD,
        kept('grater', 0.34, [0.02, ON_BOARD, 0.02]),
        kept('cheese', 0.2, 'right', { ...OBJECT, grip: [0.2, 0.5, 0.5] }),
      ],
      {
        plumes: [{ stuff: 'crumbs', at: [0, 0.46, 0.14], size: 0.16, color: '#ffcf3a' }],
        pace: 0.2,
        sound: 'scrape',
      },
    ),
  },
  ...(['object', 'goal'] as const).map((slot) => ({
    verbs: 'spread',
    object: slot === 'goal' ? 'small' : 'toast bread sandwich pancake',
    goal: slot === 'goal' ? 'food' : 'none',
    routine: (spread: Measure) =>
      atCounter(
        toAndFro([-0.24, 0.56, 0.14], [0.06, 0.02, 0]),
        STEADYING,
        [
          kept('toast', 0.3, [0, TOP, 0.04], { plays: slot, turn: [-35, 0, 0] }),
          kept('butter', 0.22, [0.36, TOP, 0.06], slot === 'goal' ? OBJECT : {}),
          moved(
            'sphere',
            0.2,
            [0.1, 0.3, 0.5, 0.7, 0.85, 1, 1, 1].map((share) => ({
              at: [0, TOP + 0.045, 0.075],
              turn: [-35, 0, 0],
              squash: [share, share, 0.3],
            })),
            { color: (slot === 'goal' && SPREADS[spread.thing]) || 'yellow', sticksTo: 'toast' },
          ),
          kept('knife', 0.3, 'right', { ...TOOL, ...rolled(-85) }),
        ],
        { pace: 0.36, once: true },
      ),
  })),
  {
    verbs: 'cook prepare',
    object: 'toast',
    routine: atCounter(
      [[-0.3, 0.62, 0.06], [-0.3, 0.62, 0.06], [-0.04, 0.76, 0.04], ...times<Spot>(3, [-0.12, 0.5, 0.1])],
      STEADYING,
      [
        kept('toaster', 0.36, [0.1, TOP, 0.04]),
        moved(
          'toast',
          0.2,
          [
            'right',
            'right',
            'right',
            [0.1, 0.5, 0.04],
            [0.1, 0.5, 0.04],
            { at: [-0.3, TOP, 0.1], arc: 0.45 },
          ],
          { ...OBJECT, grip: MIDDLE },
        ),
      ],
      { pace: 0.55, once: true },
    ),
  },
  {
    verbs: 'cook prepare blend',
    object: 'juice',
    routine: blending(kept('juice', 0.24, [-0.4, TOP, 0.08], OBJECT)),
  },
  { verbs: 'blend', object: 'food', routine: blending(kept('banana', 0.22, [-0.4, TOP, 0.08], OBJECT)) },
  {
    verbs: 'squeeze',
    object: 'orange lemon',
    routine: atCounter(
      toAndFro([-0.08, 0.72, 0.08], [0, 0.02, 0]),
      STEADYING,
      [
        kept('juice', 0.22, [0, TOP, 0.06]),
        moved(
          'orange',
          0.2,
          [1, 0.7].map((height) => ({ at: 'right', squash: [1, height, 1] })),
          { ...OBJECT, grip: [0.2, 0.6, 0.5] },
        ),
      ],
      {
        plumes: [
          { stuff: 'water', at: [0, 0.68, 0.08], toward: [0, 0.54, 0.06], size: 0.1, color: '#ff9c2b' },
        ],
        pace: 0.4,
      },
    ),
  },
  {
    verbs: 'pour',
    object: 'glass_of_milk',
    opens: true,
    routine: pouring(tipped('milk'), kept('glass of milk', 0.24, 'gone', OBJECT), POURINGS.get('milk')),
  },
  {
    verbs: 'pour',
    object: 'drinking_glass cup wine_glass',
    opens: true,
    routine: pouring(tipped('pitcher'), kept('cup', 0.24, 'gone', OBJECT)),
  },
  {
    verbs: 'fill refill',
    object: 'bottle drinking_glass cup kettle cooking_pot vase thermos pet_bowl',
    opens: true,
    routine: pouring(tipped('pitcher'), kept('cup', 0.28, 'gone', OBJECT)),
  },
  {
    verbs: 'pour',
    object: 'small',
    goal: 'none small',
    opens: true,
    routine: ({ thing }) =>
      pouring(
        tipped(thing, OBJECT),
        kept(thing === 'cereal' ? 'bowl' : 'drinking glass', 0.26, 'gone', GOAL),
        POURINGS.get(thing),
      ),
  },
  {
    verbs: 'boil',
    object: 'none kettle',
    routine: atTheStove(
      [[-0.12, 0.74, 0.06]],
      [kept('kettle', 0.36, [0.1, HOB, 0.02], { ...OBJECT, state: 'on' })],
    ),
  },
  {
    verbs: 'cook boil prepare stir',
    object: 'spaghetti noodles rice potato popcorn',
    opens: true,
    routine: atTheStove(circling([-0.12, 0.74, 0.06], [0.045, 0, 0], [0, 0.01, 0.05]), [
      kept('cooking pot', 0.38, [0.08, HOB, 0.02]),
      kept('noodles', 0.26, [0.1, HOB + 0.14, 0.06], OBJECT),
      kept('spoon', 0.32, 'right', { ...rolled(-118), color: 'brown' }),
    ]),
  },
  {
    verbs: 'flip toss',
    object: 'pancake omelette fried_egg burger',
    opens: true,
    routine: atTheStove(
      toAndFro([-0.22, 0.54, 0.1], [0, 0.03, 0]),
      [
        kept('frying pan', 0.52, 'right', { turn: [14, 0, 0], rests: [0.1, HOB, 0] }),
        moved(
          'pancake',
          0.24,
          [
            { at: [0.06, 0.5, 0.1], turn: [14, 0, 0] },
            { at: [0.06, 0.86, 0.1], turn: [70, 0, 60] },
          ],
          { ...OBJECT, startsAloft: true },
        ),
      ],
      0.45,
    ),
  },
  {
    verbs: 'cook prepare',
    object: 'pizza pie',
    routine: atCounter(
      toAndFro([-0.1, 0.68, 0.06], [0.06, 0.01, 0]),
      STEADYING,
      [
        kept('pizza', 0.42, [0, TOP, 0.04], OBJECT),
        kept('cheese', 0.16, 'right', { grip: MIDDLE }),
        kept('tomato', 0.14, [0.36, TOP, 0.1]),
      ],
      {
        plumes: [
          { stuff: 'crumbs', at: [-0.08, 0.62, 0.08], toward: [0, 0.45, 0.06], size: 0.12, color: '#ffcf3a' },
        ],
        abreast: 0.62,
      },
    ),
  },
  {
    verbs: 'roast grill cook',
    object: 'marshmallow',
    goal: 'none campfire fire',
    routine: {
      players: [
        {
          at: [[-0.85, 0, 0]],
          yaw: 62,
          stance: 'on one knee',
          right: toAndFro([-0.58, 0.42, 0.16], [0, 0.01, 0]),
          feels: 'happy',
        },
      ],
      props: [
        kept('campfire', 0.5, [0, 0, 0.1], GOAL),
        kept('billiard cue', 0.5, 'right', { grip: [0, 0.5, 0.5], ...rolled(12), squash: [1, 2.5, 2.5] }),
        kept('marshmallow', 0.14, [-0.12, 0.46, 0.18], {
          ...OBJECT,
          ...yawed(0),
          startsAloft: true,
          turns: '#e0b070',
        }),
      ],
      pace: 0.8,
    },
  },
] satisfies Activity[];
