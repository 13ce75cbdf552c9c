import type { Activity, Key, Routine, Spot } from './activity.ts';
import {
  circling,
  inPlace,
  kept,
  MIDDLE,
  moved,
  OBJECT,
  rolled,
  times,
  toAndFro,
  TOOL,
  yawed,
} from './shorthand.ts';

// What one does to oneself, or while standing about.

/** Holds it out to be seen, and lifts it to where it goes. */
const donning = (y: number, size: number): Routine =>
  inPlace(
    [
      ...times<Spot>(2, [-0.34, 0.6, 0.26]),
      [-0.2, y + 0.1, 0.2],
      ...times<Spot>(2, [-0.16, y, 0.2], [-0.16, y - 0.05, 0.2]),
    ],
    [
      [0.1, 0.55, 0.26],
      [0.1, 0.55, 0.26],
      ...times<Spot>(2, [0.16, y, 0.2], [0.16, y - 0.05, 0.2]),
      [0.16, y, 0.2],
    ],
    [
      moved('hat', size, [...times<Key['at']>(3, 'right'), 'worn'], {
        ...OBJECT,
        grip: [0.5, 0.7, 0.5],
        isKept: true,
      }),
    ],
    { once: true, pace: 0.45 },
  );

export default [
  {
    verbs: 'put_on try_on',
    object: 'shoes shoe boots boot socks roller_skates ice_skate',
    standsAlone: true,
    routine: {
      players: [
        {
          at: [[0, 0, 0]],
          yaw: 58,
          sits: true,
          pose: 'incline',
          right: [
            [0.3, 0.5, 0.34],
            [0.3, 0.5, 0.34],
            ...times<Spot>(2, [0.3, 0.28, 0.24], [0.26, 0.34, 0.24]),
          ],
          left: [[0.34, 0.3, 0.06]],
        },
      ],
      props: [
        kept('stool', 0.26, [0, 0, 0]),
        moved('shoe', 0.3, ['right', 'right', [0.3, 0.14, 0.2]], { ...OBJECT, grip: MIDDLE, isInPlay: true }),
      ],
      abreast: 0.9,
      pace: 0.52,
      once: true,
    },
  },
  { verbs: 'put_on try_on', object: 'worn_on_head', opens: true, routine: donning(0.92, 0.38) },
  { verbs: 'put_on try_on', object: 'worn_on_face', opens: true, routine: donning(0.8, 0.34) },
  { verbs: 'put_on try_on tie', object: 'worn_on_neck', opens: true, routine: donning(0.62, 0.36) },
  { verbs: 'put_on try_on', object: 'worn_on_body worn_on_back', opens: true, routine: donning(0.55, 0.5) },
  {
    verbs: 'wipe dry',
    part: 'face head neck',
    routine: inPlace(circling([-0.12, 0.8, 0.24], [0.05, 0, 0], [0, 0.03, 0]), undefined, [
      kept('towel', 0.26, 'right', { ...TOOL, grip: [0.5, 0.85, 0.3] }),
    ]),
  },
  {
    verbs: 'put apply spread rub spray',
    object: 'shaving_cream sunscreen squeeze_bottle soap',
    part: 'face',
    routine: inPlace(
      circling([-0.1, 0.72, 0.24], [0.05, 0, 0], [0, 0.03, 0]),
      [[0.3, 0.52, 0.26]],
      [kept('shaving cream', 0.26, 'left', OBJECT)],
      {
        plumes: [-0.08, 0.08].map((x) => ({
          stuff: 'bubbles',
          at: [x, 0.68, 0.22],
          size: 0.1,
          color: '#ffffff',
        })),
      },
    ),
  },
  {
    verbs: 'tie braid',
    object: 'none ribbon rubber_band',
    part: 'head',
    routine: inPlace(
      [[-0.34, 0.6, 0.26], [-0.34, 0.6, 0.26], ...times(3, ...toAndFro([-0.26, 0.9, 0.1], [0.03, 0.03, 0]))],
      [undefined, undefined, ...times(3, ...toAndFro([0.1, 1.02, 0.1], [0.03, -0.02, 0]))],
      [
        moved('ribbon', 0.26, [...times<Key['at']>(3, 'right'), 'worn'], {
          ...OBJECT,
          color: 'yellow',
          grip: MIDDLE,
          isKept: true,
        }),
      ],
      { once: true, pace: 0.4 },
    ),
  },
  {
    verbs: 'clean polish',
    part: 'face',
    routine: inPlace(
      circling([-0.1, 0.54, 0.36], [0.03, 0, 0], [0, 0.03, 0]),
      [[0.16, 0.52, 0.3]],
      [
        kept('glasses', 0.32, 'left', { grip: [0.95, 0.5, 0.9] }),
        kept('tissue', 0.14, 'right', { grip: MIDDLE }),
      ],
    ),
  },
  {
    verbs: 'rub massage',
    part: 'face head',
    routine: {
      players: [
        {
          yaw: 8,
          right: circling([-0.1, 0.79, 0.24], [0.015, 0, 0], [0, 0.015, 0]),
          left: circling([0.1, 0.79, 0.24], [-0.015, 0, 0], [0, 0.015, 0]),
          pose: 'serene',
          looks: 'ahead',
        },
      ],
      isClose: true,
      pace: 0.14,
    },
  },
  {
    verbs: 'floss',
    part: 'none mouth',
    routine: inPlace(toAndFro([-0.17, 0.7, 0.25], [0.03, 0, 0]), toAndFro([0.17, 0.7, 0.25], [0.03, 0, 0]), [
      kept('taut rope', 0.34, 'right', { grip: [0, 0.9, 0.5], color: 'white', squash: [1, 2, 2] }),
    ]),
  },
  {
    verbs: 'paint polish',
    object: 'nail_polish',
    routine: inPlace(
      toAndFro([-0.08, 0.58, 0.32], [0.02, 0.01, 0]),
      [[0.08, 0.5, 0.32]],
      [
        kept('paintbrush', 0.2, 'right', { ...rolled(-120), color: 'pink' }),
        kept('nail polish', 0.26, 'left', { grip: [0.3, 0.2, 0] }),
      ],
    ),
  },
  {
    verbs: 'check look',
    object: 'wristwatch',
    routine: {
      props: [kept('wristwatch', 0.22, 'left', { ...OBJECT, grip: [0.3, 0.5, 0] })],
      isClose: true,
      players: [
        { yaw: 10, right: toAndFro([-0.08, 0.58, 0.32], [0.02, 0.02, 0]), left: [[0.06, 0.54, 0.3]] },
      ],
    },
  },
  {
    verbs: 'look watch stare gaze peer',
    object: 'window',
    opens: true,
    routine: {
      players: [
        {
          at: [[-0.42, 0, 0.4]],
          yaw: 115,
          right: [[-0.2, 0.9, 0.42]],
          left: [[-0.22, 0.42, 0.12]],
          pose: 'incline',
          looks: 'ahead',
        },
      ],
      props: [kept('window', 1, [0.14, 0.22, 0], { ...OBJECT, ...yawed(-35), state: 'open' })],
    },
  },
  {
    verbs: 'look admire check',
    object: 'mirror',
    opens: true,
    routine: {
      players: [
        {
          at: [[-0.45, 0, 0.2]],
          yaw: 80,
          right: toAndFro([-0.42, 0.9, 0.4], [0.02, 0.04, 0]),
          pose: ['lean left', 'lean right'],
          looks: 'ahead',
          feels: 'happy',
        },
      ],
      props: [kept('mirror', 1.15, [0.25, 0, 0], { ...OBJECT, ...yawed(-45) })],
      pace: 0.8,
    },
  },
  {
    verbs: 'wait lean',
    object: 'wall tree fence column',
    opens: true,
    routine: ({ thing, size, width }) => {
      const edge = thing === 'tree' ? -0.12 : -width / 2;
      return {
        players: [
          { at: [[edge - 0.3, 0, 0]], yaw: 0, stance: 'lean on', left: [[edge, 0.62, 0.06]], looks: 'ahead' },
        ],
        props: [kept(thing, size, [0, 0, 0], OBJECT)],
      };
    },
  },
] satisfies Activity[];
