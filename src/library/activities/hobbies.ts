import type { Activity, Prop, Routine, Spot } from './activity.ts';
import {
  BEHIND,
  IN_PLAY,
  kept,
  MIDDLE,
  moved,
  OBJECT,
  rolled,
  TABLE,
  toAndFro,
  TOP,
  yawed,
} from './shorthand.ts';

const blowing = (instrument: Prop, right: Spot[], left: Spot[]): Routine => ({
  players: [{ at: [[0, 0, 0]], yaw: 45, right, left, pose: 'serene', looks: 'ahead' }],
  props: [{ ...instrument, ...OBJECT }],
  plumes: [{ stuff: 'notes', at: [0.6, 0.8, 0.2], size: 0.28 }],
  abreast: 0.9,
  isClose: true,
});

export default [
  {
    verbs: 'play practise practice',
    object: 'flute',
    opens: true,
    routine: blowing(
      kept('flute', 0.6, 'right', { grip: [0.3, 0.5, 0.5] }),
      toAndFro([0.2, 0.66, 0.26], [0, 0.01, 0]),
      [[0.4, 0.6, 0.2]],
    ),
  },
  {
    verbs: 'play practise practice',
    object: 'trumpet',
    opens: true,
    routine: blowing(
      kept('trumpet', 0.5, 'right', { grip: [0.35, 0.3, 0.5] }),
      toAndFro([0.26, 0.68, 0.24], [0, 0.02, 0]),
      [[0.36, 0.66, 0.12]],
    ),
  },
  {
    verbs: 'play practise practice',
    object: 'saxophone accordion tuba tambourine',
    opens: true,
    routine: blowing(
      kept('saxophone', 0.48, 'right', { grip: [0.2, 0.5, 0.3] }),
      toAndFro([0.06, 0.5, 0.32], [0.02, 0.02, 0]),
      [[0.32, 0.54, 0.16]],
    ),
  },
  {
    verbs: 'play_cards',
    object: 'none playing_cards',
    routine: {
      players: [
        {
          at: [[0, 0, -0.38]],
          yaw: 6,
          sits: true,
          right: [
            [-0.1, 0.6, 0],
            [-0.26, 0.48, 0.12],
          ],
          left: [[0.16, 0.54, 0.02]],
        },
      ],
      props: [
        TABLE,
        kept('chair', 0.56, [0, 0, -0.42]),
        kept('playing cards', 0.3, 'left', OBJECT),
        ...[-0.3, 0.36].map((x) => kept('playing cards', 0.2, [x, TOP, 0.14], { turn: [-55, 0, 0] })),
      ],
      pace: 0.5,
      isClose: true,
    },
  },
  {
    verbs: 'ride pedal cycle use exercise',
    object: 'exercise_bike',
    routine: {
      players: [
        {
          at: [[0, 0, 0]],
          sits: true,
          rides: true,
          stance: 'walk',
          right: [[0.24, 0.78, 0.2]],
          left: [[0.26, 0.78, -0.08]],
          looks: 'ahead',
        },
      ],
      props: [kept('exercise bike', 0.95, [0, 0, 0], { ...OBJECT, ...yawed(72) })],
      abreast: 1.1,
    },
  },
  {
    verbs: 'jog run use exercise walk',
    object: 'treadmill',
    routine: {
      players: [{ at: [[-0.1, 0.12, 0]], isSupported: true, yaw: 72, stance: 'run', looks: 'ahead' }],
      props: [kept('treadmill', 1.15, [0, 0, 0], { ...OBJECT, ...yawed(72), state: 'on' })],
    },
  },
  {
    verbs: 'fly_a_kite',
    object: 'none kite',
    routine: {
      players: [
        {
          at: [[-0.7, 0, 0]],
          yaw: 58,
          right: toAndFro([-0.46, 0.66, 0.2], [0.02, 0.02, 0]),
          looks: [[0.6, 1.5, 0]],
          feels: 'happy',
        },
      ],
      props: [
        moved(
          'kite',
          0.75,
          [-20, -35].map((roll, step) => ({ at: [0.52, 0.85 + step * 0.05, 0.1], ...rolled(roll) })),
          { ...OBJECT, ...IN_PLAY },
        ),
        kept('taut rope', 1.25, 'right', { grip: [0, 0.9, 0.5], ...rolled(36) }),
      ],
      abreast: 0.75,
      pace: 0.8,
    },
  },
  {
    verbs: 'blow_bubbles',
    object: 'none bubble bubble_wand',
    opens: true,
    routine: {
      players: [{ at: [[-0.5, 0, 0]], yaw: 62, right: [[-0.22, 0.56, 0.2]], pose: 'blow', looks: 'ahead' }],
      props: [kept('bubble wand', 0.3, 'right')],
      plumes: [{ stuff: 'bubbles', at: [-0.16, 0.74, 0.2], toward: [0.3, 1, 0.2], size: 0.26 }],
      isClose: true,
    },
  },
  {
    verbs: 'solve do write',
    object: 'crossword',
    routine: {
      players: [
        {
          ...BEHIND,
          at: [[0, 0, -0.38]],
          sits: true,
          right: toAndFro([-0.14, 0.68, 0.12], [0.03, 0.015, 0]),
          left: [[0.24, 0.5, 0.04]],
        },
      ],
      props: [
        TABLE,
        kept('chair', 0.56, [0, 0, -0.42]),
        kept('crossword', 0.34, [0.02, TOP, 0.1], { ...OBJECT, turn: [-35, 0, 0] }),
        kept('pencil', 0.24, 'right', yawed(180)),
      ],
      abreast: 0.55,
      isClose: true,
    },
  },
  {
    verbs: 'click use',
    object: 'computer_mouse',
    routine: {
      players: [
        { ...BEHIND, right: toAndFro([-0.2, 0.6, 0.06], [0.03, 0.015, 0]), looks: [[0.4, 0.6, 0.2]] },
      ],
      props: [
        TABLE,
        kept('computer', 0.46, [0.32, TOP, 0], yawed(-30)),
        moved('computer mouse', 0.2, toAndFro([-0.2, TOP, 0.12], [0.03, 0, 0]), {
          ...OBJECT,
          turn: [-30, 0, 0],
          grip: MIDDLE,
        }),
      ],
      plumes: [{ stuff: 'noise', at: [-0.2, 0.56, 0.16], size: 0.1 }],
      isClose: true,
      sound: 'click',
    },
  },
] satisfies Activity[];
