import type { Activity, Measure, Player, Plume, Prop, Routine, Spot } from './activity.ts';
import {
  BEHIND,
  stowing,
  circling,
  IN_PLAY,
  kept,
  moved,
  OBJECT,
  rolled,
  TABLE,
  times,
  toAndFro,
  TOOL,
  TOP,
  yawed,
} from './shorthand.ts';

const DESK_TOP = 0.415;
const DESK = [kept('desk', 0.8, [0.12, 0, 0]), kept('chair', 0.56, [-0.52, 0, 0.02], yawed(68))];
const AT_DESK = { at: [[-0.49, 0, 0.03]], yaw: 68, sits: true } satisfies Player;
const COUCH = kept('couch', 1.1, [-0.6, 0, 0], yawed(48));

const typing = (...machine: Prop[]): Routine => ({
  players: [
    {
      ...AT_DESK,
      right: toAndFro([-0.14, 0.49, 0.14], [0.01, 0.025, 0]),
      left: toAndFro([-0.14, 0.49, 0], [-0.01, -0.025, 0]),
      looks: [[0.2, 0.6, 0.2]],
    },
  ],
  props: [...DESK, ...machine],
  isClose: true,
  pace: 0.16,
});

/** Two lines of ink, a dot at a step, about a spot on the page. */
const scribble = ([x, y, z]: Spot): Plume[] =>
  Array.from({ length: 14 }, (_, step) => ({
    stuff: 'ink',
    at: [x + (step % 7) * 0.022, y - (step < 7 ? 0 : 0.035) + (step % 2) * 0.012, z + (step < 7 ? 0 : 0.04)],
    size: 0.011,
    step,
  }));

const PENCIL = kept('pencil', 0.26, 'right', { ...TOOL, ...yawed(180) });
const writing = (sheet: Prop): Routine => ({
  players: [
    {
      ...AT_DESK,
      right: [
        [-0.16, 0.6, 0.15],
        [-0.1, 0.58, 0.16],
        [-0.12, 0.61, 0.15],
        [-0.05, 0.58, 0.16],
      ],
      left: [[-0.2, 0.47, -0.04]],
      looks: [[0, 0.3, 0.2]],
    },
  ],
  props: [...DESK, sheet, PENCIL],
  plumes: scribble([-0.1, 0.53, 0.13]),
  isClose: true,
  pace: 0.2,
  sound: 'scrape',
});

const DRAWING_TOGETHER: Routine = {
  players: [
    { at: [[-0.42, 0, 0.22]], yaw: 70, right: circling([-0.28, 0.6, 0.26], [0.03, 0, 0], [0, 0.08, 0]) },
  ],
  props: [kept('painting', 1, [0, 0, 0], OBJECT), kept('pencil', 0.26, 'right', rolled(100))],
  pace: 0.28,
};

const viewing = (held: Prop, right: Spot[], left?: Spot[]): Routine => ({
  players: [
    { at: [[-0.56, 0, 0.04]], yaw: 55, sits: true, right, left, looks: [[0.7, 0.7, 0.3]], feels: 'happy' },
  ],
  props: [COUCH, kept('tv', 0.9, [0.62, 0, 0], yawed(-42)), held],
});

/** Held up in both hands, and looked at. */
const perusing = (thing: Prop, across: number): Routine => ({
  isClose: true,
  players: [
    { right: [[-across, 0.5, 0.3]], left: [[across, 0.5, 0.3]], looks: toAndFro([0, 0.4, 0.5], [0.2, 0, 0]) },
  ],
  props: [thing],
  pace: 0.8,
});

const PHONE = kept('cell phone', 0.25, 'right', { ...OBJECT, turn: [-12, 10, 0] });
const TAPPING: Routine = {
  isClose: true,
  players: [
    {
      right: [[-0.1, 0.47, 0.32]],
      left: toAndFro([0, 0.57, 0.36], [0.015, 0.035, 0]),
      looks: [[-0.1, 0.3, 0.5]],
    },
  ],
  props: [PHONE],
  pace: 0.28,
};
const CALLING: Routine = {
  isClose: true,
  players: [{ right: [[-0.24, 0.72, 0.1]], pose: 'speak', looks: 'ahead' }],
  props: [kept('cell phone', 0.25, 'right', { ...OBJECT, turn: [0, -25, -12] })],
  plumes: [{ stuff: 'noise', at: [0.08, 0.74, 0.3], size: 0.16 }],
};

const playing = (instrument: Prop, right: Spot[], left: Spot[], ...more: Prop[]): Routine => ({
  players: [{ right, left, pose: 'groove', looks: 'ahead' }],
  props: [{ ...instrument, ...OBJECT }, ...more],
  plumes: [{ stuff: 'notes', at: [0.35, 0.7, 0.2], size: 0.3 }],
  pace: 0.2,
});

const KEYBOARD_Z = 0.3;
const EASEL: Routine = {
  players: [
    { at: [[-0.5, 0, 0.2]], yaw: 62, right: circling([-0.2, 0.6, 0.26], [0.04, 0, 0], [0, 0.09, 0]) },
  ],
  props: [
    kept('painting', 1, [0.1, 0, 0], yawed(-28)),
    kept('paintbrush', 0.3, 'right', { ...TOOL, ...rolled(-70) }),
    kept('paint can', 0.2, [-0.15, 0, 0.45]),
  ],
  pace: 0.3,
};

export default [
  {
    verbs: 'draw sketch paint color colour',
    who: 'two doers',
    object: 'none painting picture paper',
    routine: DRAWING_TOGETHER,
  },
  {
    verbs: 'sit sit_down',
    object: 'desk',
    where: 'none onto to',
    routine: {
      players: [{ ...AT_DESK, right: [[-0.2, 0.46, 0.14]], left: [[-0.2, 0.46, -0.04]], looks: 'ahead' }],
      props: DESK,
      pace: 1.2,
    },
  },
  {
    verbs: 'type work use',
    object: 'keyboard',
    routine: typing(
      kept('computer', 0.5, [0.24, DESK_TOP, -0.06], yawed(-48)),
      kept('keyboard', 0.32, [-0.08, DESK_TOP, 0.08], { ...OBJECT, ...yawed(-48), squash: [1, 0.5, 1] }),
    ),
  },
  {
    verbs: 'type work use operate check browse scroll',
    object: 'computer',
    routine: typing(kept('computer', 0.55, [0.1, DESK_TOP, 0], { ...OBJECT, ...yawed(-48) })),
  },
  {
    verbs: 'type work use operate check browse scroll play',
    object: 'laptop typewriter',
    routine: typing(kept('laptop', 0.42, [0, DESK_TOP, 0.04], { ...OBJECT, ...yawed(-52) })),
  },
  {
    verbs: 'type work',
    object: 'none desk',
    routine: typing(kept('laptop', 0.42, [0, DESK_TOP, 0.04], yawed(-52))),
  },
  {
    verbs: 'write scribble draw sketch doodle sign solve study',
    object: 'none notebook desk',
    routine: writing(kept('notebook', 0.42, [-0.02, DESK_TOP, 0.06])),
  },
  {
    verbs: 'write scribble draw sketch doodle sign solve do',
    object: 'paper envelope picture newspaper calendar',
    routine: writing(kept('paper', 0.34, [-0.02, DESK_TOP, 0.06], { ...OBJECT, turn: [-58, 0, 0] })),
  },
  {
    verbs: 'paint draw sketch',
    object: 'none painting picture',
    routine: { ...EASEL, props: [{ ...EASEL.props![0]!, ...OBJECT }, ...EASEL.props!.slice(1)] },
  },
  {
    verbs: 'watch',
    object: 'tv',
    routine: viewing(kept('remote', 0.2, 'right', rolled(-50)), [[-0.26, 0.5, 0.3]]),
  },
  {
    verbs: 'play',
    object: 'game_controller',
    routine: viewing(
      kept('game controller', 0.3, 'right', { ...OBJECT, grip: [0.1, 0.4, 0.3], ...yawed(25) }),
      toAndFro([-0.44, 0.47, 0.34], [0, 0.02, 0]),
      toAndFro([-0.24, 0.47, 0.22], [0, 0.02, 0]),
    ),
  },
  {
    verbs: 'text scroll browse check play use look dial type watch read',
    object: 'cell_phone tablet',
    routine: TAPPING,
  },
  { verbs: 'text scroll browse', routine: TAPPING },
  { verbs: 'phone talk speak chat answer call', object: 'cell_phone', routine: CALLING },
  { verbs: 'phone', routine: CALLING },
  {
    verbs: 'read check look study examine',
    object: 'newspaper map calendar paper envelope magazine photo_album floor_plan postcard snapshot menu',
    routine: perusing(
      kept('newspaper', 0.42, 'right', { ...OBJECT, grip: [0.02, 0.55, 0.3], turn: [-14, 0, 0] }),
      0.2,
    ),
  },
  {
    verbs: 'listen_to_music listen',
    object: 'headphones',
    routine: listening(),
  },
  { verbs: 'listen_to_music', routine: listening() },
  {
    verbs: 'listen_to_music listen',
    object: 'radio record_player speaker music_box',
    routine: {
      players: [
        { at: [[-0.5, 0, 0.1]], yaw: 35, pose: 'groove', left: [[-0.24, 0.78, 0.1]], feels: 'happy' },
      ],
      props: [
        kept('stool', 0.34, [0.1, 0, 0]),
        kept('radio', 0.42, [0.1, 0.33, 0], { ...OBJECT, ...yawed(-15) }),
      ],
      plumes: [{ stuff: 'notes', at: [0.1, 0.7, 0.1], size: 0.26 }],
    },
  },
  {
    verbs: 'take_a_selfie',
    routine: {
      players: [{ right: [[-0.4, 0.82, 0.36]], left: [[0.28, 0.72, 0.14]], feels: 'happy' }],
      props: [kept('cell phone', 0.24, 'right', yawed(50))],
      plumes: [{ stuff: 'sparkles', at: [-0.36, 0.95, 0.36], size: 0.14 }],
    },
  },
  {
    verbs: 'play strum practise practice',
    object: 'guitar',
    routine: playing(
      kept('guitar', 0.75, 'left', { grip: [0.74, 0.72, 0.2], turn: [0, 0, -14] }),
      toAndFro([-0.1, 0.42, 0.3], [0, 0.05, 0]),
      [[0.28, 0.58, 0.2]],
    ),
  },
  {
    verbs: 'play practise practice',
    object: 'violin',
    routine: playing(
      kept('violin', 0.5, 'left', { grip: [0.5, 0.85, 0.3], ...rolled(-80) }),
      toAndFro([-0.06, 0.56, 0.34], [0.05, 0.05, 0]),
      [[0.44, 0.64, 0.24]],
    ),
  },
  {
    verbs: 'play practise practice',
    object: 'piano',
    routine: {
      players: [
        {
          at: [[-0.5, 0, KEYBOARD_Z]],
          yaw: 85,
          sits: true,
          right: toAndFro([-0.16, 0.47, 0.36], [0.02, 0.03, 0.03]),
          left: toAndFro([-0.24, 0.47, 0.14], [-0.02, -0.03, 0.03]),
          looks: 'ahead',
        },
      ],
      props: [
        kept('piano', 0.95, [0.08, 0, 0.08], { ...OBJECT, ...yawed(-58) }),
        kept('chair', 0.54, [-0.54, 0, KEYBOARD_Z], yawed(85)),
      ],
      plumes: [{ stuff: 'notes', at: [0.1, 0.8, 0.2], size: 0.3 }],
      pace: 0.2,
    },
  },
  {
    verbs: 'knit sew',
    object: 'none small clothing blanket',
    routine: {
      players: [
        {
          at: [[0, 0, 0.04]],
          yaw: 12,
          sits: true,
          right: toAndFro([-0.13, 0.52, 0.32], [0.015, 0.02, 0]),
          left: toAndFro([0.22, 0.52, 0.28], [0.015, -0.02, 0]),
          looks: [[0, 0.3, 0.5]],
        },
      ],
      props: [
        kept('armchair', 0.68, [0, 0, 0], { ...yawed(12), color: 'blue' }),
        kept('knitting', 0.6, 'right'),
        kept('yarn', 0.3, [0.55, 0, 0.3]),
        kept('sweater', 0.42, [-0.6, 0, 0.3], OBJECT),
      ],
      abreast: 1.1,
      pace: 0.22,
    },
  },
  {
    verbs: 'solve build assemble do work',
    object: 'puzzle_piece jigsaw',
    routine: {
      players: [
        {
          at: [[-0.36, 0, -0.36]],
          yaw: 28,
          right: times(2, [-0.44, 0.46, 0.08], [-0.3, 0.66, 0.1], [-0.14, 0.58, 0.06]),
          feels: 'happy',
        },
      ],
      props: [
        { ...TABLE, squash: [1.6, 1, 0.9] },
        moved('jigsaw', 0.55, [...times<Spot>(5, [0, TOP, 0.04]), { at: [0, TOP, 0.04], state: 'on' }]),
        moved('puzzle piece', 0.17, ['right', 'right', 'right', 'right', 'right', 'gone'], {
          grip: [0.3, 0.2, 0],
        }),
      ],
      pace: 0.55,
      once: true,
    },
  },
  {
    verbs: 'read study',
    object: 'none book',
    opens: true,
    routine: perusing(
      kept('book', 0.34, 'right', { ...OBJECT, state: 'open', grip: [-0.75, 0.45, 0.5], turn: [-14, 0, 0] }),
      0.22,
    ),
  },
  {
    verbs: 'photograph film',
    object: 'none camera',
    routine: {
      players: [
        {
          yaw: [42, 42, 42, 12, 12, 12],
          right: [[-0.14, 0.7, 0.3]],
          left: [[0.14, 0.7, 0.3]],
          looks: 'ahead',
        },
      ],
      props: [kept('camera', 0.3, 'right', { ...OBJECT, state: 'on' })],
      plumes: [1, 4, 7].map((step) => ({ stuff: 'sparkles', at: [0.05, 0.88, 0.4], size: 0.24, step })),
      isClose: true,
      sound: 'click',
    },
  },
  {
    verbs: 'sing',
    object: 'none microphone',
    opens: true,
    routine: {
      players: [
        {
          right: [[-0.1, 0.58, 0.27]],
          left: toAndFro([0.36, 0.62, 0.14], [0, 0.1, 0]),
          stance: 'sing',
          looks: 'ahead',
        },
      ],
      props: [kept('microphone', 0.22, 'right', { ...OBJECT, ...rolled(-25) })],
      plumes: [{ stuff: 'notes', at: [0.3, 0.78, 0.2], size: 0.26 }],
      pace: 0.55,
    },
  },
  {
    verbs: 'play drum',
    object: 'drum',
    routine: {
      players: [
        {
          at: [[0, 0, -0.38]],
          yaw: 6,
          right: toAndFro([-0.2, 0.58, -0.08], [0, 0.08, 0]),
          left: toAndFro([0.2, 0.58, -0.08], [0, -0.08, 0]),
          pose: 'groove',
          looks: 'ahead',
        },
      ],
      props: [kept('drum', 0.62, [0, 0, 0], OBJECT)],
      plumes: [{ stuff: 'notes', at: [0.4, 0.6, 0.1], size: 0.3 }],
      pace: 0.22,
      sound: 'thud',
    },
  },
  {
    verbs: 'sort organise organize',
    object: 'envelope paper',
    routine: sorting(),
  },
  {
    verbs: 'fold build make',
    object: 'paper_airplane paper_boat',
    routine: {
      players: [
        {
          ...BEHIND,
          right: [
            ...times<Spot>(3, [-0.2, 0.5, 0.04], [-0.06, 0.56, 0.06]),
            ...times<Spot>(2, [-0.3, 0.72, 0.02]),
          ],
          left: times<Spot>(4, [0.2, 0.5, 0.04], [0.06, 0.56, 0.06]),
        },
      ],
      props: [
        TABLE,
        moved(
          'paper',
          0.38,
          [
            ...[1, 1, 0.7, 0.7, 0.4].map((width) => ({
              at: [0, TOP, 0.08] as Spot,
              squash: [width, 1, 1] as Spot,
            })),
            'gone',
          ],
          { turn: [-50, 0, 0] },
        ),
        moved('paper airplane', 0.36, [...times<'gone'>(5, 'gone'), 'right'], {
          ...OBJECT,
          ...yawed(70),
          grip: [0.5, 0, 0.5],
          isKept: true,
        }),
      ],
      pace: 0.42,
      once: true,
      isClose: true,
    },
  },
  { verbs: 'juggle', object: 'none any', routine: juggling },
  {
    verbs: 'work',
    object: 'fishing_rod',
    routine: {
      players: [
        {
          at: [[-0.75, 0, 0]],
          yaw: 60,
          right: toAndFro([-0.52, 0.44, 0.2], [0, 0.03, 0]),
          left: [[-0.5, 0.48, 0.1]],
          looks: [[0.4, 0.2, 0.2]],
        },
      ],
      props: [
        kept('pond', 1.2, [0.35, 0, 0.15]),
        kept('fishing rod', 0.95, 'right', { ...OBJECT, turn: [18, 85, 0] }),
      ],
      pace: 0.7,
    },
  },
] satisfies Activity[];

/** Deals a heap out into piles. */
function sorting(): Routine {
  const { right, props } = stowing(
    [0, 1, 2].map((turn) => ({
      ...OBJECT,
      thing: 'envelope',
      size: 0.24,
      turn: [-50, 0, 0],
      from: [-0.36 + turn * 0.03, TOP, 0.08 - turn * 0.04],
      to: [-0.06 + turn * 0.22, TOP, 0.08],
    })),
  );
  return {
    players: [{ ...BEHIND, right }],
    props: [TABLE, ...props],
    pace: 0.48,
    once: true,
    isClose: true,
  };
}

function listening(): Routine {
  return {
    players: [{ right: [[-0.25, 0.78, 0.06]], left: [[0.25, 0.78, 0.06]], pose: 'groove', looks: 'ahead' }],
    props: [kept('headphones', 0.3, 'worn')],
    plumes: [-0.35, 0.35].map((x) => ({ stuff: 'notes', at: [x, 0.72, 0.1], size: 0.24 })),
  };
}

function juggling({ thing, size }: Measure): Routine {
  const round: Spot[] = [
    [-0.36, 0.5, 0.3],
    [-0.22, 1.05, 0.28],
    [0.24, 1, 0.28],
    [0.36, 0.5, 0.3],
  ];
  return {
    players: [
      {
        at: [[0, 0, 0]],
        right: toAndFro([-0.26, 0.48, 0.26], [0, 0.04, 0]),
        left: toAndFro([0.26, 0.48, 0.26], [0, -0.04, 0]),
        looks: [[0, 1.2, 0.5]],
      },
    ],
    props: ['red', 'yellow', 'blue'].map((color, turn) =>
      moved(
        'sphere',
        thing === 'box' ? 0.17 : Math.min(size * 0.7, 0.36),
        round.map((_, step) => ({ at: round[(step + turn) % round.length]!, arc: 0.04 })),
        { ...OBJECT, ...IN_PLAY, color },
      ),
    ),
    abreast: 0.9,
    pace: 0.28,
  };
}
