import type { Activity, Player, Prop, Routine, Spot } from './activity.ts';
import { drill, MAT, onAMat } from './drills.ts';
import {
  circling,
  HERE,
  IN_PLAY,
  kept,
  MIDDLE,
  moved,
  OBJECT,
  rolled,
  times,
  toAndFro,
  yawed,
} from './shorthand.ts';

const CURLS: Routine = {
  players: [
    {
      yaw: 8,
      right: [
        [-0.3, 0.42, 0.14],
        [-0.32, 0.82, 0.14],
      ],
      left: [
        [0.32, 0.82, 0.14],
        [0.3, 0.42, 0.14],
      ],
      looks: 'ahead',
    },
  ],
  props: (['right', 'left'] as const).map((hand) => kept('dumbbell', 0.28, hand, OBJECT)),
  pace: 0.55,
};

/** Two face each other across something, and send a ball to and fro. */
function rally(bat: Prop | undefined, ball: Prop, between: Prop, apart: number, arc: number): Routine {
  const side = (sign: number): Player => {
    const swing: Spot[] = [
      [sign * (apart - 0.3), 0.56, 0.22],
      [sign * apart, 0.6, 0.32],
    ];
    const hand = sign > 0 ? { left: swing.toReversed() } : { right: swing };
    return { at: [[sign * apart, 0, 0]], yaw: -sign * 60, ...hand, looks: [[0, 0.7, 0.3]] };
  };
  return {
    players: [side(-1), side(1)],
    props: [
      between,
      {
        ...ball,
        ...IN_PLAY,
        keys: [-1, 1].map((sign) => ({ at: [sign * (apart - 0.38), 0.64, 0.22], arc })),
      },
      ...(bat
        ? [0, 1].map((by) => ({
            ...bat,
            by,
            keys: [{ at: by ? 'left' : 'right', ...rolled(by ? 20 : -20) } as const],
          }))
        : []),
    ],
    pace: 0.62,
    sound: 'pop',
  };
}

const NET = kept('sports net', 1.2, [0, 0, 0], yawed(70));
const RACKET = kept('tennis racket', 0.48, 'right');
const TENNIS_BALL = kept('tennis ball', 0.11, 'gone');

const GOLF: Routine = {
  players: [
    {
      at: HERE,
      yaw: 10,
      pose: 'incline',
      right: [
        [0, 0.42, 0.3],
        [-0.28, 0.62, 0.24],
        [0.04, 0.42, 0.3],
        [0.28, 0.66, 0.24],
        [0.28, 0.66, 0.24],
      ],
      left: [
        [0.02, 0.48, 0.28],
        [-0.22, 0.62, 0.26],
        [0.05, 0.48, 0.28],
        [0.3, 0.6, 0.24],
        [0.3, 0.6, 0.24],
      ],
    },
  ],
  props: [
    kept('flag', 0.6, [1.3, 0, -0.3]),
    moved(
      'golf club',
      0.68,
      [8, -120, 8, 125, 125].map((roll) => ({ at: 'right', ...rolled(roll) })),
    ),
    moved('sphere', 0.08, [...times<Spot>(3, [0.16, 0, 0.32]), { at: [1.02, 0, 0.1], arc: 0.4 }], {
      color: 'white',
    }),
  ],
  abreast: 0.95,
  pace: 0.6,
  once: true,
};

export default [
  { verbs: 'do_push_ups', routine: onAMat('push-up', 84) },
  { verbs: 'do_sit_ups', routine: onAMat('sit-up', 78) },
  { verbs: 'do_a_plank', routine: onAMat('plank', 84) },
  { verbs: 'do_a_handstand', routine: drill('handstand', 10) },
  { verbs: 'do_jumping_jacks', routine: drill('star jump', 6) },
  { verbs: 'do_squats squat', routine: drill('squat', 62) },
  { verbs: 'do_lunges', routine: drill('deep lunge', 70) },
  { verbs: 'touch', part: 'foot', routine: drill('toe touch', 70) },
  { verbs: 'stretch', routine: drill('side bend', 6) },
  {
    verbs: 'do_yoga',
    routine: { ...drill(['tree pose', 'warrior', 'tree pose'], 4, MAT), pace: 1.15, once: true },
  },
  {
    verbs: 'meditate',
    routine: {
      ...onAMat('cross-legged', 6),
      players: [{ at: HERE, yaw: 6, stance: 'cross-legged', pose: 'serene', looks: 'ahead' }],
    },
  },
  { verbs: 'exercise work_out', routine: drill('star jump', 6, MAT, kept('dumbbell', 0.3, [0.6, 0, 0.3])) },
  { verbs: 'lift raise exercise work_out lift_weights', object: 'dumbbell', routine: CURLS },
  {
    verbs: 'lift_weights lift',
    object: 'barbell',
    routine: pressing(),
  },
  { verbs: 'lift_weights', routine: pressing() },
  {
    verbs: 'jump_rope',
    routine: {
      players: [
        {
          at: HERE,
          yaw: 0,
          stance: 'skip',
          right: [[-0.42, 0.47, 0.06]],
          left: [[0.42, 0.47, 0.06]],
          looks: 'ahead',
        },
      ],
      props: [kept('skipping rope', 1.05, 'right', { state: 'on', grip: [0.1, 0.03, 0.5] })],
      abreast: 1.05,
    },
  },
  {
    verbs: 'hula_hoop',
    routine: {
      ...drill(
        'hip sway',
        0,
        moved('hula hoop', 0.72, circling([0, 0.36, 0], [0.14, 0, 0], [0, 0, 0.14]), {
          ...IN_PLAY,
          turn: [16, 0, 0],
        }),
      ),
      pace: 0.28,
    },
  },
  {
    verbs: 'play_table_tennis',
    who: 'pair',
    routine: rally(
      kept('table tennis bat', 0.26, 'right'),
      kept('sphere', 0.08, 'gone', { color: 'orange' }),
      kept('table tennis table', 1.2, [0, 0, 0.05]),
      0.85,
      0.14,
    ),
  },
  {
    verbs: 'play_badminton',
    who: 'pair',
    object: 'none tennis_racket shuttlecock',
    routine: rally(RACKET, kept('shuttlecock', 0.24, 'gone'), NET, 0.95, 0.4),
  },
  {
    verbs: 'play_tennis',
    who: 'pair',
    object: 'none tennis_racket',
    routine: rally(RACKET, TENNIS_BALL, NET, 0.95, 0.4),
  },
  {
    verbs: 'play_volleyball',
    who: 'pair',
    routine: rally(undefined, kept('beach ball', 0.24, 'gone'), NET, 0.9, 0.45),
  },
  {
    verbs: 'play_tennis play_badminton play_table_tennis',
    object: 'none tennis_racket',
    routine: {
      players: [
        {
          at: [[-0.6, 0, 0]],
          yaw: 55,
          right: [
            [-0.34, 0.56, 0.24],
            [-0.72, 0.6, 0.3],
          ],
        },
      ],
      props: [
        { ...NET, keys: [{ at: [0.5, 0, 0] }] },
        { ...RACKET, ...OBJECT },
        moved(
          'tennis ball',
          0.11,
          [
            { at: [-0.2, 0.75, 0.24], arc: 0.25 },
            { at: [0.9, 0.5, 0.2], arc: 0.4 },
          ],
          IN_PLAY,
        ),
      ],
      pace: 0.6,
    },
  },
  {
    verbs: 'play_golf swing',
    object: 'golf_club',
    routine: GOLF,
  },
  { verbs: 'play_golf', routine: GOLF },

  {
    verbs: 'play_basketball',
    routine: {
      players: [
        {
          at: [[-0.6, 0, 0.1]],
          yaw: 55,
          right: [
            ...times<Spot>(2, [-0.36, 0.56, 0.3], [-0.36, 0.44, 0.3]),
            [-0.38, 0.85, 0.26],
            [-0.3, 0.95, 0.2],
            [-0.3, 0.9, 0.2],
          ],
        },
      ],
      props: [
        kept('basketball hoop', 1.4, [0.6, 0, -0.1], yawed(-50)),
        moved(
          'basketball',
          0.22,
          [
            ...times<Spot>(2, [-0.34, 0.32, 0.32], [-0.34, 0, 0.32]),
            [-0.34, 0.86, 0.28],
            { at: [0.47, 0.9, 0.02], arc: 0.4 },
            [0.47, 0, 0.06],
          ],
          { grip: MIDDLE },
        ),
      ],
      pace: 0.48,
      once: true,
    },
  },
] satisfies Activity[];

function pressing(): Routine {
  return {
    players: [
      {
        yaw: 6,
        right: toAndFro([-0.26, 0.82, 0.24], [0, 0.22, 0]),
        left: toAndFro([0.26, 0.82, 0.24], [0, 0.22, 0]),
        looks: 'ahead',
      },
    ],
    props: [kept('barbell', 1.1, 'right', { ...OBJECT, grip: [0.265, 0.5, 0.5] })],
    pace: 0.65,
  };
}
