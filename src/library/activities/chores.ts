import type { Activity, Key, Measure, Plume, Prop, Routine, Spot } from './activity.ts';
import {
  ABREAST,
  BEHIND,
  circling,
  COUNTER,
  kept,
  MIDDLE,
  moved,
  OBJECT,
  rolled,
  shifted,
  standing,
  stowing,
  times,
  toAndFro,
  TOOL,
  TOP,
  undone,
  yawed,
} from './shorthand.ts';

const CLOTHES = 'laundry folded_clothes shirt t_shirt sweater trousers jeans dress socks towel';
const TIDYING = 'tidy tidy_up organise organize rearrange declutter arrange sort put_away stack clear';
/** What is swept is the floor in or round these, and they stay where they are. */
const FLOORS = 'none building rug';

/** Pushes a long tool to and fro over the floor, and edges along behind it. */
function overTheFloor(tool: Prop, grip: number, plume: Omit<Plume, 'at'>, ...more: Prop[]): Routine {
  const along = [0, 0, 0.12, 0.12, 0.24, 0.24, 0.12, 0.12];
  const right = along.map((x, step): Spot => [x - (step % 2 ? 0.32 : 0.5), grip, 0.22]);
  return {
    players: [
      {
        at: along.map((x) => [x - 0.66, 0, 0]),
        yaw: 58,
        pose: 'incline',
        right,
        left: shifted(right, [-0.08, 0.09, -0.01]),
        looks: [[0.3, 0, 0.3]],
      },
    ],
    props: [{ ...tool, ...TOOL }, ...more],
    plumes: [{ ...plume, at: [0.15, 0.05, 0.25] }],
    abreast: 1.1,
    pace: 0.52,
    sound: 'scrape',
  };
}

const SUDS = { stuff: 'bubbles', size: 0.2 } as const;
const SWEEPING = overTheFloor(kept('broom', 0.8, 'right', yawed(-90)), 0.47, { stuff: 'dust', size: 0.2 });
const MOPPING = overTheFloor(
  kept('mop', 0.85, 'right', { turn: [0, 180, -22] }),
  0.5,
  SUDS,
  kept('bucket', 0.3, [0.42, 0, -0.1]),
);

/** Rubs the face of something upright, or the top of something low. */
function wiping(it: Measure, tool: Prop, plume: Omit<Plume, 'at'>, ...more: Prop[]): Routine {
  const isLow = it.top < 0.5 && it.width < 1.1 && it.width > 0.5;
  const edge = -it.width / 2;
  const spot: Spot = isLow
    ? [-0.12, it.top + 0.05, 0.02]
    : [Math.min(edge + 0.2, -0.1), Math.min(it.height * 0.66, 0.62), it.depth / 2 + 0.05];
  const player = isLow
    ? {
        at: [[-0.24, 0, -it.depth / 2 - 0.16] as Spot],
        yaw: 20,
        pose: 'incline' as const,
        right: circling(spot, [0.16, 0, 0], [0, 0, 0.05]),
      }
    : {
        at: [[Math.min(edge - 0.16, -0.42), 0, it.depth / 2 + 0.1] as Spot],
        yaw: 68,
        right: circling(spot, [0.08, 0, 0], [0, 0.11, 0]),
      };
  return {
    players: [player],
    props: [standing(it, [0, 0, 0]), { ...tool, ...TOOL }, ...more],
    plumes: [{ ...plume, at: spot }],
    pace: 0.22,
  };
}

const PAINT = '#3584e8';
const SPONGE = kept('sponge', 0.2, 'right', { grip: MIDDLE });
const scrubbing = (it: Measure): Routine =>
  wiping(it, SPONGE, SUDS, kept('bucket', 0.26, [0, 0, it.depth / 2 + 0.35]));

function painting(it: Measure): Routine {
  const routine = wiping(
    it,
    kept('paint roller', 0.4, 'right', rolled(-45)),
    { stuff: 'crumbs', size: 0.16, color: PAINT },
    kept('paint can', 0.24, [0, 0, it.depth / 2 + 0.35]),
  );
  const [surface, ...rest] = routine.props!;
  return { ...routine, props: [{ ...surface!, turns: PAINT }, ...rest] };
}

/** Small things are held, and worked at. */
const polishing = (tool: Prop, stuff: Plume['stuff']): Routine => ({
  players: [{ right: circling([-0.05, 0.5, 0.36], [0.05, 0, 0], [0, 0.04, 0]), left: [[0.14, 0.44, 0.26]] }],
  props: [kept('vase', 0.32, 'left', { ...OBJECT, grip: [0.9, 0.4, 0.5] }), { ...tool, ...TOOL }],
  plumes: [{ stuff, at: [0, 0.52, 0.35], size: 0.2 }],
  pace: 0.16,
});

/** Holds each up, folds it in half and in half again, and lays it on the pile. */
function folding(thing: string, more: Partial<Prop>): Routine {
  const hands: [Spot, Spot][] = [
    [
      [-0.24, 0.62, 0.26],
      [0.24, 0.62, 0.26],
    ],
    [
      [-0.25, 0.63, 0.26],
      [0.25, 0.63, 0.26],
    ],
    [
      [-0.11, 0.6, 0.28],
      [0.11, 0.6, 0.28],
    ],
    [
      [-0.12, 0.46, 0.28],
      [0.12, 0.46, 0.28],
    ],
    [
      [0.3, 0.36, 0.24],
      [0.5, 0.36, 0.1],
    ],
  ];
  const cloth = (turn: number): Prop => {
    const spread: Key = { at: [0, 0.27, 0.28], squash: [1, 1, 0.25] };
    const keys: (Key | Key['at'])[] = [
      ...times<Key['at']>(turn * hands.length, 'gone'),
      spread,
      spread,
      { at: [0, 0.26, 0.3], squash: [0.48, 1, 0.3] },
      { at: [0, 0.3, 0.3], squash: [0.55, 0.45, 0.4] },
      { at: [0.44, 0.27 + turn * 0.05, 0.16], turn: [-90, 0, 0], squash: [0.6, 0.55, 0.22] },
    ];
    return moved(thing, 0.5, keys, { color: turn ? 'yellow' : undefined, startsAloft: true, ...more });
  };
  return {
    players: [
      {
        at: [[0, 0, 0]],
        yaw: 4,
        right: times(2, ...hands.map(([right]) => right)),
        left: hands.map(([, left]) => left),
        looks: [[0, 0.4, 0.6]],
      },
    ],
    props: [
      kept('laundry', 0.44, [-0.5, 0, 0.12]),
      kept('folded clothes', 0.33, [0.44, 0, 0.16]),
      cloth(0),
      cloth(1),
    ],
    abreast: 1.45,
    pace: 0.38,
    once: true,
  };
}

const HOME_OF: Record<string, readonly string[]> = {
  wardrobe: ['shirt', 't shirt', 'folded clothes'],
  pantry: ['tin can', 'cereal', 'milk'],
  cupboard: ['tin can', 'cereal', 'milk'],
  refrigerator: ['milk', 'cheese', 'broccoli'],
  dishwasher: ['plate', 'cup', 'bowl'],
  couch: ['pillow', 'pillow'],
  bed: ['pillow', 'pillow'],
};
const BOOKS = ['book', 'book', 'book'];
const COLORS = ['red', 'yellow', 'green'];

/** Picks a mess up off the floor, and puts each thing in its place. */
function tidying(
  host: Measure,
  slot: Prop['plays'],
  things = HOME_OF[host.thing] ?? BOOKS,
  more?: Partial<Prop>,
): Routine {
  const isLow = host.top < 0.5;
  const front = host.depth / 2;
  const x = -host.width / 2;
  const { right, props } = stowing(
    things.map((thing, turn) => ({
      thing,
      size: /shirt|pillow|clothes/.test(thing) ? 0.3 : 0.21,
      color: /book|pillow/.test(thing) ? COLORS[turn] : undefined,
      from: {
        at: [x - 0.12 + turn * 0.11, 0, front + 0.42 - (turn % 2) * 0.12],
        turn: [turn % 2 ? 0 : -70, 30 - turn * 40, turn % 2 ? 80 : 0],
      },
      to: isLow
        ? [x + 0.16 + turn * Math.min(0.2, host.width / 4), host.top, 0.04]
        : [x + 0.16 + (turn % 2) * 0.17, host.height * (turn > 1 ? 0.68 : 0.37), front - 0.02],
      ...more,
    })),
  );
  return {
    players: [{ at: [[x - 0.26, 0, front + 0.16]], yaw: 62, right }],
    props: [standing(host, [0, 0, 0], { plays: slot, state: isLow ? undefined : 'open' }), ...props],
    pace: 0.5,
    once: true,
  };
}

const PANTRY: Measure = {
  thing: 'pantry',
  size: 1.05,
  yaw: 0,
  width: 0.87,
  height: 1.05,
  depth: 0.27,
  top: 1.05,
  inHand: 0.4,
};
const SHELF: Measure = {
  thing: 'bookshelf',
  size: 1.05,
  yaw: 0,
  width: 0.8,
  height: 1.05,
  depth: 0.25,
  top: 1.05,
  inHand: 0.4,
};

/** From a basket to the line. */
function hangingOut(line: Prop, height: number): Routine {
  const { right, props } = stowing(
    ['t shirt', 'shirt', 't shirt'].map((thing, turn) => ({
      thing,
      size: 0.34,
      color: COLORS[turn],
      squash: [1, 1, 0.3],
      from: { at: [-0.2, 0.12, 0.36], squash: [0.5, 0.5, 0.5] },
      to: [-0.02 + turn * 0.26, height - 0.3, 0.02],
    })),
  );
  return {
    players: [
      {
        at: [0, 0, 0, 0.14, 0.14, 0.4, 0.4].map((x) => [x - 0.45, 0, 0.1]),
        yaw: 60,
        right: right.map(([x, y, z]) => [x - 0.06, y > 0.4 ? height - 0.04 : y, z + 0.05]),
      },
    ],
    props: [line, kept('laundry', 0.38, [-0.2, 0, 0.4]), ...props],
    abreast: 0.72,
    pace: 0.5,
    once: true,
  };
}

const BED_MAKING: Routine = {
  players: [
    {
      at: [[-0.88, 0, 0.05]],
      yaw: 65,
      right: [
        [-0.56, 0.5, 0.26],
        [-0.58, 0.74, 0.26],
        [-0.56, 0.5, 0.26],
        [-0.58, 0.74, 0.26],
        [-0.5, 0.46, 0.26],
        [-0.3, 0.46, 0.1],
        [-0.5, 0.46, 0.2],
      ],
      left: [
        [-0.56, 0.5, -0.14],
        [-0.58, 0.74, -0.14],
      ],
    },
  ],
  props: [
    kept('bed', 1.15, [0, 0, 0], { ...OBJECT, ...yawed(-90) }),
    moved(
      'blanket',
      0.78,
      [0, 1, 0, 1, 0].map((isUp) => ({
        at: [-0.16, isUp ? 0.48 : 0.37, 0.02],
        turn: [isUp ? 22 : 0, 0, isUp ? -16 : 0],
        squash: [1, 0.5, 1.25],
      })),
      { color: 'red' },
    ),
    moved('pillow', 0.36, [...times<Spot>(5, [-0.2, 0, 0.6]), { at: [0.36, 0.4, 0.02], arc: 0.3 }]),
  ],
  pace: 0.48,
  once: true,
};

/** The heights that a picture goes through on its way up a wall. */
const RAISED = [0.25, 0.4, 0.56, 0.58, 0.58];

const shovelling = (ground: Prop, plume: Pick<Plume, 'stuff' | 'color'>): Routine => ({
  players: [
    {
      at: [[-0.6, 0, 0]],
      yaw: 58,
      pose: ['bend', 'incline'],
      right: [
        [-0.3, 0.36, 0.22],
        [-0.38, 0.56, 0.22],
      ],
      left: [
        [-0.4, 0.5, 0.2],
        [-0.52, 0.62, 0.2],
      ],
      looks: [[0.1, 0, 0.2]],
    },
  ],
  props: [
    ground,
    moved(
      'shovel',
      0.78,
      [-25, -58].map((roll) => ({ at: 'right', turn: [0, 180, roll] })),
      TOOL,
    ),
  ],
  plumes: [{ ...plume, at: [0.08, 0.15, 0.22], size: 0.3 }],
  pace: 0.55,
  sound: 'scrape',
});

const GARDENING: Routine = {
  players: [
    {
      at: [[-0.52, 0, 0]],
      yaw: 60,
      stance: 'on knees',
      right: [
        [-0.24, 0.34, 0.16],
        [-0.17, 0.23, 0.14],
      ],
      left: [[-0.18, 0.2, -0.06]],
    },
  ],
  props: [
    kept('flower bed', 0.95, [0.2, 0, 0.02]),
    kept('shovel', 0.32, 'right', { turn: [0, 180, -25] }),
    kept('watering can', 0.3, [-0.02, 0, 0.38]),
    kept('flower', 0.3, [0.06, 0.06, 0.05], OBJECT),
  ],
  plumes: [{ stuff: 'earth', at: [-0.08, 0.1, 0.14], size: 0.2 }],
  pace: 0.32,
};

export default [
  { verbs: 'sweep', object: FLOORS, routine: SWEEPING },
  { verbs: 'mop', object: FLOORS, routine: MOPPING },
  {
    verbs: 'vacuum',
    object: FLOORS,
    routine: overTheFloor(kept('vacuum cleaner', 0.58, 'right', { ...yawed(80), state: 'on' }), 0.56, {
      stuff: 'dust',
      size: 0.1,
    }),
  },
  {
    verbs: 'mow',
    routine: overTheFloor(
      kept('lawn mower', 0.7, 'right', yawed(82)),
      0.5,
      { stuff: 'crumbs', size: 0.35, color: '#4fae3a' },
      kept('grass tuft', 0.3, [0.75, 0, 0.25]),
    ),
  },
  {
    verbs: 'rake',
    object: 'none leaf',
    routine: overTheFloor(
      kept('rake', 0.9, 'right', rolled(35)),
      0.47,
      { stuff: 'crumbs', size: 0.3, color: '#e8822b' },
      kept('leaf pile', 0.5, [0.42, 0, 0.1]),
      ...[0, 1, 2].map((turn) =>
        kept('leaf', 0.2, [0.1 + turn * 0.12, 0, 0.3 - (turn % 2) * 0.14], {
          ...OBJECT,
          turn: [-55, turn * 40, 60],
          color: 'orange',
        }),
      ),
    ),
  },
  {
    verbs: 'clean clean_up wipe scrub',
    routine: {
      players: [
        {
          ...BEHIND,
          right: circling([-0.12, TOP + 0.06, 0.04], [0.14, 0, 0], [0, 0, 0.05]),
          left: [[0.27, 0.52, -0.1]],
        },
      ],
      props: [
        COUNTER,
        SPONGE,
        kept('spray bottle', 0.28, 'left', yawed(180)),
        kept('bucket', 0.22, [-0.42, TOP, -0.04]),
      ],
      plumes: [{ ...SUDS, at: [-0.1, 0.45, 0.1] }],
      abreast: ABREAST,
      pace: 0.22,
      isClose: true,
    },
  },
  {
    verbs: 'dust',
    routine: wiping(SHELF, kept('feather duster', 0.36, 'right', rolled(-55)), { stuff: 'dust', size: 0.16 }),
  },
  {
    verbs: 'dust',
    object: 'any',
    routine: (it) =>
      wiping(it, kept('feather duster', 0.36, 'right', rolled(-55)), { stuff: 'dust', size: 0.16 }),
  },
  {
    verbs: 'wash bathe scrub',
    object: 'pet',
    routine: (pet) =>
      wiping({ ...pet, yaw: -50, top: 1 }, SPONGE, { ...SUDS, size: 0.3 }, kept('bucket', 0.26, [0, 0, 0.5])),
  },
  {
    verbs: 'brush groom comb',
    object: 'animal',
    part: 'none head back',
    routine: (pet) =>
      wiping({ ...pet, yaw: 60, top: 1, depth: pet.depth * 0.8 }, kept('comb', 0.26, 'right', rolled(-70)), {
        stuff: 'sparkles',
        size: 0.12,
      }),
  },
  { verbs: 'clean wipe polish wash scrub', object: 'small', routine: polishing(SPONGE, 'sparkles') },
  { verbs: 'clean wipe polish wash scrub', object: 'large', routine: scrubbing },
  {
    verbs: 'paint',
    object: 'wall fence door furniture building',
    routine: painting,
  },
  { verbs: 'fold sort', object: 'none laundry folded_clothes', routine: folding('t shirt', {}) },
  { verbs: 'fold', object: CLOTHES, routine: (it) => folding(it.thing, OBJECT) },
  {
    verbs: 'iron',
    object: `none ${CLOTHES}`,
    routine: {
      players: [
        {
          ...BEHIND,
          at: [[0, 0, -0.3]],
          right: toAndFro([-0.1, 0.64, 0.06], [0.16, 0, 0]),
          left: [[0.26, 0.48, 0]],
        },
      ],
      props: [
        kept('ironing board', 0.8, [0, 0, 0], { squash: [1.35, 1, 1.2] }),
        kept('shirt', 0.46, [0.02, 0.26, 0.15], { ...OBJECT, turn: [-42, 0, 0], squash: [1, 1, 0.12] }),
        kept('clothes iron', 0.3, 'right', { color: 'red', ...yawed(80), state: 'on' }),
      ],
      plumes: [{ stuff: 'smoke', at: [0.1, 0.5, 0.06], size: 0.1, color: '#ffffff' }],
      pace: 0.5,
      isClose: true,
    },
  },
  {
    verbs: 'hang hang_up',
    opens: true,
    object: 'laundry towel',
    goal: 'none clothesline shirt',
    routine: hangingOut(kept('clothesline', 1.5, [0.2, 0, 0], { state: 'empty' }), 0.84),
  },
  {
    verbs: 'hang hang_up',
    opens: true,
    object: CLOTHES,
    goal: 'clothesline',
    routine: hangingOut(kept('clothesline', 1.5, [0.2, 0, 0], { state: 'empty' }), 0.84),
  },
  {
    verbs: 'hang hang_up',
    object: CLOTHES,
    routine: hangingOut(kept('clothes rail', 1.15, [0.32, 0, 0], { squash: [1.2, 0.9, 1] }), 0.84),
  },
  {
    verbs: 'do_laundry wash do load',
    object: 'laundry washing_machine',
    goal: 'none washing_machine',
    routine: laundering(),
  },
  { verbs: 'do_laundry', routine: laundering() },
  { verbs: 'make_the_bed tidy', object: 'bed', routine: BED_MAKING },
  {
    verbs: TIDYING,
    object: 'cupboard pantry shopping_bag',
    routine: (it) => tidying(PANTRY, it.thing === 'shopping bag' ? undefined : 'object'),
  },
  {
    verbs: TIDYING,
    object: 'wardrobe bookshelf shelf desk dining_table counter refrigerator pantry couch',
    routine: (host) => tidying(host, 'object'),
  },
  {
    verbs: 'arrange sort stack tidy organise organize put_away',
    object: 'small',
    goal: 'bookshelf shelf couch bed desk cupboard wardrobe',
    routine: (it, host) => tidying(host, 'goal', times(3, it.thing), OBJECT),
  },
  {
    verbs: 'tidy tidy_up put_away',
    object: 'small',
    routine: (it) => tidying(SHELF, undefined, times(3, it.thing), OBJECT),
  },
  {
    verbs: 'organise organize sort arrange',
    object: 'book teddy_bear toy_block toy_car jar shoes',
    routine: (it) => tidying(SHELF, undefined, times(3, it.thing), OBJECT),
  },
  {
    verbs: 'tidy tidy_up organise organize declutter',
    object: 'none building',
    routine: tidying({ ...PANTRY }, undefined, ['box', 'jar', 'book']),
  },
  {
    verbs: 'unload empty',
    object: 'dishwasher',
    routine: (host) => undone(tidying({ ...host, top: 1 }, 'object')),
  },
  { verbs: 'load', object: 'dishwasher', routine: (host) => tidying({ ...host, top: 1 }, 'object') },
  {
    verbs: 'take_out throw_away empty dump carry',
    object: 'garbage_bag trash_can',
    routine: {
      players: [
        {
          at: [
            [-1.3, 0, 0.1],
            [-0.9, 0, 0.1],
            [-0.48, 0, 0.1],
            [-0.48, 0, 0.1],
            [-0.48, 0, 0.1],
          ],
          yaw: 62,
          right: [
            [-1.08, 0.5, 0.32],
            [-0.68, 0.5, 0.32],
            [-0.24, 0.55, 0.32],
            [-0.06, 0.85, 0.14],
            [-0.1, 0.7, 0.14],
          ],
        },
      ],
      props: [
        kept('trash can', 0.55, [0.05, 0, 0.05], { state: 'open' }),
        moved('garbage bag', 0.42, [...times<Key['at']>(4, 'right'), [0.05, 0.24, 0.05]], {
          grip: [0.5, 0.85, 0.5],
        }),
      ],
      pace: 0.6,
      once: true,
    },
  },
  { verbs: 'weed', routine: GARDENING },
  {
    verbs: 'shovel dig clear',
    object: 'snowdrift',
    routine: shovelling(kept('snowdrift', 0.8, [0.14, 0, 0.16], OBJECT), { stuff: 'dust', color: '#ffffff' }),
  },

  {
    verbs: 'dig shovel',
    doer: 'person creature',
    object: 'none hole',
    opens: true,
    routine: shovelling(kept('hole', 0.65, [0.1, 0, 0.16], OBJECT), { stuff: 'earth' }),
  },
  {
    verbs: 'hang hang_up',
    object: 'painting picture mirror clock calendar photo',
    goal: 'none wall',
    routine: {
      players: [
        {
          at: [[-0.56, 0, 0.32]],
          yaw: 80,
          right: RAISED.map((y) => [-0.26, y + 0.06, 0.26]),
          left: RAISED.map((y) => [-0.26, y + 0.28, 0.18]),
        },
      ],
      props: [
        kept('wall', 1.7, [0, 0, -0.02], { plays: 'goal', squash: [0.85, 1.3, 0.6] }),
        moved(
          'picture',
          0.55,
          RAISED.map((y, step) => ({
            at: [0, y, step < 2 ? 0.26 : 0.16],
            ...rolled([0, 0, 9, -6, 0][step]!),
          })),
          { ...OBJECT, startsAloft: true },
        ),
      ],
      pace: 0.6,
      once: true,
    },
  },
  {
    verbs: 'fix change replace screw',
    object: 'light_bulb',
    opens: true,
    routine: {
      players: [
        {
          at: [[-0.36, 0, 0.1]],
          yaw: 58,
          right: [
            [-0.2, 0.55, 0.3],
            [-0.06, 0.74, 0.16],
            [-0.03, 0.76, 0.2],
            [-0.06, 0.76, 0.14],
            [-0.2, 0.6, 0.24],
          ],
        },
      ],
      props: [
        moved('lamp', 1.15, [
          ...times<Key>(4, { at: [0.06, 0, 0], state: 'off' }),
          { at: [0.06, 0, 0], state: 'on' },
        ]),
        moved('light bulb', 0.22, [...times<Key['at']>(4, 'right'), [0.02, 0.78, 0.1]], OBJECT),
      ],
      pace: 0.62,
      once: true,
    },
  },
  {
    verbs: 'feed',
    object: 'pet',
    routine: (pet) => ({
      players: [
        { at: [[-0.5, 0, 0]], yaw: 58, pose: 'bend', right: toAndFro([-0.16, 0.46, 0.22], [0, 0.02, 0]) },
      ],
      props: [
        kept('pet bowl', 0.3, [0, 0, 0.24], { state: 'full' }),
        kept(pet.thing, pet.size, [0.16 + pet.width / 2, 0, 0.06], { ...OBJECT, ...yawed(-62) }),
        kept('tin can', 0.22, 'right', rolled(-110)),
      ],
      plumes: [
        { stuff: 'crumbs', at: [-0.02, 0.36, 0.24], toward: [0, 0.1, 0.24], size: 0.16, color: '#87522f' },
      ],
    }),
  },
  {
    verbs: 'plant pull weed',
    object: 'flower tulip rose dandelion sunflower',
    goal: 'none dandelion',
    routine: GARDENING,
  },
  {
    verbs: 'water',
    object: 'none potted_plant flower tulip rose sunflower flower_bed bush',
    routine: {
      players: [
        {
          at: [[-0.62, 0, 0]],
          yaw: 58,
          right: toAndFro([-0.36, 0.72, 0.2], [0.02, 0.01, 0]),
          looks: [[0.1, 0.3, 0.2]],
        },
      ],
      props: [
        ...[0, 1, 2].map((turn) =>
          kept('potted plant', 0.42, [0.14 + turn * 0.26, 0, 0.2 - (turn % 2) * 0.2], OBJECT),
        ),
        kept('watering can', 0.44, 'right', { ...TOOL, ...rolled(-24) }),
      ],
      plumes: [{ stuff: 'water', at: [-0.06, 0.56, 0.22], toward: [0.16, 0.25, 0.22], size: 0.22 }],
      pace: 0.6,
      sound: 'pour',
    },
  },
  {
    verbs: 'pack',
    object: 'suitcase backpack handbag box briefcase',
    goal: 'none food',
    routine: (bag) => {
      const { right, props } = stowing(
        ['t shirt', 'folded clothes'].map((thing, turn) => ({
          thing,
          size: 0.27,
          from: [-0.5 - turn * 0.2, 0, 0.34],
          to: { at: [-0.1, 0.1 + turn * 0.08, 0.1], squash: [0.8, 0.7, 0.6] },
        })),
      );
      return {
        players: [{ at: [[-0.52, 0, 0]], yaw: 50, stance: 'on knees', right }],
        props: [kept(bag.thing, 0.55, [0, 0, 0], { ...OBJECT, state: 'open' }), ...props],
        pace: 0.65,
        once: true,
      };
    },
  },
  {
    verbs: 'wrap',
    object: 'gift box',
    routine: {
      players: [
        {
          at: [[-0.3, 0, -0.36]],
          yaw: 25,
          right: times(4, [-0.22, 0.45, 0.1], [-0.1, 0.64, 0.08]),
          left: times(4, [-0.04, 0.64, -0.06], [-0.12, 0.5, -0.1]),
        },
      ],
      props: [
        { ...COUNTER, squash: [1.5, 1, 1] },
        moved(
          'wrapping paper',
          0.75,
          [1, 1, 1, 0.8, 0.6, 0.45].map((width) => ({ at: [0, TOP, 0.02], squash: [width, 1, width] })),
        ),
        moved('box', 0.34, [...times<Spot>(5, [0, TOP + 0.01, 0]), 'gone'], { state: 'shut', ...yawed(20) }),
        moved(
          'gift',
          0.34,
          [0.05, 0.2, 0.35, 0.5, 0.7, 1].map((height) => ({
            at: [0, TOP + 0.01, 0],
            squash: [1, height, 1],
          })),
          { ...OBJECT, ...yawed(20) },
        ),
      ],
      pace: 0.45,
      once: true,
    },
  },
  {
    verbs: 'fix repair mend',
    object: 'large',
    goal: 'none vehicle',
    routine: (it) => ({
      ...wiping(
        it,
        kept('hammer', 0.32, 'right', rolled(-50)),
        { stuff: 'stars', size: 0.12 },
        kept('toolbox', 0.32, [0, 0, it.depth / 2 + 0.35], { state: 'open' }),
      ),
      sound: 'hit',
    }),
  },
] satisfies Activity[];

function laundering(): Routine {
  const { right, props } = stowing(
    COLORS.map((color) => ({
      thing: 't shirt',
      size: 0.3,
      color,
      from: { at: [-0.3, 0.12, 0.48], squash: [0.6, 0.6, 0.4] },
      to: { at: [0.06, 0.2, 0.14], squash: [0.5, 0.5, 0.3] },
    })),
  );
  return {
    players: [{ at: [[-0.52, 0, 0.16]], yaw: 62, right }],
    props: [
      kept('washing machine', 0.66, [0.12, 0, 0], { ...yawed(-20), state: 'open' }),
      kept('laundry', 0.38, [-0.3, 0, 0.5]),
      ...props,
    ],
    pace: 0.5,
    once: true,
  };
}
