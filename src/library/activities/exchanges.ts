import type { Activity, Key, Measure, Player, Routine, Spot } from './activity.ts';
import { OTHER, tending } from './care.ts';
import { along, BOOK, large, POSER, sharing } from './pairing.ts';
import {
  COUNTER,
  facing,
  kept,
  moved,
  OBJECT,
  opposite,
  rolled,
  times,
  toAndFro,
  TOP,
  yawed,
} from './shorthand.ts';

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

const toasting = (glass: string): Routine => ({
  isClose: true,
  players: facing({
    at: [[-0.42, 0, 0]],
    yaw: 52,
    right: [
      [-0.26, 0.48, 0.26],
      ...[0.68, 0.7, 0.68].map((y): Spot => [glass === 'cup' ? -0.13 : -0.065, y, 0.22]),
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

const PHOTOGRAPHER: Player = {
  at: [[-0.55, 0, 0.05]],
  yaw: 66,
  right: [[-0.36, 0.72, 0.26]],
  left: [[-0.28, 0.72, 0.04]],
  looks: 'ahead',
};
/** One holds it out, the other reaches for it, and then has it. */
const handing = (it: Measure): Routine => ({
  players: [
    {
      at: [[-0.5, 0, 0]],
      yaw: 52,
      right: [
        ...times<Spot>(2, [-0.22, 0.5, 0.26]),
        ...times<Spot>(2, [-0.04, 0.52, 0.24]),
        undefined,
        undefined,
        undefined,
      ],
      looks: [[0.3, 0.7, 0.3]],
    },
    {
      at: [[0.5, 0, 0]],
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
    moved(
      it.thing,
      // A towel or a coat must not hide the face behind it.
      Math.max(it.inHand, Math.min(it.size * 0.8, it.width > it.height * 0.6 ? 0.4 : 0.7)),
      [...times<Key['at']>(4, 'right'), { at: 'left', by: 1 }],
      {
        ...OBJECT,
        // What lies flat is tipped toward us, or only its edge would be seen.
        turn: [it.height < it.depth * 0.4 ? 35 : 0, it.yaw, 0],
        isKept: true,
        grip: [0.5, 0.2, 0.4],
      },
    ),
  ],
  pace: 0.45,
  once: true,
  isClose: true,
});

function waltzing(): Routine {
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
}

const ROWS: Activity[] = [
  {
    verbs: 'take accept receive',
    object: 'armful',
    opens: true,
    routine: (it) => {
      const { players, props, ...rest } = handing(it);
      const keys = [...times<Key>(4, { at: 'right', by: 1 }), { at: 'left', by: 0 } as const];
      return { ...rest, players: players.toReversed(), props: [{ ...props![0]!, keys }] };
    },
  },
  {
    verbs: 'wave_goodbye greet',
    who: 'pair',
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
    verbs: 'hand pass give offer lend present hand_over serve drop',
    object:
      'armful clothing umbrella guitar baseball_bat broom shovel rake ladder mop tennis_racket guitar_case mirror',
    opens: true,
    closes: true,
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
  { verbs: 'toast clink', who: 'pair', routine: toasting('wine glass') },
  { verbs: 'toast clink', who: 'pair', object: 'drinkable', routine: (it) => toasting(it.thing) },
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
    who: 'pair',
    routine: waltzing(),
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
    verbs: 'comfort',
    then: 'cry weep sob',
    routine: tending(
      { yaw: 50, right: toAndFro([0.06, 0.62, 0.18], [0, 0.04, 0]), left: [[0.3, 0.62, -0.14]] },
      { ...OTHER, yaw: -10, stance: 'cry', feels: 'sad' },
    ),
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
    then: 'walk stroll',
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
    who: 'pair',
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
    who: 'pair',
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
    verbs: 'hold hold_up',
    object: 'mirror hand_mirror',
    routine: {
      players: [
        { at: [[-0.5, 0, 0]], yaw: 50, right: [[-0.2, 0.52, 0.24]], left: [[-0.16, 0.56, 0.08]] },
        {
          at: [[0.42, 0, 0]],
          yaw: -58,
          left: toAndFro([0.46, 0.88, 0.22], [0.02, 0.04, 0]),
          feels: 'happy',
          looks: 'ahead',
        },
      ],
      props: [kept('mirror', 0.5, 'right', { ...OBJECT, ...yawed(42), grip: [0.2, 0.15, 0.5] })],
      isClose: true,
    },
  },
  { verbs: 'read', object: 'none book', routine: sharing(BOOK, { pose: 'speak' }) },
  {
    verbs: 'rest lean',
    part: 'none head neck',
    routine: {
      players: [
        { at: [[-0.17, 0, 0.06]], yaw: 10, pose: 'nestle', looks: 'ahead' },
        { at: [[0.26, 0, -0.04]], yaw: -6, feels: 'happy' },
      ],
      isClose: true,
    },
  },
  {
    verbs: 'cover place put lay tuck spread',
    object: 'blanket',
    routine: {
      players: [
        {
          at: [[0.3, 0, -0.5]],
          yaw: -18,
          pose: 'incline',
          right: [0.8, 0.8, 0.72, 0.62, 0.6].map((y) => [0.06, y, -0.16]),
          left: [0.8, 0.8, 0.72, 0.62, 0.6].map((y) => [0.5, y, -0.2]),
        },
        { at: [[0, 0.3, 0]], isSupported: true, yaw: 8, stance: 'sleep' },
      ],
      props: [
        kept('bed', 1.3, [0.02, 0, 0], { turn: [0, 90, 0], squash: [0.8, 0.8, 1] }),
        moved(
          'blanket',
          0.8,
          [0.72, 0.72, 0.6, 0.42, 0.3].map((y, step) => ({
            at: [0.24, y, 0.08],
            turn: [18, 0, 0],
            squash: [1, step > 3 ? 1.9 : 0.6, 0.9],
          })),
          OBJECT,
        ),
      ],
      pace: 0.62,
      once: true,
    },
  },
  {
    verbs: 'hug embrace cuddle',
    opens: true,
    routine: {
      players: [-1, 1].map((side) => ({
        at: [[side * 0.45, 0, 0], ...times<Spot>(4, [side * 0.15, 0, side * -0.07])],
        yaw: -side * 62,
        [side < 0 ? 'right' : 'left']: [
          [side * 0.3, 0.62, 0.34],
          ...times<Spot>(4, [-side * 0.22, 0.55 + side * 0.05, 0.16 + side * 0.06]),
        ],
        [side < 0 ? 'left' : 'right']: [
          [side * 0.2, 0.62, -0.2],
          ...times<Spot>(4, [-side * 0.26, 0.55, -0.2]),
        ],
        pose: [undefined, ...times(4, 'serene' as const)],
        looks: 'ahead',
      })),
      plumes: [{ stuff: 'hearts', at: [0, 0.95, 0], size: 0.25, step: 1 }],
      pace: 0.5,
      once: true,
      sound: 'kiss',
    },
  },
  {
    verbs: 'high-five high_five',
    opens: true,
    routine: {
      players: facing({
        at: [[-0.46, 0, 0], ...times<Spot>(4, [-0.3, 0, 0])],
        yaw: 62,
        right: [[-0.5, 0.9, 0.3], ...times<Spot>(4, [-0.02, 0.92, 0.26])],
        looks: 'ahead',
        feels: 'happy',
      }),
      plumes: [{ stuff: 'stars', at: [0, 0.95, 0.28], size: 0.16, step: 1 }],
      pace: 0.42,
      once: true,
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
    object: 'headphones',
    routine: {
      players: facing({
        at: [[-0.22, 0, 0]],
        yaw: 12,
        pose: 'groove',
        right: [[-0.46, 0.78, 0.06]],
        looks: 'ahead',
      }),
      props: [0, 1].map((by) => kept('headphones', 0.3, 'worn', { ...OBJECT, by })),
      plumes: [{ stuff: 'notes', at: [0, 1, 0.1], size: 0.3 }],
      isClose: true,
    },
  },
  {
    verbs: 'share',
    who: 'pair',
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
    who: 'pair',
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
          color: 'blue',
          isDyed: true,
          isKept: true,
        }),
        moved('book', 0.28, [...times<Key>(3, { at: 'left', by: 1 }), { at: 'left', by: 0, arc: 0.03 }], {
          ...OBJECT,
          color: 'red',
          isDyed: true,
          isKept: true,
        }),
      ],
      pace: 0.6,
      once: true,
    },
  },
];

/** What one does to another, or two to each other. */
export default ROWS.map((row) => ({ who: 'one to another' as const, ...row })) satisfies Activity[];
