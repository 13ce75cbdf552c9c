import type { Activity, Key, Measure, Player, Prop, Routine, Spot } from './activity.ts';
import { along, assembling, large, sharing, BOOK } from './pairing.ts';
import {
  facing,
  GOAL,
  IN_PLAY,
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
  yawed,
} from './shorthand.ts';
import { TUG_ON_A_ROPE } from './tug-of-war.ts';

/** One at each end of a load, which goes by `xs` and rises by `rises`. The floor may rise under them. */
function bearing(
  it: Measure,
  xs: number[],
  rises: number[],
  floorAt: (x: number) => number = () => 0,
  ...more: Prop[]
): Routine {
  // What is tall and thin is carried on its side.
  const isLaid = it.height > 0.85 && it.height > it.width * 1.5;
  const [length, height] = isLaid ? [it.height, it.width] : [it.width, it.height];
  const lift = Math.max(0.2, 0.44 - height * 0.45);
  const heights = rises.map((rise, step) => rise * lift + floorAt(xs[step]!));
  const bearer = (side: number): Player => {
    const hand = (z: number): Spot[] =>
      along([side * (length / 2 + 0.01), Math.min(height * 0.4, 0.3), z], xs, heights);
    const near = hand(Math.min(it.depth / 2 + 0.03, 0.17));
    const at = along(
      [side * (length / 2 + 0.24), 0, 0],
      xs,
      xs.map((x) => floorAt(x + side * (length / 2 + 0.24))),
    );
    return {
      at,
      yaw: -side * 72,
      right: side < 0 ? near : hand(-0.12),
      left: side < 0 ? hand(-0.12) : near,
      looks: 'ahead',
    };
  };
  const load = moved(it.thing, it.size, along([0, 0, 0], xs, heights), {
    ...OBJECT,
    turn: [0, it.yaw, isLaid ? 90 : 0],
  });
  return { players: [bearer(-1), bearer(1)], props: [...more, load], pace: 0.65, once: true };
}

const lifting = (it: Measure): Routine => bearing(large(it), [0, 0, 0, 0.2, 0.4], [0, 0, 1, 1, 1]);

/** They lift it, and slide it back onto something, where it stays. */
function hoisting(load: Measure, host: Measure): Routine {
  const it = large(load);
  const top = Math.min(host.top * 0.94, 0.85);
  const lift = Math.max(0.2, 0.44 - it.height * 0.45);
  const back = -host.depth / 2 - it.depth / 2 - 0.05;
  const routine = bearing(it, times(6, 0), [0, 1, ...times(4, (top + 0.04) / lift)]);
  const [carried] = routine.props!;
  const stowed: Key = { at: [0, top, back] };
  const lettingGo = ({ right, left, ...player }: Player): Player => ({
    ...player,
    right: [...right!.slice(0, 4), undefined, undefined],
    left: [...left!.slice(0, 4), undefined, undefined],
  });
  return {
    ...routine,
    players: routine.players.map(lettingGo),
    props: [
      standing(host, [0, 0, back], { ...GOAL, squash: [1, Math.min(1, 0.85 / host.top), 1] }),
      { ...carried!, keys: [...carried!.keys.slice(0, 3), stowed] },
    ],
  };
}

/** Both lean into it from behind, shoulder to shoulder. */
function pushing(it: Measure): Routine {
  const xs = [0, 0.25, 0.5, 0.75, 1].map((x) => x - 0.4);
  const pusher = (z: number, back: number): Player => {
    const hand = (aside: number): Spot[] =>
      along([-it.width / 2 + 0.02, Math.min(it.height * 0.8, 0.52), z * 0.5 + aside], xs);
    return {
      at: along([-it.width / 2 - back, 0, z], xs),
      yaw: 78,
      pose: 'incline',
      right: hand(0.08),
      left: hand(-0.08),
      looks: 'ahead',
    };
  };
  return {
    players: [pusher(0.26, 0.48), pusher(-0.2, 0.26)],
    props: [moved(it.thing, it.size, along([0, 0, 0], xs), { ...OBJECT, ...yawed(it.yaw && 88) })],
    pace: 0.7,
    once: true,
  };
}

/** Both lean back and walk backward, with it coming after them. */
function pulling(it: Measure): Routine {
  const xs = [0.5, 0.25, 0, -0.25, -0.5];
  const puller = (z: number, back: number): Player => {
    const hand = (aside: number): Spot[] =>
      along([-it.width / 2 + 0.02, Math.max(0.3, Math.min(it.height * 0.8, 0.5)), z * 0.4 + aside], xs);
    const at = along([-it.width / 2 - back, 0, z], xs);
    return { at, yaw: 78, pose: 'lean back', right: hand(0.06), left: hand(-0.06), looks: 'ahead' };
  };
  const isLow = it.height < 0.3;
  return {
    players: [puller(0.26, 0.46), puller(-0.22, 0.26)],
    props: [
      moved(it.thing, it.size, along([0, 0, 0], xs), {
        ...OBJECT,
        turn: [isLow && it.yaw ? -14 : 0, it.yaw && -88, 0],
      }),
    ],
    plumes: [{ stuff: 'dust', at: [it.width / 2, 0.04, 0.2], size: 0.16 }],
    pace: 0.7,
    once: true,
  };
}

/** Each in turn takes one from the floor to where it goes, or the other way. */
function loading(it: Measure, host: Measure, isUnloading: boolean): Routine {
  const front = host.depth / 2;
  const aboard = (turn: number): Key => ({
    at: [-0.2 + turn * 0.04, Math.min(host.top, 0.42) * (turn ? 1.1 : 0.7), front * 0.5],
    squash: [0.85, 0.85, 0.85],
  });
  const { right, props } = stowing(
    [0, 1].map((turn) => {
      const floor: Spot = [-0.9 + turn * 0.3, 0, front + 0.52];
      return {
        ...OBJECT,
        thing: it.thing,
        size: Math.min(it.size, 0.34),
        from: isUnloading ? aboard(turn) : floor,
        to: isUnloading ? floor : aboard(turn),
      };
    }),
  );
  return {
    players: [{ at: [[-0.58, 0, front + 0.2]], yaw: 55, right, left: shifted(right, [0.1, 0, -0.12]) }],
    props: [standing(host, [0, 0, 0], { ...GOAL, state: 'open' }), ...props],
    pace: 0.7,
    once: true,
  };
}

const stacking = (it: Measure): Routine => {
  const size = Math.min(it.size, 0.42);
  const step = (it.height * size * 0.85) / it.size;
  const turns = [0, 1, 2, 3];
  const from = (turn: number): Spot => [(turn % 2 ? 1 : -1) * (0.55 + turn * 0.1), 0, 0.42];
  const to = (turn: number): Spot => [0, turn * step, 0.1];
  const hands = (by: number): (Spot | undefined)[] =>
    turns.flatMap((turn) =>
      turn % 2 === by ? shifted([from(turn), to(turn)], [0, 0.12, 0.04]) : [undefined, undefined],
    );
  return {
    players: [
      { at: [[-0.5, 0, 0]], yaw: 55, right: hands(0) },
      { at: [[0.5, 0, 0]], yaw: -55, left: hands(1) },
    ],
    props: turns.map((turn) =>
      moved(
        it.thing,
        size,
        [...times<Key['at']>(turn * 2 + 1, from(turn)), turn % 2 ? 'left' : 'right', to(turn)],
        { ...OBJECT, by: turn % 2, grip: MIDDLE, state: 'shut' },
      ),
    ),
    pace: 0.48,
    once: true,
  };
};

const foldingASheet = ({ height }: Measure): Routine => ({
  players: facing({
    at: [0.85, 0.85, 0.52, 0.52, 0.4, 0.4].map((x) => [-x, 0, 0]),
    yaw: 68,
    right: [0.58, 0.58, 0.28, 0.28, 0.16, 0.16].map((x, step) => [-x, step > 3 ? 0.5 : 0.66, 0.14]),
    left: [0.58, 0.58, 0.28, 0.28, 0.16, 0.16].map((x, step) => [-x, step > 3 ? 0.5 : 0.66, 0.04]),
  }),
  props: [
    moved(
      'towel',
      0.5,
      [
        [2.6, 1],
        [2.6, 1],
        [1.25, 1],
        [1.25, 1],
        [0.75, 0.5],
      ].map(([wide = 1, tall = 1]): Key => {
        const at: Spot = [0, 0.66 - tall * 0.46, 0.1];
        // A blanket is modelled lying down.
        return height < 0.25
          ? { at, turn: [88, 0, 0], squash: [wide * 0.85, 0.4, tall * 1.2] }
          : { at, squash: [wide, tall, 1] };
      }),
      OBJECT,
    ),
  ],
  pace: 0.62,
  once: true,
});

const hanging = (host: Prop, heights: number[], item: Prop): Routine => {
  const grip = item.size / 2;
  return {
    players: facing({
      at: [[-grip - 0.3, 0, 0.3]],
      yaw: 80,
      right: heights.map((y) => [-grip, y + 0.08, 0.24]),
      left: heights.map((y) => [-grip, y + 0.26, 0.18]),
    }),
    props: [
      host,
      {
        ...item,
        keys: heights.map((y, step) => ({
          at: [0, y, step < 2 ? 0.26 : 0.16],
          ...rolled(step === 2 ? 9 : step === 3 ? -6 : 0),
        })),
      },
    ],
    pace: 0.6,
    once: true,
  };
};

const decorating = (it: Measure): Routine => {
  const { right, props } = stowing(
    [0, 1].map((turn) => ({
      ...OBJECT,
      thing: it.thing,
      size: 0.2,
      from: [-0.5 - turn * 0.15, 0, 0.42],
      to: [-0.2 + turn * 0.08, 0.38 + turn * 0.3, 0.3 - turn * 0.08],
    })),
  );
  return {
    players: [{ at: [[-0.6, 0, 0.1]], yaw: 60, right }],
    props: [kept('christmas tree', 1.3, [0, 0, 0], GOAL), ...props],
    pace: 0.7,
    once: true,
  };
};

const UNDER_A_BANNER: Routine = {
  players: facing({
    at: [[-0.5, 0, 0]],
    yaw: 12,
    right: toAndFro([-0.8, 0.82, 0.14], [0, 0.04, 0]),
    looks: 'ahead',
    feels: 'happy',
  }),
  props: [moved('banner', 1.7, toAndFro([0, 0.74, 0.14], [0, 0.04, 0]), { ...OBJECT, ...IN_PLAY })],
  pace: 0.7,
};

/** The heights of a blanket that is shaken out, and let down. */
const SHAKES = [0.4, 0.66, 0.4, 0.62, 0.25, 0];

const ROLLED = [0, 0.2, 0.4, 0.6, 0.8];

/** They go along on their knees, and the roll is at each of `xs` in turn. */
const rollingARug = (xs: number[]): Routine => ({
  players: [0.34, -0.24].map((z, by) => ({
    at: along([-0.75 - (1 - by) * 0.3, 0, z], xs),
    yaw: 78,
    stance: 'on knees',
    pose: 'incline',
    right: along([-0.52, 0.2, z + 0.06], xs),
    left: along([-0.5, 0.2, z - 0.1], xs),
  })),
  props: [
    moved(
      'rug',
      1.4,
      xs.map((x) => ({ at: [0.2 + x / 2, 0, 0], squash: [1 - x / 1.4, 1, 1] })),
      OBJECT,
    ),
    moved(
      'cylinder',
      0.8,
      xs.map((x) => ({
        at: [x - 0.46, 0, 0],
        turn: [90, 0, 0],
        squash: [0.2 + x * 0.12, 1, 0.2 + x * 0.12],
      })),
      { color: 'red' },
    ),
  ],
  pace: 0.7,
  once: true,
});

const ROWS: Omit<Activity, 'who'>[] = [
  {
    verbs: 'ride wait balance stand skateboard',
    object: 'skateboard',
    routine: (it) => {
      const xs = [-0.4, -0.2, 0, 0.2, 0.4];
      return {
        players: [
          {
            at: along([-0.52, 0, 0.05], xs),
            yaw: 68,
            right: along([-0.24, 0.6, 0.16], xs),
            left: along([-0.22, 0.62, 0.04], xs),
            looks: 'ahead',
          },
          {
            at: along([0.1, 0.11, 0], xs),
            isSupported: true,
            yaw: 10,
            pose: ['lean left', 'lean right'],
            right: along([-0.21, 0.62, 0.14], xs),
            left: along([0.5, 0.72, 0.05], xs),
            feels: 'surprised',
          },
        ],
        props: [moved(it.thing, 0.7, along([0.1, 0, 0], xs), { ...OBJECT, ...yawed(85) })],
        pace: 0.68,
        once: true,
      };
    },
  },
  {
    verbs: 'fix repair change replace',
    object: 'tire',
    goal: 'none vehicle',
    routine: {
      players: [
        {
          at: [[-0.85, 0, 0.55]],
          yaw: 95,
          stance: 'on one knee',
          right: times(3, [-0.54, 0.3, 0.5], [-0.52, 0.18, 0.5]),
          left: [[-0.56, 0.26, 0.4]],
        },
        {
          at: [0.75, 0.55, 0.3, 0.05, 0.05, 0.05].map((x) => [x, 0, 0.6]),
          yaw: -72,
          pose: 'incline',
          left: [0.75, 0.55, 0.3, 0.05, 0.05, 0.05].map((x) => [x - 0.28, 0.38, 0.62]),
        },
      ],
      props: [
        kept('car', 1.5, [0, 0, 0], { ...GOAL, turn: [4, 90, 0] }),
        moved(
          'tire',
          0.38,
          [
            [0.42, 0, 0.6],
            [0.22, 0, 0.6],
            [-0.03, 0, 0.6],
            [-0.28, 0, 0.56],
            [-0.42, 0, 0.42],
          ],
          OBJECT,
        ),
        kept('wrench', 0.28, 'right', rolled(-60)),
      ],
      pace: 0.6,
      once: true,
    },
  },
  {
    verbs: 'carry transport lift',
    object: 'portable furniture',
    goal: 'staircase',
    routine: (it) =>
      bearing(
        { ...large(it), width: Math.min(large(it).width, 0.9) },
        [-0.8, -0.5, -0.15, 0.2, 0.5, 0.6],
        times(6, 1),
        (x) => Math.max(0, (x + 0.3) * 0.36),
        kept('staircase', 1.5, [0.5, 0, 0], { ...GOAL, ...yawed(-90), squash: [0.7, 0.55, 1.1] }),
      ),
  },
  {
    verbs: 'carry transport',
    object: 'movable',
    routine: (it) => bearing(large(it), [-0.6, -0.35, -0.1, 0.15, 0.4, 0.6], times(6, 1)),
  },
  { verbs: 'hold hold_up lift raise carry wave', object: 'banner', routine: UNDER_A_BANNER },
  { verbs: 'lift lift_up raise hoist hold', object: 'movable', routine: lifting },
  { verbs: 'pick_up', object: 'single', routine: lifting },
  {
    verbs: 'lift load put place hoist attach fasten',
    object: 'large suitcase',
    goal: 'vehicle furniture',
    routine: hoisting,
  },
  { verbs: 'lift hoist', object: 'portable', goal: 'large', routine: hoisting },
  {
    verbs: 'carry transport push',
    object: 'movable',
    goal: 'door',
    routine: (it) =>
      bearing(
        large(it),
        [-1, -0.6, -0.2, 0.2, 0.6, 0.9],
        times(6, 1),
        undefined,
        kept('door', 1.45, [0, 0, 0], { ...GOAL, ...yawed(-62), state: 'open', squash: [1.5, 1, 1] }),
      ),
  },
  { verbs: 'push shove wheel', object: 'movable', routine: (it) => pushing(large(it)) },
  { verbs: 'pull', object: 'rope', routine: TUG_ON_A_ROPE },
  { verbs: 'pull drag haul tow', object: 'movable', routine: (it) => pulling(large(it)) },
  {
    verbs: 'load put place pack put_away',
    object: 'object clothing',
    goal: 'vehicle hollow',
    routine: (it, host) => loading(it, host, false),
  },
  {
    verbs: 'unload unpack take_out take remove',
    object: 'portable',
    goal: 'vehicle hollow',
    routine: (it, host) => loading(it, host, true),
  },
  {
    verbs: 'play practise practice',
    object: 'piano',
    routine: {
      players: [
        [-0.26, 0.72],
        [-0.72, 0.3],
      ].map(([x = 0, z = 0]) => ({
        at: [[x, 0, z]],
        yaw: 118,
        sits: true,
        right: toAndFro([x + 0.3, 0.47, z - 0.2], [0.02, 0.03, 0]),
        left: toAndFro([x + 0.12, 0.47, z - 0.32], [0, -0.03, 0]),
        looks: 'ahead',
      })),
      props: [
        kept('piano', 1.15, [0.16, 0, 0], { ...OBJECT, ...yawed(-48), squash: [1.25, 0.92, 1] }),
        kept('stool', 0.26, [-0.26, 0, 0.72]),
        kept('stool', 0.26, [-0.72, 0, 0.3]),
      ],
      plumes: [{ stuff: 'notes', at: [0.1, 0.8, 0.2], size: 0.3 }],
      pace: 0.2,
    },
  },
  { verbs: 'stack pile', object: 'portable', routine: stacking },
  { verbs: 'build make sculpt', object: 'snowman sandcastle', routine: (it) => assembling(large(it)) },
  {
    verbs: 'build assemble construct set_up erect make',
    object: 'furniture building large',
    routine: (it) => assembling(large(it), 'hammer'),
  },
  { verbs: 'fold', object: 'blanket towel bed_sheet cloth map flag', routine: foldingASheet },
  { verbs: 'unroll roll_out', object: 'rug', routine: rollingARug(ROLLED.toReversed()) },
  {
    verbs: 'spread lay unfold unroll shake put place',
    object: 'blanket rug towel',
    routine: {
      players: facing({
        at: [[-0.8, 0, 0]],
        yaw: 68,
        right: SHAKES.map((y) => [-0.55, y + 0.06, 0.3]),
        left: SHAKES.map((y) => [-0.55, y + 0.06, -0.2]),
      }),
      props: [
        moved(
          'blanket',
          1.1,
          SHAKES.map((y) => ({ at: [0, y && y - 0.1, 0], turn: [y && 24, 0, 0], squash: [1, 0.3, 0.9] })),
          OBJECT,
        ),
      ],
      pace: 0.52,
      once: true,
    },
  },
  {
    verbs: 'inflate blow_up',
    object: 'balloon',
    routine: {
      players: [{ at: [[-0.62, 0, 0]], yaw: 55, right: [[-0.44, 0.7, 0.16]], pose: 'chew', looks: 'ahead' }],
      props: [
        moved(
          'balloon',
          0.7,
          [0.4, 0.55, 0.7, 0.85, 1].map((share) => ({ at: 'right', squash: [share, share, share] })),
          { ...OBJECT, ...rolled(-68), grip: [0.5, 0.45, 0.5] },
        ),
      ],
      pace: 0.62,
      once: true,
      isClose: true,
    },
  },
  {
    verbs: 'pick pluck harvest collect gather',
    object: 'apple pear peach orange lemon',
    goal: 'none tree',
    routine: (fruit) => {
      const { right, props } = stowing(
        [0, 1].map((turn) => ({
          ...OBJECT,
          thing: fruit.thing,
          size: 0.16,
          from: [-0.36 + turn * 0.16, 0.84 + turn * 0.04, 0.4],
          to: [-0.12 + turn * 0.07, 0.16, 0.5],
        })),
      );
      return {
        players: [{ at: [[-0.55, 0, 0.3]], yaw: 60, right }],
        props: [kept('tree', 1.6, [0, 0, -0.1], GOAL), kept('basket', 0.4, [0, 0, 0.5]), ...props],
        pace: 0.68,
        once: true,
      };
    },
  },
  { verbs: 'roll fold', object: 'rug', routine: rollingARug(ROLLED) },
  {
    verbs: 'hang hang_up',
    object: 'sign bunting banner string_lights',
    routine: {
      players: facing({
        at: [[-0.92, 0, 0.2]],
        yaw: 62,
        right: [0.45, 0.6, 0.85, 1, 1].map((y) => [-0.68, y, 0.14]),
        left: [0.45, 0.6, 0.85, 1, 1].map((y) => [-0.7, y - 0.04, 0.04]),
      }),
      props: [
        kept('clothesline', 1.5, [0, 0, 0], { state: 'empty', squash: [1, 1.25, 1] }),
        moved(
          'bunting',
          1.36,
          [0.14, 0.29, 0.54, 0.69, 0.69].map((y): Spot => [0, y, 0.08]),
          OBJECT,
        ),
      ],
      pace: 0.62,
      once: true,
    },
  },
  {
    verbs: 'hang hang_up install attach',
    object: 'painting picture mirror clock tv shelf whiteboard',
    goal: 'none wall',
    routine: hanging(
      kept('wall', 1.7, [0, 0, -0.02], { ...GOAL, squash: [1, 1.3, 0.6] }),
      [0.25, 0.4, 0.58, 0.6, 0.6],
      kept('picture', 0.55, 'gone', OBJECT),
    ),
  },
  {
    verbs: 'hang hang_up',
    object: 'star bell ribbon sphere',
    goal: 'none christmas_tree tree',
    routine: decorating,
  },
  {
    verbs: 'plant',
    object: 'plant',
    routine: {
      players: [
        {
          at: [[-0.6, 0, 0.05]],
          yaw: 60,
          pose: 'incline',
          right: times(3, [-0.42, 0.5, 0.24], [-0.34, 0.38, 0.24]),
        },
        {
          at: [[0.36, 0, 0]],
          yaw: -55,
          left: [[0.04, 0.55, 0.1], [0.04, 0.55, 0.1], ...times<Spot>(4, [0.03, 0.32, 0.1])],
          right: [[0.05, 0.45, -0.02], [0.05, 0.45, -0.02], ...times<Spot>(4, [0.04, 0.28, -0.02])],
        },
      ],
      props: [
        kept('hole', 0.6, [0, 0, 0.06]),
        moved(
          'tree',
          0.8,
          [
            [0, 0.28, 0.04],
            [0, 0.28, 0.04],
            [0, 0, 0.04],
          ],
          { ...OBJECT, squash: [0.7, 1, 0.7] },
        ),
        kept('shovel', 0.72, 'right', { turn: [0, 180, -25] }),
      ],
      plumes: [{ stuff: 'earth', at: [-0.08, 0.06, 0.22], size: 0.22 }],
      pace: 0.6,
      once: true,
    },
  },
  {
    verbs: 'measure',
    object: 'none large tape_measure',
    routine: {
      players: facing({
        at: [[-0.72, 0, 0]],
        yaw: 60,
        right: [[-0.5, 0.54, 0.2]],
        left: [[-0.48, 0.5, 0.1]],
      }),
      props: [
        kept('couch', 1, [0, 0, -0.1], { plays: 'object' }),
        moved('tape measure', 1.04, [{ at: [0, 0.46, 0.2], squash: [1, 1.2, 1] }]),
      ],
    },
  },
  {
    verbs: 'saw',
    object: 'none log',
    routine: {
      players: [-1, 1].map((side) => ({
        at: [[side * 0.74, 0, 0.06]],
        yaw: -side * 68,
        pose: side < 0 ? ['lean back', 'incline'] : ['incline', 'lean back'],
        right: toAndFro([side * 0.47, 0.46, 0.2], [0.1, 0, 0]),
        left: toAndFro([side * 0.47, 0.52, 0.14], [0.1, 0, 0]),
      })),
      props: [
        kept('log', 0.85, [0, 0.1, -0.05], { ...OBJECT, ...yawed(40) }),
        kept('crate', 0.3, [0, 0, -0.05], { squash: [1, 0.4, 1] }),
        moved('crosscut saw', 1, toAndFro([0, 0.3, 0.18], [0.1, 0, 0]), IN_PLAY),
      ],
      plumes: [{ stuff: 'crumbs', at: [0, 0.25, 0.3], size: 0.25 }],
      pace: 0.4,
      sound: 'scrape',
    },
  },
  {
    verbs: 'read study',
    object: 'book',
    routine: sharing(BOOK),
  },
  {
    verbs: 'read study look watch examine check',
    object: 'map newspaper paper picture cell_phone tablet',
    routine: sharing(kept('map', 0.48, [0, 0.3, 0.3], { ...OBJECT, turn: [-12, 0, 0] }), {
      left: toAndFro([-0.06, 0.54, 0.36], [0.02, 0.03, 0]),
    }),
  },
  {
    verbs: 'take_a_selfie',
    routine: {
      players: [
        { at: [[-0.2, 0, 0]], yaw: -10, right: [[-0.58, 0.84, 0.34]], feels: 'happy' },
        {
          at: [[0.22, 0, -0.02]],
          yaw: -25,
          pose: 'lean right',
          left: [[0.5, 0.78, 0.14]],
          looks: [[-0.6, 0.9, 0.4]],
          feels: 'happy',
        },
      ],
      props: [kept('cell phone', 0.26, 'right', yawed(45))],
      plumes: [{ stuff: 'sparkles', at: [-0.54, 1, 0.34], size: 0.14 }],
    },
  },
  {
    verbs: 'tie',
    object: 'balloon',
    routine: {
      players: facing({
        at: [[-0.42, 0, 0]],
        yaw: 60,
        right: toAndFro([-0.06, 0.44, 0.2], [0.025, 0.02, 0]),
        left: toAndFro([-0.06, 0.5, 0.08], [-0.02, 0.02, 0]),
      }),
      props: [
        ...[-14, 14, 0].map((roll, turn) =>
          kept('balloon', 0.95, [-roll / 110, 0.46 + (turn > 1 ? 0.08 : 0), 0.1 - turn * 0.03], {
            ...OBJECT,
            ...rolled(roll),
            squash: [0.7, 1, 0.7],
          }),
        ),
        kept('ribbon', 0.15, [0, 0.42, 0.18]),
      ],
      pace: 0.28,
    },
  },
];

/** Work that two share. */
export default ROWS.map((row) => ({ ...row, who: 'two doers' as const })) satisfies Activity[];
