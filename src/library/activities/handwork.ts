import type { Activity, Key, Measure, Player, Prop, Routine, Spot, Work } from './activity.ts';
import { assembling, large } from './pairing.ts';
import {
  circling,
  GOAL,
  kept,
  moved,
  OBJECT,
  rolled,
  shifted,
  standing,
  stowing,
  TABLE,
  times,
  TOOL,
  TOP,
} from './shorthand.ts';

/** Anything shorter is worked at on a table, and shown at least this large. */
const SMALL = { most: 0.55, least: 0.36 };
const OPPOSITES = { open: 'shut', shut: 'open', on: 'off', off: 'on', full: 'empty', empty: 'full' } as const;

/** Where a thing is set out, where its worker stands, and the spot on it that the hand goes to. */
function benchFor(it: Measure): { at: Spot; size: number; worker: Player; spot: Spot; furniture: Prop[] } {
  if (it.size >= SMALL.most)
    return {
      at: [0, 0, 0],
      size: it.size,
      worker: { at: [[-it.width / 2 - 0.3, 0, it.depth / 2]], yaw: 66 },
      spot: [
        -it.width / 2 + 0.08,
        Math.min(Math.max(Math.min(it.top + 0.04, it.height * 0.75), 0.22), 0.62),
        it.depth / 2,
      ],
      furniture: [],
    };
  const size = Math.max(it.size, SMALL.least);
  return {
    at: [0, TOP, 0.04],
    size,
    worker: { at: [[-0.4, 0, -0.34]], yaw: 32 },
    spot: [-Math.max(it.width / 2, 0.1), TOP + Math.max(it.height * 0.7, 0.1), 0.14],
    furniture: [{ ...TABLE, squash: [1.5, 1, 0.9] }],
  };
}

/** The verb's tool goes to and fro on the thing, which the other hand steadies. */
function working(it: Measure, _: Measure, { tool, stuff }: Work): Routine {
  const { at, size, worker, spot, furniture } = benchFor(it);
  const hand: Spot = tool ? [spot[0] - 0.18, spot[1] + 0.08, spot[2]] : spot;
  return {
    players: [
      {
        ...worker,
        right: circling(hand, [0.04, 0, 0], [0, 0.04, 0]),
        left: shifted([spot], [0.04, 0.02, -0.2]),
        looks: [spot],
      },
    ],
    props: [
      ...furniture,
      standing({ ...it, size }, at, { state: 'on' }),
      ...(tool ? [kept(tool, 0.32, 'right', { ...TOOL, ...rolled(-95) })] : []),
    ],
    plumes: stuff && [{ stuff, at: spot, size: 0.13 }],
    pace: 0.18,
    isClose: furniture.length > 0,
  };
}

/** A hand goes to it, it changes, and the hand comes away to show that. */
function switching(it: Measure, _: Measure, { state = 'on' }: Work): Routine {
  const { at, size, worker, spot, furniture } = benchFor(it);
  const isLit = state === 'on' && /candle|lantern|oil lamp/.test(it.thing);
  const keys: Key[] = [...times(3, { at, state: OPPOSITES[state] }), { at, state }];
  return {
    players: [
      {
        ...worker,
        right: [undefined, spot, spot, ...shifted(times(2, spot), [-0.06, 0.16, 0]), undefined],
        looks: [spot],
      },
    ],
    props: [
      ...furniture,
      { ...standing({ ...it, size }, at), keys },
      ...(isLit ? [kept('matchstick', 0.22, 'right', rolled(-50))] : []),
    ],
    pace: 0.52,
    once: true,
    isClose: furniture.length > 0,
  };
}

/** Takes three, one after another, from a heap to wherever `to` says. */
function shifting(it: Measure, to: (turn: number) => Key | Spot, ...fixtures: Prop[]): Routine {
  const size = Math.min(Math.max(it.inHand * 0.8, it.size * 0.7), 0.42);
  const { right, props } = stowing(
    [0, 1, 2].map((turn) => ({
      ...OBJECT,
      thing: it.thing,
      size,
      state: 'shut' as const,
      from: [-0.95 + turn * 0.2, 0, 0.42 + (turn % 2) * 0.1] as Spot,
      to: to(turn),
    })),
  );
  return {
    players: [{ at: [[-0.58, 0, 0.08]], yaw: 50, right }],
    props: [...fixtures, ...props],
    pace: 0.5,
    once: true,
  };
}

const inAndOn = (it: Measure, host: Measure): Routine => {
  const fitted = host.size < 0.5 ? large(host) : host;
  return shifting(
    it,
    (turn) => [-0.06 + turn * 0.08, Math.min(fitted.top, 0.6) * 0.85, fitted.depth * 0.25],
    standing(fitted, [fitted.width / 2 - 0.24, 0, 0], { ...GOAL, state: 'open' }),
  );
};

function recycling(bin: Measure): Routine {
  const routine = inAndOn({ ...bin, thing: 'bottle', size: 0.36, inHand: 0.3 }, bin);
  return { ...routine, props: routine.props!.map((prop) => ({ ...prop, plays: undefined })) };
}

function unpacking(it: Measure): Routine {
  const { right, props } = stowing(
    (it.thing === 'shopping bag' ? ['milk', 'bread', 'apple'] : ['book', 'teddy bear', 'vase']).map(
      (thing, turn) => ({
        thing,
        size: 0.22,
        from: { at: [-0.04, TOP + 0.14, 0.02], squash: [0.6, 0.6, 0.6] },
        to: [-0.56 + turn * 0.15, TOP, 0.14] as Spot,
      }),
    ),
  );
  return {
    players: [{ at: [[-0.36, 0, -0.36]], yaw: 25, right }],
    props: [
      { ...TABLE, squash: [1.7, 1, 0.9] },
      kept(it.thing, 0.42, [0, TOP, 0], { ...OBJECT, state: 'open' }),
      ...props,
    ],
    pace: 0.48,
    once: true,
    isClose: true,
  };
}

/** Pushes each into line. */
const liningUp = ({ thing, size, width }: Measure): Routine => ({
  players: [
    {
      at: [-0.5, -0.5, -0.2, -0.2, -0.2].map((x) => [x - width * 1.5, 0, -0.3]),
      yaw: 45,
      right: [-0.3, -0.3, 0, 0, 0].map((x) => [x - width * 1.4, 0.46, -0.08]),
      left: [-0.2, -0.2, 0.1, 0.1, 0.1].map((x) => [x - width * 1.3, 0.46, -0.2]),
    },
  ],
  props: [
    kept(thing, size, [0, 0, 0], OBJECT),
    moved(
      thing,
      size,
      [-0.3, -0.3, -0.15, 0, 0].map((x) => ({ at: [x - width * 1.15, 0, -x * 0.5], turn: [0, x * -150, 0] })),
      OBJECT,
    ),
  ],
  pace: 0.62,
  once: true,
});

/** Work that has no routine of its own still has its tool, its object and something to stand that on. */
export default [
  { verbs: 'arrange rearrange set_up', object: 'chair stool', routine: liningUp },
  { verbs: 'unpack empty', object: 'box crate shopping_bag suitcase backpack basket', routine: unpacking },
  {
    verbs: 'stack pile',
    object: 'several',
    routine: (it) => shifting(it, (turn) => [-0.08, turn * Math.min(it.height * 0.72, 0.3), 0.14]),
  },
  {
    verbs: 'pick pick_up collect gather harvest',
    object: 'several litter',
    routine: (it) =>
      shifting(
        it,
        (turn) => [-0.1 + turn * 0.08, 0.14, 0.16],
        kept(it.thing === 'litter' ? 'trash can' : 'basket', 0.48, [0, 0, 0.1], { state: 'open' }),
      ),
  },
  { verbs: 'sort', object: 'recycling_bin', routine: recycling },
  { verbs: 'anything', kinds: 'put', object: 'several', goal: 'any', routine: inAndOn },
  { verbs: 'anything', kinds: 'switch', object: 'small', routine: switching },
  {
    verbs: 'anything',
    kinds: 'build',
    object: 'furniture',
    routine: (it) => assembling(large(it), 'hammer'),
  },
  {
    verbs: 'anything',
    kinds: 'build',
    object: 'movable sandcastle snowman',
    routine: (it) => assembling(large(it)),
  },
  { verbs: 'anything', kinds: 'use act', object: 'any', routine: working },
] satisfies Activity[];
