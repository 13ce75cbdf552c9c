import type { Activity, Plume, Prop, Routine, Spot } from './activity.ts';
import { circling, IN_PLAY, kept, MIDDLE, OBJECT, rolled, toAndFro, TOOL, yawed } from './shorthand.ts';

const withTool = (tool: Prop, right: Spot[], plume?: Plume, pace = 0.22): Routine => ({
  players: [{ yaw: 10, right, looks: 'ahead' }],
  props: [{ ...tool, ...TOOL }],
  plumes: plume && [plume],
  isClose: true,
  pace,
});

const foamAt = (y: number): Plume => ({
  stuff: 'bubbles',
  at: [0.02, y, 0.24],
  size: 0.11,
  color: '#ffffff',
});

const atOwnFoot = (plumes: Plume[], ...props: Prop[]): Routine => ({
  players: [
    {
      at: [[0, 0, 0]],
      yaw: 58,
      stance: 'on one knee',
      pose: 'incline',
      right: toAndFro([0.2, 0.13, 0.17], [0.03, 0.03, 0.02]),
      left: toAndFro([0.3, 0.13, 0.05], [-0.03, 0.03, 0]),
    },
  ],
  props,
  plumes,
  abreast: 0.8,
  pace: 0.25,
});

export default [
  {
    verbs: 'brush clean',
    object: 'none toothbrush',
    part: 'mouth',
    routine: withTool(
      kept('toothbrush', 0.32, 'right', rolled(-116)),
      toAndFro([-0.2, 0.735, 0.23], [0.03, 0, 0]),
      foamAt(0.7),
      0.15,
    ),
  },
  {
    verbs: 'brush comb',
    object: 'none comb',
    part: 'head',
    routine: withTool(
      kept('comb', 0.34, 'right', { ...rolled(-14), color: 'pink' }),
      toAndFro([-0.22, 0.66, 0.16], [-0.02, 0.06, 0]),
      undefined,
      0.4,
    ),
  },
  {
    verbs: 'dry',
    object: 'none hair_drier',
    part: 'head',
    routine: withTool(
      kept('hair drier', 0.32, 'right'),
      toAndFro([-0.44, 0.76, 0.08], [0, 0.04, 0]),
      { stuff: 'air', at: [-0.22, 0.9, 0.1], toward: [0.3, 1, 0.1], size: 0.16 },
      0.45,
    ),
  },
  {
    verbs: 'shave',
    part: 'none face',
    routine: withTool(
      kept('razor', 0.24, 'right', { grip: [0.2, 0.15, 0] }),
      toAndFro([-0.2, 0.62, 0.24], [0, 0.035, 0]),
      foamAt(0.7),
      0.35,
    ),
  },
  {
    verbs: 'apply',
    object: 'lipstick',
    part: 'face mouth',
    routine: {
      ...withTool(
        kept('lipstick', 0.2, 'right', rolled(-50)),
        toAndFro([-0.12, 0.66, 0.23], [0.03, 0, 0]),
        undefined,
        0.35,
      ),
      players: [
        {
          yaw: 10,
          right: toAndFro([-0.12, 0.66, 0.23], [0.03, 0, 0]),
          left: [[0.34, 0.6, 0.26]],
          looks: [[0.3, 0.8, 0.4]],
        },
      ],
      props: [
        kept('lipstick', 0.2, 'right', { ...TOOL, ...rolled(-50) }),
        kept('hand mirror', 0.34, 'left', { ...yawed(-45), grip: [0.5, 0.1, 0.5] }),
      ],
    },
  },
  {
    verbs: 'wash rinse',
    part: 'face',
    routine: {
      players: [
        {
          at: [[-0.4, 0, 0]],
          yaw: 55,
          pose: 'incline',
          right: toAndFro([-0.24, 0.7, 0.2], [0, 0.06, 0]),
          left: toAndFro([-0.14, 0.7, 0.06], [0, 0.06, 0]),
        },
      ],
      props: [kept('sink', 0.66, [0.06, 0, 0], yawed(-35))],
      plumes: [{ stuff: 'water', at: [-0.18, 0.68, 0.16], size: 0.14 }],
    },
  },
  {
    verbs: 'wash shower',
    object: 'none shower',
    routine: {
      players: [
        {
          at: [[0, 0.05, 0.06]],
          isSupported: true,
          yaw: 10,
          pose: 'serene',
          right: circling([-0.2, 0.92, 0.14], [0.02, 0, 0], [0, 0.03, 0]),
          left: circling([0.2, 0.92, 0.14], [-0.02, 0, 0], [0, 0.03, 0]),
          looks: 'ahead',
        },
      ],
      props: [kept('shower', 1.45, [0, 0, 0], { state: 'on' })],
      plumes: [{ stuff: 'bubbles', at: [0, 0.7, 0.2], size: 0.28 }],
      pace: 0.18,
    },
  },

  {
    verbs: 'yawn',
    routine: {
      players: [
        {
          right: [[-0.04, 0.7, 0.26]],
          left: toAndFro([0.34, 0.92, 0], [0, 0.05, 0]),
          pose: 'gape',
          looks: 'ahead',
        },
      ],
      pace: 1,
      isClose: true,
    },
  },
  {
    verbs: 'tie untie',
    part: 'foot',
    routine: atOwnFoot(
      [],
      kept('ribbon', 0.17, [0.26, 0.04, 0.14], { ...IN_PLAY, color: 'white', ...yawed(20) }),
    ),
  },
  {
    verbs: 'polish clean wipe brush',
    part: 'foot',
    routine: atOwnFoot(
      [{ stuff: 'sparkles', at: [0.26, 0.08, 0.15], size: 0.16 }],
      kept('sponge', 0.15, 'right', { grip: MIDDLE }),
    ),
  },
  {
    verbs: 'drink sip gulp',
    object:
      'none cup drinking_glass juice milk bottle wine_glass beer cocktail bubble_tea hot_chocolate soda',
    routine: {
      isClose: true,
      players: [
        {
          yaw: 40,
          right: [
            [-0.16, 0.5, 0.3],
            [-0.07, 0.68, 0.26],
            [-0.07, 0.7, 0.25],
            [-0.07, 0.7, 0.25],
          ],
          pose: [undefined, 'gulp', 'gulp', 'gulp'],
          looks: 'ahead',
        },
      ],
      props: [
        {
          ...kept('cup', 0.25, 'right', { ...OBJECT, grip: [0.2, 0.35, 0.5] }),
          keys: [0, -48, -58, -58].map((pitch) => ({ at: 'right', turn: [pitch, 0, 0] })),
        },
      ],
      pace: 0.55,
      sound: 'gulp',
    },
  },
] satisfies Activity[];
