import type { Activity, Player, Prop, Routine, Spot } from './activity.ts';
import {
  facing,
  facingChairs,
  IN_PLAY,
  kept,
  moved,
  OBJECT,
  rolled,
  TABLE,
  times,
  toAndFro,
  TOP,
} from './shorthand.ts';
import { TUG_OF_WAR, TUG_ON_A_ROPE } from './tug-of-war.ts';

const SMALL_TABLE: Prop = { ...TABLE, squash: [0.85, 1, 0.8] };
const CHAIRS = facingChairs(0.6, 70);
const SEATED: Player = { at: [[-0.56, 0, 0.01]], yaw: 70, sits: true };

/** Across a table, each moving in turn. */
function atABoard(...props: Prop[]): Routine {
  const turn = (side: number): Spot[] => [
    [side * 0.16, 0.56, 0.1],
    [side * 0.04, 0.62, 0.1],
    [side * 0.02, 0.54, 0.08],
  ];
  const resting = (side: number): Spot[] => times(3, [side * 0.42, 0.68, 0.16]);
  const [first, second] = facing({ ...SEATED, looks: [[0, 0.4, 0.2]] });
  return {
    players: [
      { ...first, right: [...turn(-1), ...resting(-1)] },
      { ...second, left: [...resting(1), ...turn(1)] },
    ],
    props: [SMALL_TABLE, ...CHAIRS, ...props],
    pace: 0.45,
    sound: 'click',
  };
}

const between = (ball: Prop, y: number, arc: number, more: (side: number) => Partial<Player>): Routine => ({
  players: [-1, 1].map((side) => ({
    at: [[side * 0.85, 0, 0]],
    yaw: -side * 62,
    looks: [[0, 0.7, 0.3]],
    feels: 'happy',
    ...more(side),
  })),
  props: [
    {
      ...ball,
      ...OBJECT,
      ...IN_PLAY,
      keys: [-1, -1, 1, 1].map((side, step) => ({
        at: [side * 0.56, y, 0.2],
        arc: step % 2 ? undefined : arc,
      })),
    },
  ],
  pace: 0.62,
});

const CHESS = kept('chessboard', 0.56, [0, TOP, 0.02], { squash: [1, 1.25, 1] });

const ROWS: Omit<Activity, 'who'>[] = [
  { verbs: 'play_chess play', object: 'chess_piece chessboard', routine: atABoard(CHESS) },
  { verbs: 'play_chess', routine: atABoard(CHESS) },
  {
    verbs: 'play_checkers',
    routine: atABoard(kept('checkerboard', 0.56, [0, TOP, 0.02], { turn: [14, 0, 0] })),
  },
  {
    verbs: 'play_a_board_game',
    routine: atABoard(kept('board game', 0.56, [0, TOP, 0.02]), kept('dice', 0.1, [0, TOP + 0.02, 0.02])),
  },
  {
    verbs: 'play_cards',
    object: 'none playing_cards',
    routine: {
      players: facing({
        ...SEATED,
        right: toAndFro([-0.3, 0.52, 0.22], [0, 0.015, 0]),
        left: [
          [-0.3, 0.52, 0.02],
          [-0.1, 0.46, 0],
        ],
      }),
      props: [
        SMALL_TABLE,
        ...CHAIRS,
        kept('playing cards', 0.3, 'right', OBJECT),
        kept('playing cards', 0.3, 'left', { by: 1 }),
        kept('playing cards', 0.22, [0, TOP, 0.04], { turn: [-65, 0, 0] }),
      ],
      pace: 0.6,
    },
  },
  {
    verbs: 'arm_wrestle',
    object: 'none dining_table',
    routine: {
      players: [-1, 1].map((side) => {
        const clasp: Spot[] = [
          [side * 0.025, 0.62, 0.06],
          [side * 0.025 - 0.05, 0.58, 0.12],
          [side * 0.025, 0.62, 0.06],
          [side * 0.025 + 0.07, 0.56, 0.14],
        ];
        return {
          at: [[side * 0.42, 0, 0]],
          yaw: -side * 70,
          sits: true,
          pose: 'incline',
          right: clasp,
          looks: 'ahead',
          feels: 'angry',
        };
      }),
      props: [{ ...TABLE, squash: [0.55, 1, 0.8] }, ...facingChairs(0.47, 70)],
      pace: 0.55,
    },
  },
  { verbs: 'play_tug_of_war', object: 'none', routine: TUG_OF_WAR },
  {
    verbs: 'play_tug_of_war pull tug',
    object: 'rope',
    routine: TUG_ON_A_ROPE,
  },
  {
    verbs: 'play_rock_paper_scissors',
    routine: {
      players: facing({
        at: [[-0.42, 0, 0]],
        yaw: 58,
        right: [
          ...times<Spot>(2, [-0.2, 0.7, 0.22], [-0.16, 0.48, 0.22]),
          ...times<Spot>(4, [-0.14, 0.52, 0.22]),
        ],
      }),
      props: (['rock', 'scissors'] as const).map((thing, by) =>
        moved(thing, 0.2, [...times<'gone'>(4, 'gone'), by ? 'left' : 'right'], { by, ...rolled(by * 70) }),
      ),
      pace: 0.42,
      once: true,
    },
  },
  {
    verbs: 'fight have_a_pillow_fight hit',
    object: 'pillow',
    routine: {
      players: [-1, 1].map((side) => {
        const swing: Spot[] = [
          [side * 0.62, 0.86, 0.24],
          [side * 0.04, 0.72, 0.24],
        ];
        return {
          at: [[side * 0.45, 0, 0]],
          yaw: -side * 58,
          ...(side < 0 ? { right: swing } : { left: swing.toReversed() }),
          looks: 'ahead',
          feels: 'laughing',
        };
      }),
      props: (['right', 'left'] as const).map((hand, by) =>
        kept('pillow', 0.42, hand, { ...OBJECT, by, turn: [50, 0, 0], grip: [by ? 0.9 : 0.1, 0.5, 0.5] }),
      ),
      plumes: [{ stuff: 'dust', at: [0, 0.9, 0.1], size: 0.16, color: '#ffffff' }],
      pace: 0.42,
      sound: 'thud',
    },
  },
];

export default [
  ...ROWS.map((row) => ({ ...row, who: 'pair' as const })),
  {
    who: 'two doers',
    verbs: 'play_catch throw toss',
    object: 'none rolls frisbee',
    where: 'none across back',
    routine: between(kept('ball', 0.22, 'gone'), 0.5, 0.35, (side) => ({
      right: toAndFro([side * 0.6, 0.62, 0.26], [0, 0.06, 0]),
      left: toAndFro([side * 0.56, 0.62, 0.08], [0, 0.06, 0]),
    })),
  },
  {
    verbs: 'play_chess',
    routine: {
      players: [
        {
          ...SEATED,
          right: [
            [-0.16, 0.56, 0.1],
            [-0.04, 0.62, 0.1],
            [0, 0.54, 0.08],
            [-0.42, 0.68, 0.16],
          ],
        },
      ],
      props: [SMALL_TABLE, CHAIRS[0]!, CHESS],
      pace: 0.5,
    },
  },
] satisfies Activity[];
