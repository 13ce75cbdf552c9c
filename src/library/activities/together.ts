import type { Activity, Key, Measure, Player, Prop, Routine, Spot } from './activity.ts';
import {
  circling,
  COUNTER,
  facing,
  GOAL,
  kept,
  MIDDLE,
  moved,
  OBJECT,
  opposite,
  rolled,
  shifted,
  standing,
  stowing,
  times,
  toAndFro,
  TOP,
  yawed,
} from './shorthand.ts';

const CARRYING = 'carry transport lift lift_up raise hoist pick_up hold';
const along = (spot: Spot, xs: readonly number[], rises: readonly number[] = []): Spot[] =>
  xs.map((x, step) => [spot[0] + x, spot[1] + (rises[step] ?? 0), spot[2]]);

/** One at each end of a load, which goes by `xs` and rises by `rises`. The floor may rise under them. */
function bearing(
  it: Measure,
  xs: number[],
  rises: number[],
  floorAt = (_x: number): number => 0,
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

const large = (it: Measure): Measure => {
  const by = Math.max(1, 0.6 / it.size);
  return {
    ...it,
    size: it.size * by,
    width: it.width * by,
    height: it.height * by,
    depth: it.depth * by,
    top: it.top * by,
  };
};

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

/** One sits in it, and the other takes it along: from behind, or by a rope from in front. */
function wheeling(it: Measure, isPulled: boolean): Routine {
  const xs = [-0.5, -0.25, 0, 0.25, 0.5];
  const x = (it.width / 2 + (isPulled ? 0.62 : 0.26)) * (isPulled ? 1 : -1);
  const hand = (z: number): Spot[] =>
    along([isPulled ? x - 0.2 : x + 0.26, isPulled ? 0.42 : Math.min(it.height, 0.55), z], xs);
  const rope = moved('taut rope', 0.58, along([x - 0.44, 0.1, 0.12], xs), {
    ...rolled(32),
    squash: [1, 2, 2],
  });
  return {
    players: [
      {
        at: along([x, 0, 0], xs),
        yaw: 75,
        pose: 'incline',
        right: hand(0.14),
        left: isPulled ? undefined : hand(-0.1),
        looks: 'ahead',
      },
      { at: [[xs[0]! - 0.04, 0, 0]], yaw: 70, sits: true, feels: 'happy' },
    ],
    props: [
      moved(it.thing, it.size, along([0, 0, 0], xs), { ...OBJECT, ...yawed(82) }),
      ...(isPulled ? [rope] : []),
    ],
    pace: 0.7,
    once: true,
  };
}

/** It rises from its footings while they work at it from each side. */
function assembling(it: Measure, tool?: string): Routine {
  const stages = [0.25, 0.25, 0.45, 0.45, 0.65, 0.65, 0.85, 0.85, 1, 1];
  const x = -it.width / 2;
  const right = stages.map((share, step): Spot => [
    x + (tool ? -0.08 : 0.06),
    Math.max(0.3, Math.min(it.height * share, 0.62)) + (step % 2 ? 0 : 0.12),
    0.18,
  ]);
  return {
    players: [
      {
        at: [[x - 0.3, 0, 0.04]],
        yaw: 62,
        pose: 'incline',
        right,
        left: right.map(([, y]) => [x + 0.04, Math.min(y, 0.42), -0.04]),
      },
    ],
    props: [
      moved(
        it.thing,
        it.size,
        stages.map((height) => ({ at: [0, 0, 0], squash: [1, height, 1] })),
        { ...OBJECT, ...yawed(it.yaw) },
      ),
      ...(tool
        ? [
            kept(tool, 0.28, 'right', rolled(-50)),
            kept('toolbox', 0.3, [x - 0.62, 0, 0.3], { state: 'open' }),
          ]
        : []),
    ],
    pace: 0.38,
    once: true,
    sound: tool ? 'hit' : undefined,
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

/** Shoulder to shoulder, with one thing held up between them. */
const sharing = (thing: Prop, more?: Partial<Player>): Routine => ({
  isClose: true,
  players: facing({
    at: [[-0.27, 0, 0]],
    yaw: 22,
    right: [[-0.22, 0.46, 0.3]],
    looks: [[0, 0.4, 0.4]],
    feels: 'happy',
    ...more,
  }),
  props: [thing],
});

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

const toasting = (glass: string): Routine => ({
  isClose: true,
  players: facing({
    at: [[-0.42, 0, 0]],
    yaw: 52,
    right: [
      [-0.26, 0.48, 0.26],
      [-0.07, 0.68, 0.22],
      [-0.06, 0.7, 0.22],
      [-0.07, 0.68, 0.22],
    ],
    feels: 'happy',
  }),
  props: (['right', 'left'] as const).map((hand, by) =>
    kept(glass, 0.26, hand, { ...OBJECT, by, grip: [0.5, 0.25, 0.5], turn: [0, by ? 0 : 180, 0] }),
  ),
  plumes: [{ stuff: 'sparkles', at: [0, 0.88, 0.22], size: 0.14, step: 1 }],
  pace: 0.55,
  sound: 'bell',
});

/** One opens it and stands aside, and the other goes through. */
const HOLDING_THE_DOOR = (it: Measure): Routine => ({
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

const PHOTOGRAPHER: Player = {
  at: [[-0.55, 0, 0.05]],
  yaw: 66,
  right: [[-0.36, 0.72, 0.26]],
  left: [[-0.28, 0.72, 0.04]],
  looks: 'ahead',
};
const POSER: Player = {
  at: [[0.55, 0, 0]],
  yaw: -30,
  left: toAndFro([0.84, 0.8, 0.14], [0.02, 0.03, 0]),
  looks: 'ahead',
  feels: 'happy',
};

/** One holds it out, the other reaches for it, and then has it. */
const handing = (it: Measure): Routine => ({
  players: [
    {
      at: [[-0.44, 0, 0]],
      yaw: 52,
      right: [
        ...times<Spot>(2, [-0.18, 0.5, 0.26]),
        ...times<Spot>(2, [-0.04, 0.52, 0.24]),
        undefined,
        undefined,
        undefined,
      ],
      looks: [[0.3, 0.7, 0.3]],
    },
    {
      at: [[0.44, 0, 0]],
      yaw: -48,
      left: [
        undefined,
        undefined,
        [0.22, 0.48, 0.26],
        ...times<Spot>(2, [0.04, 0.5, 0.25]),
        ...times<Spot>(2, [0.2, 0.52, 0.3]),
      ],
      feels: 'happy',
    },
  ],
  props: [
    moved(it.thing, it.inHand, [...times<Key['at']>(4, 'right'), { at: 'left', by: 1 }], {
      ...OBJECT,
      ...yawed(it.yaw),
      isKept: true,
      grip: [0.5, 0.2, 0.4],
    }),
  ],
  pace: 0.45,
  once: true,
  isClose: true,
});

/** The heights of a blanket that is shaken out, and let down. */
const SHAKES = [0.4, 0.66, 0.4, 0.62, 0.25, 0];

const TWO: Omit<Activity, 'who'>[] = [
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
  {
    verbs: CARRYING,
    object: 'movable',
    routine: (it) => bearing(large(it), [0, 0, 0, 0.2, 0.4], [0, 0, 1, 1, 1]),
  },
  {
    verbs: 'lift load put place',
    object: 'large',
    goal: 'vehicle furniture',
    routine: (it, host) => ({
      ...bearing(
        it,
        times(5, 0),
        [0, 1, 1.6, 2, 2],
        undefined,
        standing(host, [0, 0, -host.depth / 2 - it.depth / 2 - 0.05], GOAL),
      ),
    }),
  },
  { verbs: 'push shove wheel', object: 'movable', routine: (it) => pushing(large(it)) },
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
  { verbs: 'stack pile', object: 'portable', routine: stacking },
  { verbs: 'build make sculpt', object: 'snowman sandcastle', routine: (it) => assembling(large(it)) },
  {
    verbs: 'build assemble construct set_up erect make',
    object: 'furniture building large',
    routine: (it) => assembling(large(it), 'hammer'),
  },
  { verbs: 'fold', object: 'blanket towel', routine: foldingASheet },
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
  {
    verbs: 'roll fold',
    object: 'rug',
    routine: {
      players: [0.26, -0.2].map((z, by) => ({
        at: along([-0.75 - (1 - by) * 0.2, 0, z], [0, 0.2, 0.4, 0.6, 0.8]),
        yaw: 78,
        stance: 'on knees',
        pose: 'incline',
        right: along([-0.52, 0.2, z + 0.06], [0, 0.2, 0.4, 0.6, 0.8]),
        left: along([-0.5, 0.2, z - 0.1], [0, 0.2, 0.4, 0.6, 0.8]),
      })),
      props: [
        moved(
          'rug',
          1.4,
          [0, 0.2, 0.4, 0.6, 0.8].map((x) => ({ at: [0.2 + x / 2, 0, 0], squash: [1 - x / 1.4, 1, 1] })),
          OBJECT,
        ),
        moved(
          'cylinder',
          0.8,
          [0, 0.2, 0.4, 0.6, 0.8].map((x) => ({
            at: [x - 0.46, 0, 0],
            turn: [90, 0, 0],
            squash: [0.2 + x * 0.12, 1, 0.2 + x * 0.12],
          })),
          { color: 'red' },
        ),
      ],
      pace: 0.7,
      once: true,
    },
  },
  {
    verbs: 'hang hang_up',
    object: 'sign bunting',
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
        ),
      ],
      pace: 0.62,
      once: true,
    },
  },
  {
    verbs: 'hang hang_up',
    object: 'painting picture mirror clock',
    goal: 'none wall',
    routine: hanging(
      kept('wall', 1.7, [0, 0, -0.02], { ...GOAL, squash: [1, 1.3, 0.6] }),
      [0.25, 0.4, 0.58, 0.6, 0.6],
      kept('picture', 0.55, 'gone', OBJECT),
    ),
  },
  {
    verbs: 'hang hang_up decorate',
    object: 'small star',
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
    object: 'none log plank',
    routine: {
      players: [-1, 1].map((side) => ({
        at: [[side * 0.66, 0, 0]],
        yaw: -side * 68,
        pose: 'incline',
        right: toAndFro([side * 0.36, 0.4, 0.14], [0.08, 0, 0]),
        left: toAndFro([side * 0.36, 0.44, 0.04], [0.08, 0, 0]),
      })),
      props: [
        kept('log', 0.85, [0, 0, 0], { ...OBJECT, ...yawed(70) }),
        moved('handsaw', 0.8, toAndFro([0, 0.22, 0.2], [0.08, 0, 0]), rolled(-90)),
      ],
      plumes: [{ stuff: 'crumbs', at: [0, 0.25, 0.25], size: 0.25 }],
      pace: 0.4,
      sound: 'scrape',
    },
  },
  {
    verbs: 'read study',
    object: 'book',
    routine: sharing(kept('book', 0.3, [0.12, 0.34, 0.3], { ...OBJECT, state: 'open' })),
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

const PAIRS: Omit<Activity, 'who'>[] = [
  {
    verbs: 'take accept receive',
    object: 'small',
    opens: true,
    routine: (it) => {
      const { players, props, ...rest } = handing(it);
      const keys = [...times<Key>(4, { at: 'right', by: 1 }), { at: 'left', by: 0 } as const];
      return { ...rest, players: players.toReversed(), props: [{ ...props![0]!, keys }] };
    },
  },
  {
    verbs: 'wave_goodbye greet',
    routine: {
      players: facing({
        at: [[-0.6, 0, 0]],
        yaw: 52,
        right: toAndFro([-0.66, 0.9, 0.32], [0.09, 0, 0]),
        looks: 'ahead',
        feels: 'happy',
      }),
      pace: 0.28,
    },
  },
  {
    verbs: 'wake wake_up',
    routine: {
      players: [
        {
          at: [[-0.62, 0, 0.52]],
          yaw: 75,
          pose: 'incline',
          right: [...times(2, ...toAndFro([-0.1, 0.52, 0.22], [0.03, 0.02, 0])), undefined, undefined],
        },
        {
          at: [[0.1, 0.32, 0]],
          isSupported: true,
          yaw: 8,
          stance: [...times(4, 'sleep' as const), 'sit', 'sit'],
          pose: [...times(4, undefined), 'gape', 'gape'],
        },
      ],
      props: [kept('bed', 1.25, [0.05, 0, 0], { turn: [0, 90, 0], squash: [0.8, 0.85, 1] })],
      plumes: [0, 1].map((step) => ({ stuff: 'snores', at: [-0.3, 0.7, 0.2], size: 0.25, step })),
      pace: 0.55,
      once: true,
    },
  },
  {
    verbs: 'hand pass give offer lend present hand_over serve',
    object: 'small towel shirt t_shirt',
    opens: true,
    routine: handing,
  },
  {
    verbs: 'push wheel',
    object: 'swing_set',
    routine: {
      players: [
        {
          at: [[-0.66, 0, 0.2]],
          yaw: 75,
          pose: 'incline',
          right: toAndFro([-0.34, 0.5, 0.12], [0.14, 0, 0]),
          left: toAndFro([-0.34, 0.5, -0.06], [0.14, 0, 0]),
          looks: 'ahead',
        },
        { at: [[0, 0, 0]], yaw: 68, sits: true, feels: 'happy' },
      ],
      props: [kept('swing set', 1.35, [0, 0, 0], { ...OBJECT, ...yawed(68) })],
      pace: 1,
    },
  },
  { verbs: 'push wheel', object: 'seat', routine: (it) => wheeling(it, false) },
  { verbs: 'pull drag tow', object: 'seat', routine: (it) => wheeling(large(it), true) },
  { verbs: 'toast clink', routine: toasting('wine glass') },
  { verbs: 'toast clink', object: 'drinkable', routine: (it) => toasting(it.thing) },
  {
    verbs: 'help_up help stand_up get_up pull lift_up',
    routine: {
      players: [
        {
          at: [[-0.4, 0, 0]],
          yaw: 65,
          pose: ['incline', 'incline', 'incline', 'lean back', undefined],
          right: [
            [-0.14, 0.44, 0.16],
            [0.02, 0.38, 0.14],
            [0.02, 0.38, 0.14],
            [-0.08, 0.5, 0.14],
            [-0.08, 0.48, 0.14],
          ],
          feels: 'happy',
        },
        {
          at: [0.42, 0.42, 0.42, 0.28, 0.24].map((x) => [x, 0, 0]),
          yaw: -62,
          stance: ['sit', 'sit', 'sit', 'bend', 'idle'],
          left: [undefined, [0.05, 0.38, 0.14], [0.05, 0.38, 0.14], [-0.05, 0.5, 0.14], [-0.05, 0.48, 0.14]],
          looks: [[-0.4, 0.8, 0.1]],
        },
      ],
      pace: 0.7,
      once: true,
    },
  },
  {
    verbs: 'piggyback carry',
    part: 'none back',
    routine: {
      players: [
        {
          at: along([0, 0, 0], [-0.7, -0.35, 0, 0.35, 0.7]),
          yaw: 72,
          pose: 'incline',
          right: along([-0.04, 0.42, 0.22], [-0.7, -0.35, 0, 0.35, 0.7]),
          looks: 'ahead',
          feels: 'happy',
        },
        {
          at: along([-0.22, 0.24, -0.05], [-0.7, -0.35, 0, 0.35, 0.7]),
          yaw: 72,
          stance: 'astride',
          right: along([0.08, 0.66, 0.16], [-0.7, -0.35, 0, 0.35, 0.7]),
          left: along([0.14, 0.66, -0.1], [-0.7, -0.35, 0, 0.35, 0.7]),
          looks: 'ahead',
          feels: 'laughing',
        },
      ],
      pace: 0.7,
      once: true,
    },
  },
  {
    verbs: 'waltz dance',
    routine: (() => {
      const xs = [-0.15, 0.05, 0.25, 0.05];
      const lead: Player = {
        at: along([-0.22, 0, 0], xs),
        yaw: [58, 66, 72, 66],
        pose: ['lean left', undefined, 'lean right', undefined],
        right: along([-0.02, 0.7, 0.34], xs),
        left: along([0.14, 0.46, -0.12], xs),
        looks: 'ahead',
        feels: 'happy',
      };
      const partner: Player = {
        ...opposite(lead),
        at: along([0.22, 0, 0], xs),
        pose: lead.pose,
        left: along([0.02, 0.7, 0.34], xs),
        right: along([-0.14, 0.62, -0.12], xs),
      };
      return {
        players: [lead, partner],
        plumes: [{ stuff: 'notes', at: [0, 1.05, 0], size: 0.3 }],
        pace: 0.55,
      };
    })(),
  },
  {
    verbs: 'twirl spin',
    routine: {
      players: [
        { at: [[-0.3, 0, 0]], yaw: 45, right: [[0.16, 1.08, 0.06]], looks: 'ahead', feels: 'happy' },
        {
          at: [[0.24, 0, 0]],
          yaw: [-30, 90, 210],
          right: [[0.18, 1.06, 0.04]],
          looks: 'ahead',
          feels: 'happy',
        },
      ],
      plumes: [{ stuff: 'air', at: [0.24, 0.4, 0], size: 0.4 }],
      pace: 0.4,
    },
  },
  {
    verbs: 'put_an_arm_around comfort',
    part: 'none neck hand',
    routine: {
      players: [
        {
          at: [[-0.2, 0, -0.04]],
          yaw: 12,
          pose: 'lean left',
          left: [[0.36, 0.64, 0.06]],
          looks: 'ahead',
          feels: 'happy',
        },
        { at: [[0.2, 0, 0.06]], yaw: -8, feels: 'happy' },
      ],
      tends: true,
    },
  },
  {
    verbs: 'link_arms cross guide escort',
    where: 'none across',
    routine: {
      players: [-1, 1].map((side) => ({
        at: [-0.6, -0.3, 0, 0.3, 0.6].map((z) => [side * 0.23, 0, z]),
        yaw: 0,
        [side < 0 ? 'left' : 'right']: [-0.6, -0.3, 0, 0.3, 0.6].map((z) => [
          -side * 0.05,
          0.47,
          z + 0.1 + side * 0.04,
        ]),
        looks: 'ahead',
        feels: 'happy',
      })),
      pace: 0.7,
      once: true,
    },
  },
  {
    verbs: 'fist_bump',
    routine: {
      isClose: true,
      players: facing({
        at: [[-0.4, 0, 0]],
        yaw: 58,
        right: [[-0.24, 0.55, 0.2], ...times<Spot>(3, [-0.045, 0.57, 0.18])],
        feels: 'happy',
      }),
      plumes: [{ stuff: 'stars', at: [0, 0.62, 0.2], size: 0.14, step: 1 }],
      pace: 0.42,
    },
  },
  {
    verbs: 'bow',
    routine: { players: facing({ at: [[-0.55, 0, 0]], yaw: 76, stance: 'bow', looks: 'ahead' }) },
  },
  {
    verbs: 'propose',
    object: 'none ring',
    routine: {
      players: [
        {
          at: [[-0.4, 0, 0]],
          yaw: 66,
          stance: 'on one knee',
          right: [[-0.1, 0.46, 0.18]],
          looks: [[0.3, 0.9, 0]],
        },
        {
          at: [[0.36, 0, 0]],
          yaw: -45,
          right: [[0.2, 0.7, 0.1]],
          left: [[0.34, 0.7, 0.2]],
          feels: 'in love',
          looks: [[-0.1, 0.5, 0.2]],
        },
      ],
      props: [kept('ring', 0.22, 'right', { ...OBJECT, grip: [0.5, 0, 0.5] })],
      plumes: [{ stuff: 'hearts', at: [0, 0.9, 0], size: 0.25 }],
    },
  },
  {
    verbs: 'photograph film',
    object: 'none camera cell_phone',
    routine: {
      players: [PHOTOGRAPHER, POSER],
      props: [kept('camera', 0.28, 'right', { ...OBJECT, ...yawed(62) })],
      plumes: [{ stuff: 'sparkles', at: [-0.2, 0.88, 0.2], size: 0.16 }],
    },
  },
  {
    verbs: 'show display',
    object: 'portable',
    routine: {
      isClose: true,
      players: [
        {
          at: [[-0.4, 0, 0]],
          yaw: 45,
          right: [[-0.14, 0.5, 0.3]],
          left: toAndFro([-0.08, 0.72, 0.16], [0.02, 0.015, 0]),
          feels: 'happy',
        },
        { at: [[0.42, 0, 0.04]], yaw: -60, pose: 'incline', looks: [[-0.05, 0.6, 0.3]], feels: 'surprised' },
      ],
      props: [kept('picture', 0.34, 'right', { ...OBJECT, ...yawed(28), grip: [0.15, 0.15, 0.3] })],
    },
  },
  {
    verbs: 'share hold hold_up',
    object: 'umbrella',
    routine: {
      players: [
        { at: [[-0.24, 0, 0]], yaw: 30, right: [[-0.02, 0.62, 0.22]], looks: 'ahead' },
        { at: [[0.24, 0, 0]], yaw: -18, feels: 'happy' },
      ],
      props: [kept('umbrella', 0.95, 'right', { ...OBJECT, squash: [1.35, 0.85, 1.1] })],
      plumes: [-0.75, 0.9].map((x) => ({ stuff: 'water', at: [x, 1.3, 0], toward: [x, 0.1, 0], size: 0.2 })),
    },
  },
  {
    verbs: 'share',
    object: 'food bowl',
    routine: {
      players: [-1, 1].map((side) => {
        const reach: Spot[] = [
          [side * 0.08, 0.54, 0.02],
          [side * 0.3, 0.7, -0.14],
        ];
        return {
          at: [[side * 0.34, 0, -0.36]],
          yaw: -side * 22,
          pose: 'chew',
          ...(side < 0 ? { right: reach } : { left: reach.toReversed() }),
          feels: 'happy',
        };
      }),
      props: [
        COUNTER,
        kept('pizza', 0.36, [0, TOP, 0.02], OBJECT),
        kept('pizza', 0.14, 'right', OBJECT),
        kept('pizza', 0.14, 'left', { ...OBJECT, by: 1 }),
      ],
      pace: 0.6,
      sound: 'munch',
    },
  },
  {
    verbs: 'exchange swap trade',
    object: 'small clothing',
    routine: {
      isClose: true,
      players: facing({
        at: [[-0.46, 0, 0]],
        yaw: 55,
        right: [
          [-0.36, 0.5, 0.3],
          [-0.1, 0.56, 0.28],
          [-0.1, 0.56, 0.28],
          undefined,
          undefined,
          undefined,
        ].map((spot) => spot as Spot | undefined),
        left: [
          undefined,
          [-0.06, 0.46, 0.06],
          [-0.06, 0.46, 0.06],
          [-0.2, 0.6, 0.04],
          [-0.22, 0.66, 0.06],
          [-0.22, 0.66, 0.06],
        ],
        feels: 'happy',
      }),
      props: [
        moved('book', 0.28, [...times<Key['at']>(3, 'right'), { at: 'right', by: 1, arc: 0.03 }], {
          ...OBJECT,
          isKept: true,
        }),
        moved('book', 0.28, [...times<Key>(3, { at: 'left', by: 1 }), { at: 'left', by: 0, arc: 0.03 }], {
          ...OBJECT,
          color: 'red',
          isKept: true,
        }),
      ],
      pace: 0.6,
      once: true,
    },
  },
];

const FAVOURS: Omit<Activity, 'who'>[] = [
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
  { verbs: 'open unlock hold', object: 'door gate', then: 'walk go enter', routine: HOLDING_THE_DOOR },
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
    verbs: 'pour fill refill',
    object: 'drinkable',
    goal: 'none drinkable',
    routine: {
      isClose: true,
      players: [
        { at: [[-0.52, 0, 0]], yaw: 58, right: toAndFro([-0.26, 0.72, 0.2], [0, 0.01, 0]) },
        { at: [[0.46, 0, 0]], yaw: -52, left: [[0.2, 0.44, 0.22]], feels: 'happy' },
      ],
      props: [
        kept('teapot', 0.32, 'right', rolled(-26)),
        kept('cup', 0.22, 'left', { ...OBJECT, by: 1, grip: [0.9, 0.3, 0.5] }),
      ],
      plumes: [
        { stuff: 'water', at: [0.03, 0.68, 0.22], toward: [0.11, 0.54, 0.22], size: 0.12, color: '#c8782a' },
      ],
      pace: 0.6,
      sound: 'pour',
    },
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

export default [
  ...TWO.map((row) => ({ ...row, who: 'two doers' as const })),
  ...PAIRS.map((row) => ({ ...row, who: 'pair' as const })),
  ...FAVOURS.map((row) => ({ ...row, who: 'one for another' as const })),
] satisfies Activity[];
