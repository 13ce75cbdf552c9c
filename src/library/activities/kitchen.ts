import type { Activity, Key, Measure, Prop, Routine, Spot } from './activity.ts';
import {
  atCounter,
  BEHIND,
  circling,
  COUNTER,
  GOAL,
  kept,
  MIDDLE,
  moved,
  OBJECT,
  rolled,
  stowing,
  TABLE,
  times,
  toAndFro,
  TOOL,
  TOP,
  yawed,
} from './shorthand.ts';

const STOVE = kept('oven', 0.5, [0.1, 0, 0], { squash: [1.5, 1, 1] });
const HOB = 0.435;
const SINK = kept('kitchen sink', 0.98, [0, 0, 0]);

const stirring = (vessel: Prop, steams: boolean, ...more: Prop[]): Routine => ({
  players: [
    {
      at: [[-0.42, 0, -0.08]],
      yaw: 55,
      right: circling([-0.09, 0.74, 0.06], [0.045, 0, 0], [0, 0.01, 0.05]),
      looks: [[0.1, 0.55, 0]],
    },
  ],
  props: [STOVE, vessel, kept('spoon', 0.32, 'right', { ...TOOL, ...rolled(-118), color: 'brown' }), ...more],
  plumes: steams ? [{ stuff: 'smoke', at: [0.12, 0.72, 0], size: 0.16, color: '#ffffff' }] : [],
  pace: 0.2,
});

const chopping = (...more: Prop[]): Routine =>
  atCounter(
    [
      [-0.22, 0.62, 0.02],
      [-0.2, 0.48, 0.04],
    ],
    [[0.17, 0.5, -0.05]],
    [
      kept('cutting board', 0.5, [-0.02, TOP, 0.02]),
      kept('vegetables', 0.24, [0.08, TOP + 0.03, 0.02], OBJECT),
      kept('knife', 0.32, 'right', { ...TOOL, ...rolled(-72), rests: [-0.3, TOP, -0.1] }),
      ...more,
    ],
    { plumes: [{ stuff: 'crumbs', at: [0, 0.48, 0.14], size: 0.22, color: '#7fc241' }], sound: 'hit' },
  );

const mixing = (...more: Prop[]): Routine =>
  atCounter(
    circling([-0.14, 0.68, 0], [0.04, 0, 0], [0, 0.01, 0.04]),
    [[0.15, 0.5, -0.02]],
    [
      kept('bowl', 0.3, [0, TOP, 0.02], { state: 'full' }),
      kept('whisk', 0.26, 'right', { ...TOOL, ...rolled(-135) }),
      ...more,
    ],
    { pace: 0.15 },
  );

const baking: Routine = {
  players: [
    {
      at: [
        [-0.6, 0, 0.12],
        [-0.6, 0, 0.12],
        [-0.42, 0, 0.3],
        [-0.42, 0, 0.3],
        [-0.45, 0, 0.25],
      ],
      yaw: 60,
      right: [
        [-0.34, 0.45, 0.34],
        [-0.34, 0.45, 0.34],
        [-0.1, 0.22, 0.36],
        [-0.1, 0.2, 0.3],
        [-0.2, 0.5, 0.4],
      ],
    },
  ],
  props: [
    moved('oven', 0.72, [{ at: [0.2, 0, 0], state: 'open' }], yawed(-35)),
    moved(
      'tray',
      0.42,
      [...times<Spot>(2, [-0.18, 0.43, 0.32]), ...times<Spot>(2, [0.08, 0.16, 0.24]), [-0.04, 0.48, 0.36]],
      { startsAloft: true },
    ),
    moved(
      'cake',
      0.22,
      [...times<Spot>(2, [-0.18, 0.46, 0.32]), ...times<Spot>(2, [0.08, 0.19, 0.24]), [-0.04, 0.51, 0.36]],
      { ...OBJECT, startsAloft: true },
    ),
  ],
  plumes: [{ stuff: 'smoke', at: [0.1, 0.55, 0.3], size: 0.14, color: '#ffffff' }],
  pace: 0.65,
  once: true,
};

const pouring = (pot: Prop, ...more: Prop[]): Routine =>
  atCounter(
    toAndFro([-0.3, 0.68, -0.02], [0, 0.01, 0]),
    [[0.2, 0.46, -0.06]],
    [kept('cup', 0.2, [0.06, TOP, 0.04]), pot, ...more],
    {
      plumes: [
        { stuff: 'water', at: [-0.03, 0.63, 0.03], toward: [0.05, 0.5, 0.04], size: 0.12, color: '#8a4b22' },
      ],
      pace: 0.5,
      sound: 'pour',
    },
  );

const washingUp: Routine = {
  players: [
    {
      ...BEHIND,
      at: [[-0.08, 0, -0.36]],
      right: circling([-0.14, 0.55, 0.08], [0.04, 0, 0], [0, 0.04, 0]),
      left: [[0.08, 0.52, -0.02]],
    },
  ],
  props: [
    SINK,
    kept('plate', 0.28, 'left', {
      ...OBJECT,
      turn: [55, 0, 0],
      grip: [0.95, 0.5, 0.5],
      rests: [-0.36, TOP, -0.05],
    }),
    kept('sponge', 0.13, 'right', { ...TOOL, grip: MIDDLE }),
  ],
  plumes: [{ stuff: 'bubbles', at: [-0.05, 0.46, 0.12], size: 0.2 }],
  abreast: 0.5,
  pace: 0.16,
  isClose: true,
};

const DINER = { at: [[0, 0, -0.38]] as Spot[], yaw: 6, sits: true };
const DINING = [TABLE, kept('chair', 0.56, [0, 0, -0.42])];

const dining = (tool: string): Routine => ({
  players: [
    {
      ...DINER,
      right: [
        [-0.2, 0.54, -0.02],
        [-0.22, 0.62, -0.14],
        [-0.22, 0.62, -0.14],
      ],
      left: [[0.24, 0.45, -0.08]],
      pose: 'chew',
      looks: 'ahead',
      feels: 'happy',
    },
  ],
  props: [
    ...DINING,
    kept('plate', 0.36, [0.02, TOP, 0.02], { squash: [1, 0.3, 1] }),
    kept('noodles', 0.22, [0.02, TOP + 0.02, 0.02], OBJECT),
    moved(
      tool,
      0.24,
      [{ at: 'right', ...rolled(-105) }, ...times(2, { at: 'right' as const, ...rolled(-55) })],
      TOOL,
    ),
    kept('drinking glass', 0.16, [0.36, TOP, 0.06]),
  ],
  pace: 0.42,
  sound: 'munch',
  isClose: true,
});

/** Three bites, each of which leaves less. */
const SNACKING: Routine = {
  players: [
    { yaw: 32, right: times(4, [-0.14, 0.52, 0.32], [-0.06, 0.64, 0.27]), pose: 'chew', looks: 'ahead' },
  ],
  props: [
    moved(
      'apple',
      0.27,
      [1, 1, 0.82, 0.82, 0.6, 0.6, 0.4, 'gone' as const].map((left) =>
        left === 'gone' ? left : { at: 'right', squash: [left, left, left] },
      ),
      { ...OBJECT, grip: [0.4, 0.1, 0.5] },
    ),
  ],
  plumes: [1, 3, 5].map((step) => ({ stuff: 'crumbs', at: [0, 0.7, 0.26], size: 0.22, step })),
  pace: 0.42,
  once: true,
  isClose: true,
  sound: 'munch',
};

/** From a stack at one end of a table to their places, or back. */
function laying(isClearing: boolean): Routine {
  const places: [string, number, Spot, Spot][] = [
    ['plate', 0.26, [-0.42, TOP, -0.04], [-0.12, TOP, 0.08]],
    ['plate', 0.26, [-0.42, TOP + 0.02, -0.04], [0.24, TOP, 0.06]],
    ['cup', 0.15, [-0.42, TOP + 0.07, -0.04], [0.06, TOP, -0.06]],
  ];
  const { right, props } = stowing(
    places.map(([thing, size, stack, place]) => ({
      thing,
      size,
      from: isClearing ? place : stack,
      to: isClearing ? stack : place,
    })),
  );
  return {
    players: [{ at: [[-0.2, 0, -0.37]], yaw: 14, right }],
    props: [{ ...TABLE, ...OBJECT, squash: [1.6, 1, 0.9] }, ...props],
    pace: 0.48,
    once: true,
  };
}

const piling = (made: Measure): Routine => {
  const { right, props } = stowing(
    ['bread', 'tomato', 'cheese'].map((thing, turn) => ({
      thing,
      size: 0.17,
      from: [-0.42 + turn * 0.13, TOP, 0.08 - (turn % 2) * 0.12],
      to: { at: [0.14, TOP + 0.05, 0], squash: [0.2, 0.2, 0.2] },
    })),
  );
  const layers = [0.25, 0.25, 0.5, 0.5, 0.75, 0.75, 1].map((height) => ({
    at: [0.14, TOP + 0.02, 0.03] as Spot,
    squash: [1, height, 1] as Spot,
  }));
  return atCounter(
    right,
    [[0.28, 0.48, -0.06]],
    [kept('cutting board', 0.42, [0.14, TOP, 0.02]), moved(made.thing, 0.27, layers, OBJECT), ...props],
    { pace: 0.45, once: true, abreast: 0.7 },
  );
};

function grilling(food: Measure): Routine {
  const { right, props } = stowing(
    [0, 1].map((turn) => ({
      ...OBJECT,
      thing: food.thing,
      size: 0.17,
      from: [-0.66 + turn * 0.12, 0.28, 0.36],
      to: [-0.14 + turn * 0.06, 0.46, 0.14 - turn * 0.16],
    })),
  );
  return {
    players: [{ at: [[-0.56, 0, 0]], yaw: 45, right }],
    props: [
      kept('grill', 0.85, [0, 0, 0], GOAL),
      moved('stool', 0.28, times<Spot>(1, [-0.6, 0, 0.36]), { squash: [1.5, 1, 1.2] }),
      ...props,
    ],
    plumes: [{ stuff: 'smoke', at: [0, 0.55, 0], size: 0.14 }],
    pace: 0.6,
    once: true,
  };
}

export default [
  {
    verbs: 'dry',
    object: 'plate cup bowl drinking_glass frying_pan cooking_pot',
    routine: atCounter(
      circling([-0.1, 0.58, 0.06], [0.05, 0, 0], [0, 0.05, 0]),
      [[0.12, 0.56, -0.06]],
      [
        kept('plate', 0.28, 'left', {
          ...OBJECT,
          turn: [65, 0, 0],
          grip: [0.95, 0.5, 0.5],
          rests: [0.2, TOP, 0],
        }),
        kept('dish towel', 0.2, 'right', { ...TOOL, grip: [0.5, 0.6, 0] }),
        kept('dish rack', 0.26, [-0.26, TOP, 0.12]),
      ],
      { pace: 0.16 },
    ),
  },
  {
    verbs: 'wash rinse scrub clean dry',
    object: 'plate cup bowl drinking_glass frying_pan cooking_pot paintbrush food',
    routine: washingUp,
  },
  {
    verbs: 'wash rinse scrub',
    part: 'hand',
    routine: {
      players: [
        {
          at: [[-0.4, 0, 0.02]],
          yaw: 62,
          pose: 'incline',
          right: toAndFro([-0.02, 0.53, 0.14], [0.03, 0.01, 0]),
          left: toAndFro([0, 0.53, 0.06], [-0.03, -0.01, 0]),
        },
      ],
      props: [kept('sink', 0.66, [0.06, 0, 0], yawed(-35))],
      plumes: [{ stuff: 'bubbles', at: [0, 0.5, 0.14], size: 0.16 }],
      pace: 0.2,
    },
  },
  {
    verbs: 'make_tea',
    routine: pouring(kept('teapot', 0.3, 'right', rolled(-28)), kept('kettle', 0.28, [0.38, TOP, -0.02])),
  },
  {
    verbs: 'make_coffee cook brew prepare',
    object: 'cup coffee_beans coffee_maker',
    routine: pouring(
      kept('kettle', 0.28, 'right', rolled(-28)),
      kept('coffee maker', 0.46, [0.4, TOP, -0.02], { state: 'on', ...yawed(-15) }),
    ),
  },
  {
    verbs: 'make_coffee',
    routine: pouring(
      kept('kettle', 0.28, 'right', rolled(-28)),
      kept('coffee maker', 0.46, [0.4, TOP, -0.02], { state: 'on', ...yawed(-15) }),
    ),
  },
  { verbs: 'bake roast', object: 'none food', routine: baking },
  { verbs: 'build prepare', object: 'sandwich burger', routine: piling },
  {
    verbs: 'build prepare cook',
    object: 'salad',
    routine: {
      ...chopping(),
      props: chopping(kept('salad', 0.28, [0.4, TOP, 0.02], OBJECT)).props!.map((prop) =>
        prop.thing === 'vegetables' ? { ...prop, plays: undefined } : prop,
      ),
    },
  },
  {
    verbs: 'cook stir',
    object: 'cooking_pot soup saucepan',
    routine: stirring(kept('cooking pot', 0.36, [0.1, HOB, 0.02], OBJECT), true),
  },
  { verbs: 'cook prepare', routine: stirring(kept('cooking pot', 0.36, [0.1, HOB, 0.02]), true) },
  {
    verbs: 'cook fry prepare',
    object: 'none food',
    routine: {
      players: [
        {
          at: [[-0.52, 0, -0.04]],
          yaw: 55,
          right: [
            [-0.24, 0.52, 0.1],
            [-0.23, 0.56, 0.1],
          ],
          looks: [[0.1, 0.55, 0]],
        },
      ],
      props: [
        STOVE,
        kept('frying pan', 0.52, 'right', { turn: [14, 0, 0], rests: [0.1, HOB, 0] }),
        moved('egg', 0.17, [[0.04, 0.48, 0.1], { at: [0.05, 0.52, 0.1], arc: 0.2 }], {
          ...OBJECT,
          startsAloft: true,
        }),
        kept('cooking pot', 0.24, [0.3, HOB, -0.06]),
      ],
      plumes: [{ stuff: 'smoke', at: [0.2, 0.65, 0], size: 0.15, color: '#ffffff' }],
      pace: 0.5,
    },
  },
  { verbs: 'chop dice cut slice', object: 'vegetables', routine: chopping() },
  {
    verbs: 'decorate frost',
    object: 'cake cupcake cookie',
    routine: {
      players: [
        {
          at: [[-0.34, 0, -0.36]],
          yaw: 28,
          right: circling([-0.22, 0.76, 0.02], [0.04, 0, 0], [0, 0.01, 0.04]),
        },
      ],
      props: [
        COUNTER,
        kept('cake', 0.34, [0, TOP, 0.02], OBJECT),
        kept('squeeze bottle', 0.24, 'right', { ...TOOL, ...rolled(-125) }),
      ],
      plumes: [{ stuff: 'sparkles', at: [-0.05, 0.62, 0.1], size: 0.1 }],
      pace: 0.28,
      isClose: true,
    },
  },
  { verbs: 'whisk mix', object: 'none bowl', routine: mixing(kept('egg', 0.13, [0.3, TOP, 0.08])) },
  {
    verbs: 'whisk mix stir beat',
    object: 'egg dough salad sack',
    opens: true,
    routine: mixing(kept('egg', 0.17, [0.32, TOP, 0.08], OBJECT)),
  },
  {
    verbs: 'knead',
    object: 'dumpling sushi cookie croissant',
    routine: ({ thing }) =>
      atCounter(toAndFro([-0.07, 0.58, 0], [0.03, 0.01, 0]), toAndFro([0.08, 0.58, 0], [-0.03, 0.01, 0]), [
        kept(thing, 0.2, 'right', OBJECT),
        ...[-0.16, 0, 0.16].map((x) => kept(thing, 0.17, [x, TOP, 0.16], OBJECT)),
      ]),
  },
  {
    verbs: 'knead',
    object: 'none dough',
    routine: atCounter(
      toAndFro([-0.09, 0.53, 0.05], [0, 0.07, -0.04]),
      toAndFro([0.09, 0.53, 0.05], [0, 0.07, -0.04]),
      [
        moved(
          'dough',
          0.36,
          [0.5, 1.25].map((height) => ({ at: [0, TOP, 0.02], squash: [1.6 - height * 0.6, height, 1] })),
          OBJECT,
        ),
      ],
      { pace: 0.34, plumes: [{ stuff: 'dust', at: [0.2, 0.42, 0.1], size: 0.06, color: '#ffffff' }] },
    ),
  },
  {
    verbs: 'roll_out roll flatten',
    object: 'dough',
    routine: atCounter(
      toAndFro([-0.17, 0.5, 0], [0, 0, 0.06]),
      toAndFro([0.17, 0.5, 0], [0, 0, 0.06]),
      [
        moved(
          'dough',
          0.36,
          [1, 0.8, 0.65, 0.5, 0.4, 0.3, 0.25, 0.2].map((height) => ({
            at: [0, TOP, 0.02],
            squash: [1.6 - height * 0.6, height, 1],
          })),
          OBJECT,
        ),
        kept('rolling pin', 0.46, 'right', { ...TOOL, ...yawed(0), grip: [0.08, 0.5, 0.5] }),
      ],
      {
        pace: 0.4,
        once: true,
        plumes: [{ stuff: 'dust', at: [0.1, 0.45, 0.1], size: 0.1, color: '#ffffff' }],
      },
    ),
  },
  {
    verbs: 'eat munch nibble snack devour',
    object:
      'sandwich burger apple banana pizza pizza_slice donut cookie hot_dog toast ice_cream cupcake bread pear peach orange carrot chocolate popsicle corn croissant taco',
    opens: true,
    routine: SNACKING,
  },
  {
    verbs: 'peel',
    object: 'food',
    routine: {
      players: [
        {
          right: circling([-0.14, 0.52, 0.34], [0.02, 0, 0], [0, 0.04, 0]),
          left: [[0.1, 0.46, 0.3]],
          looks: [[0, 0.3, 0.5]],
        },
      ],
      props: [
        moved('apple', 0.24, [...times<Key['at']>(8, 'left'), { at: 'left', state: 'open' }], {
          ...OBJECT,
          grip: [0.7, 0.1, 0.4],
          isKept: true,
        }),
        kept('knife', 0.22, 'right', { ...TOOL, ...rolled(-40) }),
      ],
      plumes: [{ stuff: 'crumbs', at: [0.02, 0.44, 0.36], size: 0.26, color: '#f08a2a' }],
      pace: 0.26,
      isClose: true,
    },
  },
  { verbs: 'eat dine taste', object: 'soup cereal rice', routine: dining('spoon') },
  {
    verbs: 'eat dine feast',
    object: 'none noodles spaghetti salad steak omelette pancake waffle',
    routine: dining('fork'),
  },
  {
    verbs: 'eat',
    object: 'cake pie egg fried_egg sushi sausage roast_chicken',
    opens: true,
    routine: dining('fork'),
  },
  { verbs: 'set_the_table tidy set', object: 'dining_table', routine: laying(false) },
  { verbs: 'set_the_table lay_the_table', routine: laying(false) },
  { verbs: 'clear clear_away', object: 'dining_table', routine: laying(true) },
  { verbs: 'place put grill', object: 'food', goal: 'grill', routine: grilling },
  { verbs: 'grill', object: 'food', opens: true, routine: grilling },
] satisfies Activity[];
