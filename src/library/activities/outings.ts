import type { Stuff } from '../../screenplay/cues.ts';
import type { Feeling } from '../../screenplay/terms.ts';
import type { Activity, Key, Player, Prop, Routine, Spot } from './activity.ts';
import {
  facing,
  IN_PLAY,
  kept,
  moved,
  OBJECT,
  rolled,
  TABLE,
  times,
  toAndFro,
  TOP,
  yawed,
} from './shorthand.ts';

// Ways to pass the time, alone or with a friend, who takes the mirror image of the first one's place.

const MIDDLE: Spot = [0, 0, 0];
const SMALL_TABLE: Prop = { ...TABLE, squash: [0.85, 1, 0.8] };

const centrepiece = (thing: string, size: number, more?: Partial<Prop>): Prop =>
  kept(thing, size, MIDDLE, more);
const onTable = (thing: string, size: number, x = 0, more?: Partial<Prop>): Prop =>
  kept(thing, size, [x, TOP, 0.05], more);
const held = (thing: string, size: number, roll = 0): Prop => kept(thing, size, 'right', rolled(roll));
const worn = (thing: string): Prop => kept(thing, 0.3, 'worn');
const behind = (thing: string, size: number, x = 0): Prop => kept(thing, size, [x, 0, -0.9]);

/** At the left of the first prop, with one hand busy at it. */
function round(props: Prop[], stuff?: Stuff, player?: Player): Routine {
  const [x] = player?.at?.[0] ?? [-0.72];
  return {
    players: [
      {
        at: [[x, 0, 0]],
        yaw: 35,
        right: toAndFro([x + 0.36, 0.52, 0.25], [0.04, 0.06, 0]),
        looks: 'ahead',
        ...player,
      },
    ],
    props,
    plumes: stuff && [{ stuff, at: [-0.1, 0.75, 0.1], size: 0.2 }],
    pace: 0.55,
  };
}
const STANDING_BACK: Player = { at: [[-0.95, 0, 0.1]] };

/** Each in turn has a bubble over it, and waves an arm. */
function talking(bubble: string, feels?: Feeling): Routine {
  const inTurn = <Value>(by: number, own: Value[], other: Value): Value[] =>
    by ? [...times(3, other), ...own] : [...own, ...times(3, other)];
  const gestures = [0.7, 0.52, 0.72].map((y): Spot => [-0.14, y, 0.3]);
  const [first, second] = [0, 1].map(
    (by) =>
      facing({
        at: [[-0.6, 0, 0]],
        yaw: 35,
        right: inTurn<Spot | undefined>(by, gestures, undefined),
        pose: inTurn<'speak' | undefined>(by, times(3, 'speak'), undefined),
        looks: 'ahead',
        feels,
      })[by]!,
  );
  const over = (by: number): Prop =>
    moved(bubble, 0.42, inTurn<Key['at']>(by, times<Spot>(3, [by ? 0.12 : -0.12, 0.82, 0.15]), 'gone'), {
      ...IN_PLAY,
      ...yawed(by ? 180 : 0),
    });
  return { players: [first!, second!], props: [over(0), over(1)], pace: 0.4 };
}

const LAP: Spot[] = [-0.9, -0.3, 0.3, 0.9, 0.3, -0.3].map((x, step) => [x, 0, step < 4 ? 0.25 : -0.25]);
const runner = (lead: number, feels: Feeling): Player => {
  const turned = <Value>(values: Value[]): Value[] => [...values.slice(lead), ...values.slice(0, lead)];
  const yaws = [-60, 60, 60, 60, -60, -60];
  const reach = LAP.map(([x, , z], step): Spot => [x + yaws[step]! / 120, 0.6, z + 0.15]);
  return {
    at: turned(LAP),
    yaw: turned(yaws),
    stance: 'run',
    right: lead ? undefined : reach,
    looks: 'ahead',
    feels,
  };
};

const TAG: Routine = { players: [runner(0, 'happy'), runner(2, 'laughing')], pace: 0.5 };

const HIDE_AND_SEEK: Routine = {
  players: [
    {
      at: [...times<Spot>(3, [-0.9, 0, 0.2]), [-0.5, 0, 0.3], [-0.15, 0, 0.3], [-0.15, 0, 0.3]],
      yaw: [0, 0, 0, 50, 50, 40],
      right: [...times<Spot>(3, [-0.98, 0.72, 0.45]), undefined, undefined, [0.4, 0.6, 0.3]],
      left: [...times<Spot>(3, [-0.82, 0.72, 0.45]), undefined, undefined, undefined],
      pose: [undefined, undefined, undefined, 'search', 'search', undefined],
      looks: 'ahead',
    },
    {
      at: [
        [0, 0, -0.1],
        [0.3, 0, -0.35],
        [0.7, 0, -0.35],
        [0.9, 0, -0.35],
        [0.7, 0, -0.35],
        [1.3, 0, -0.1],
      ],
      yaw: [40, 40, 0, -20, 0, -30],
      stance: ['run', 'run', 'squat', undefined, 'squat', 'cheer'],
      looks: 'ahead',
    },
  ],
  props: [kept('bush', 0.95, [0.65, 0, 0.15])],
  pace: 0.8,
  once: true,
};

/** Two send something to and fro. */
const volley = (thing: string, size: number, ...props: Prop[]): Routine => ({
  players: facing({
    at: [[-0.85, 0, 0]],
    yaw: 40,
    right: toAndFro([-0.65, 0.7, 0.25], [0.1, 0.1, 0]),
    looks: 'ahead',
  }),
  props: [
    moved(
      thing,
      size,
      [-0.5, 0.5].map((x) => ({ at: [x, 0.6, 0.25] as Spot, arc: 0.25 })),
      IN_PLAY,
    ),
    ...props,
  ],
  pace: 0.75,
});

const DRUMMER: Player = {
  at: [[0.6, 0.2, -0.35]],
  yaw: -10,
  right: toAndFro([0.4, 0.62, 0], [0, 0.1, 0]),
  left: toAndFro([0.8, 0.62, 0], [0, -0.1, 0]),
  looks: 'ahead',
};
const DRUMS = kept('drum kit', 0.95, [0.6, 0, 0.15]);

const FOR_TWO: Record<string, Routine> = {
  bush: HIDE_AND_SEEK,
  frisbee: volley('frisbee', 0.36),
  snowball: volley(
    'snowball',
    0.22,
    ...[-0.45, 0.45].map((x) => kept('snowdrift', 0.55, [x, 0, 0.35])),
    ...[0, 1].map((by) => kept('snowball', 0.18, by ? 'left' : 'right', { by })),
  ),
  gift: volley('gift', 0.32, kept('gift', 0.3, [0, 0, 0.2], { color: 'blue' })),
  boxing_ring: {
    players: facing({
      at: toAndFro([-0.36, 0, 0], [0.08, 0, 0]),
      yaw: 60,
      pose: 'incline',
      right: [[0.1, 0.6, 0.2]],
      left: [[0.1, 0.65, -0.1]],
      feels: 'angry',
    }),
    props: [centrepiece('boxing ring', 2.2)],
  },
  ring: {
    ...round(
      [
        kept('ring', 0.3, [0, 0.5, 0.3], IN_PLAY),
        behind('church', 1.9),
        worn('top hat'),
        kept('bouquet', 0.4, 'left', { by: 1 }),
      ],
      'hearts',
    ),
    players: facing({
      at: [[-0.5, 0, 0]],
      yaw: 30,
      right: [[-0.12, 0.5, 0.3]],
      looks: 'ahead',
      feels: 'in love',
    }),
  },
  drum_kit: {
    players: [
      {
        at: [[-0.6, 0, 0.1]],
        yaw: 15,
        right: toAndFro([-0.62, 0.42, 0.4], [0, 0.06, 0]),
        left: [[-0.3, 0.6, 0.35]],
        looks: 'ahead',
      },
      DRUMMER,
    ],
    props: [DRUMS, kept('guitar', 0.75, [-0.52, 0.15, 0.35], { ...IN_PLAY, ...rolled(-60) })],
    plumes: [{ stuff: 'notes', at: [0, 0.8, 0], size: 0.35 }],
  },
};

const FOR_ANY: Record<string, Routine> = {
  drum_kit: {
    players: [DRUMMER],
    props: [DRUMS],
    plumes: [{ stuff: 'notes', at: [0.6, 0.8, 0], size: 0.35 }],
  },
  drum: {
    players: [
      {
        at: [[-0.6, 0, -0.1]],
        yaw: 35,
        right: toAndFro([-0.42, 0.55, 0.3], [0, 0.1, 0]),
        left: toAndFro([-0.3, 0.55, 0.15], [0, -0.1, 0]),
        looks: 'ahead',
      },
    ],
    props: [kept('drum', 0.55, [0, 0, 0.25]), kept('drumsticks', 0.34, 'right', rolled(-70))],
    plumes: [{ stuff: 'notes', at: [0, 0.7, 0.2], size: 0.3 }],
    pace: 0.2,
  },
  tent: round(
    [
      centrepiece('campfire', 0.5),
      behind('tent', 1.5),
      held('stick', 0.45, -65),
      kept('marshmallow', 0.13, [-0.16, 0.58, 0.3], IN_PLAY),
    ],
    undefined,
    { at: [[-0.85, 0, 0]] },
  ),
  popcorn: round([kept('tv', 1, [0, 0, -0.25], { state: 'on' }), held('popcorn', 0.32)], undefined, {
    at: [[-0.95, 0, 0.3]],
    yaw: 60,
    stance: 'sit',
  }),
  wine_glass: round(
    [
      SMALL_TABLE,
      onTable('candle', 0.28),
      onTable('noodles', 0.2, -0.2),
      onTable('rose', 0.22, 0.2),
      held('wine glass', 0.24),
    ],
    'hearts',
  ),
  champagne: round([SMALL_TABLE, onTable('champagne', 0.32), held('wine glass', 0.28)], 'sparkles', {
    at: [[-0.55, 0, 0]],
    right: toAndFro([-0.2, 0.8, 0.3], [0.12, 0.04, 0]),
  }),
  book: round([
    SMALL_TABLE,
    onTable('book', 0.45, 0, { state: 'open', turn: [-20, 0, 0] }),
    held('pencil', 0.28),
  ]),
  bar_chart: round([
    SMALL_TABLE,
    onTable('laptop', 0.3),
    kept('bar chart', 0.5, [0, 0.68, -0.4], IN_PLAY),
    held('paper', 0.24),
  ]),
  cake: round(
    [SMALL_TABLE, onTable('cake', 0.42), worn('party hat'), kept('balloon', 0.6, 'left')],
    'sparkles',
  ),
  cooking_pot: round(
    [
      centrepiece('oven', 0.5),
      kept('cooking pot', 0.4, [0, 0.48, 0]),
      held('ladle', 0.36, -120),
      worn('chef hat'),
    ],
    'smoke',
  ),
  grill: round([centrepiece('grill', 0.6), held('sausage', 0.26), worn('chef hat')], 'smoke'),
  jigsaw: round([SMALL_TABLE, onTable('jigsaw', 0.55, 0, { turn: [40, 0, 0] })]),
  flask: round([SMALL_TABLE, onTable('microscope', 0.36), held('flask', 0.28), worn('goggles')], 'bubbles'),
  ice_cream: round([held('ice cream', 0.4)], undefined, { at: [[-0.5, 0, 0]], pose: 'chew' }),
  painting: round([centrepiece('painting', 0.95), held('paintbrush', 0.36, -50), worn('beret')]),
  watering_can: round(
    [centrepiece('flower bed', 0.8), kept('sunflower', 0.7, [0, 0, -0.2]), held('watering can', 0.36)],
    undefined,
    STANDING_BACK,
  ),
  fishing_rod: round(
    [
      centrepiece('pond', 1.3),
      held('fishing rod', 0.9, -25),
      moved(
        'fish',
        0.3,
        [
          [0, 0, 0.1],
          [0, 0.3, 0.1],
        ],
        { ...IN_PLAY, ...yawed(80) },
      ),
    ],
    undefined,
    STANDING_BACK,
  ),
  telescope: round(
    [centrepiece('telescope', 0.85), kept('star', 0.2, [0.3, 1.1, -0.4], IN_PLAY)],
    undefined,
    { right: [[-0.4, 1.1, 0.2]] },
  ),
  shopping_cart: round(
    [
      centrepiece('shopping cart', 0.8, yawed(80)),
      kept('vegetables', 0.4, [0, 0.42, 0]),
      held('shopping bag', 0.32),
    ],
    undefined,
    { at: [[-0.8, 0, 0]] },
  ),
  deck_chair: round(
    [
      kept('umbrella', 1.1, [0, 0, -0.3]),
      kept('deck chair', 0.7, [0, 0, 0.1]),
      worn('sunglasses'),
      held('cocktail', 0.24),
    ],
    undefined,
    { stance: 'sit', pose: 'lean back' },
  ),
  puddle: round([centrepiece('puddle', 1.6)], 'water', {
    at: toAndFro([-0.45, 0.15, 0], [0, 0.15, 0]),
    right: undefined,
    stance: ['squat', 'star jump'],
  }),
  map: round(
    [centrepiece('sign', 0.6), held('map', 0.34), worn('cap'), kept('cane', 0.55, 'left')],
    undefined,
    { stance: 'walk' },
  ),
  record_player: round([SMALL_TABLE, onTable('record player', 0.5), worn('headphones')], 'notes', {
    stance: 'dance',
  }),
  microphone: round([held('microphone', 0.3)], 'notes', { at: [[-0.45, 0, 0]], stance: 'sing' }),
  broom: round([centrepiece('bucket', 0.3), held('broom', 0.8, 20)], 'bubbles'),
  billiard_cue: round(
    [centrepiece('pool table', 1.2), kept('billiard cue', 1.1, 'right', { turn: [8, 95, 0] })],
    undefined,
    STANDING_BACK,
  ),
  swing_set: round([centrepiece('swing set', 1.7)], undefined, {
    at: [
      [-0.35, 0.25, -0.3],
      [-0.35, 0.32, 0.35],
    ],
    stance: 'sit',
    right: [[-0.15, 0.9, 0]],
  }),
};

/** What is baked rises on the table, beside the bowl that it is mixed in. */
const BAKING = round(
  [
    TABLE,
    onTable('bowl', 0.24, -0.32),
    moved(
      'cake',
      0.42,
      [0.5, 0.7, 0.85, 1, 1, 1].map((rise) => ({ at: [0.02, TOP, 0.08], squash: [1, rise, 1] })),
      OBJECT,
    ),
    kept('oven', 0.7, [0, 0, -0.7], { state: 'on' }),
    held('whisk', 0.3, -140),
    worn('chef hat'),
  ],
  'smoke',
  { at: [[-0.8, 0, 0]] },
);

const rows = (routines: Record<string, Routine>, who?: 'pair'): Activity[] =>
  Object.entries(routines).map(([object, routine]) => ({ verbs: 'have_fun', who, object, routine }));

export default [
  { verbs: 'have_a_natter', who: 'pair', routine: talking('speech bubble') },
  { verbs: 'have_a_row', who: 'pair', routine: talking('right anger bubble', 'angry') },
  { verbs: 'swap_jokes', who: 'pair', routine: talking('speech bubble', 'laughing') },
  { verbs: 'have_fun', who: 'pair', where: 'round', routine: TAG },
  ...rows(FOR_TWO, 'pair'),
  { verbs: 'have_fun', object: 'cake pie bread cookie cupcake pizza', where: 'into', routine: BAKING },
  ...rows(FOR_ANY),
] satisfies Activity[];
