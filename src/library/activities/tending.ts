import type { Activity, Key, Plume, Prop, Routine, Spot } from './activity.ts';
import {
  atFoot,
  dressing,
  FOOT,
  fromBehind,
  fussing,
  OTHER,
  PARTS,
  rubbing,
  tending,
  type Part,
} from './care.ts';
import { circling, kept, MIDDLE, moved, OBJECT, rolled, times, toAndFro, TOOL } from './shorthand.ts';

const FUSSING =
  'sew tie untie adjust fix fasten buckle zip_up attach pin apply wrap touch prepare sort cover check examine inspect';
const CLEANING = 'wipe clean wash scrub polish dry rub dust brush';
const DRESSING = 'put place put_on tie wrap fasten attach pin hang tuck stick set buckle apply';

const hairdressing = (tool: Prop, plumes?: Plume[]): Routine =>
  fromBehind(
    toAndFro([-0.05, 0.72, 0.2], [0, 0.08, 0]),
    [[0.06, 0.88, -0.06]],
    [{ ...tool, ...TOOL }],
    plumes,
  );

const TISSUE = kept('tissue', 0.16, 'right', { grip: MIDDLE });
const SPARKLES = { stuff: 'sparkles', size: 0.1 } as const;
const BANDAGE = (at: Key['at']): Prop[] => [
  kept('bandage roll', 0.18, at, { by: 1, grip: [0.5, 0.4, 0.7], staysOn: 1, isKept: true }),
  kept('bandage roll', 0.1, 'right', { grip: MIDDLE }),
];
const WORN_AT: Partial<Record<Part, string>> = {
  neck: 'scarf tie bow_tie cape backpack',
  chest: 'coat jacket raincoat sweater hoodie',
  face: 'glasses sunglasses goggles',
  head: 'hat cap helmet beanie crown headphones cowboy_hat party_hat top_hat',
};

const ROWS: Activity[] = [
  ...PARTS.flatMap((part) =>
    WORN_AT[part]
      ? { verbs: DRESSING, object: WORN_AT[part], part: `none ${part}`, routine: dressing(part, true) }
      : [],
  ),
  ...PARTS.map((part) => ({
    verbs: DRESSING,
    object: 'small star flower',
    part,
    routine: dressing(part, false),
  })),
  { verbs: DRESSING, object: 'medal', routine: dressing('neck', false) },
  { verbs: DRESSING, object: 'badge sticker', routine: dressing('chest', false) },
  {
    verbs: 'wrap put place cover',
    object: 'towel',
    part: 'none neck back chest',
    routine: tending(
      {
        right: [
          [-0.14, 0.66, 0.3],
          [-0.14, 0.66, 0.3],
          [0.3, 0.6, 0.2],
          [0.04, 0.56, 0.2],
          [0.04, 0.54, 0.2],
        ],
        left: [
          [-0.2, 0.66, 0.1],
          [-0.2, 0.66, 0.1],
          [0.1, 0.62, -0.12],
        ],
      },
      OTHER,
      [
        moved(
          'towel',
          0.42,
          [
            [-0.12, 0.26, 0.3],
            [-0.12, 0.26, 0.3],
            { at: [0.19, 0.25, 0], turn: [0, -28, 0], squash: [1.55, 0.95, 7] },
          ],
          { ...OBJECT, staysOn: 1 },
        ),
      ],
      { once: true, pace: 0.65 },
    ),
  },
  { verbs: 'put_on put', object: 'gloves wristwatch ring', routine: dressing('hand', false) },
  { verbs: 'bandage treat heal', part: 'foot', routine: atFoot(BANDAGE([0.13, 0.13, 0.06])) },
  {
    verbs: 'tie untie fasten adjust buckle',
    part: 'foot',
    routine: atFoot([kept('ribbon', 0.17, [0.07, 0.1, 0.16], { color: 'white', staysOn: 1 })]),
  },
  {
    verbs: CLEANING,
    part: 'foot',
    routine: atFoot(
      [kept('sponge', 0.16, 'right', { grip: MIDDLE })],
      [{ stuff: 'bubbles', at: FOOT, size: 0.12 }],
    ),
  },
  {
    verbs: 'brush comb',
    object: 'none comb hairbrush',
    part: 'none head',
    routine: hairdressing(kept('comb', 0.32, 'right', { ...rolled(-16), color: 'pink' })),
  },
  {
    verbs: 'trim cut snip',
    object: 'none scissors',
    part: 'none head',
    routine: hairdressing(kept('scissors', 0.3, 'right', rolled(-45)), [
      { stuff: 'crumbs', at: [0.06, 0.7, 0.2], size: 0.18, color: '#4a2c1a' },
    ]),
  },
  {
    verbs: 'dry',
    object: 'hair_drier',
    part: 'head',
    routine: fromBehind(
      toAndFro([-0.2, 0.7, 0.26], [0, 0.04, 0]),
      [[0.06, 0.88, -0.06]],
      [kept('hair drier', 0.3, 'right', TOOL)],
      [{ stuff: 'air', at: [0.05, 0.85, 0.25], size: 0.2 }],
    ),
  },
  {
    verbs: 'wash',
    part: 'head',
    routine: fromBehind(
      toAndFro([0.08, 0.86, 0.2], [0.03, 0.02, 0]),
      toAndFro([0.08, 0.9, -0.06], [-0.03, 0, 0]),
      [],
      [{ stuff: 'bubbles', at: [0.18, 0.9, 0.1], size: 0.18 }],
    ),
  },
  {
    verbs: 'braid weave',
    part: 'none head',
    routine: fromBehind(
      toAndFro([-0.03, 0.62, 0.12], [0, 0.03, 0.06]),
      toAndFro([-0.03, 0.7, 0.04], [0, -0.03, -0.06]),
      [kept('plait', 0.42, [0.03, 0.42, 0.1], { ...rolled(-8), staysOn: 1 })],
    ),
  },
  {
    verbs: 'massage rub',
    part: 'none neck back',
    routine: fromBehind(
      toAndFro([0.08, 0.57, 0.16], [0, 0.025, 0]),
      toAndFro([0.2, 0.58, -0.12], [0, -0.025, 0]),
    ),
  },
  {
    verbs: 'apply rub spread put',
    object: 'squeeze_bottle sunscreen',
    part: 'back neck',
    routine: tending(
      { right: circling([0.08, 0.54, 0.14], [0.03, 0, 0], [0, 0.05, 0]), left: [[-0.14, 0.56, 0.26]] },
      { ...OTHER, yaw: 125 },
      [kept('squeeze bottle', 0.24, 'left', { ...OBJECT, ...rolled(-40) })],
      { plumes: [{ stuff: 'bubbles', at: [0.12, 0.52, 0.16], size: 0.09, color: '#ffffff' }], pace: 0.28 },
    ),
  },
  {
    verbs: 'check take examine measure test',
    object: 'thermometer stethoscope',
    part: 'none face mouth chest',
    routine: tending(
      { right: toAndFro([-0.06, 0.66, 0.2], [0.01, 0, 0]), left: [[0.06, 0.88, 0.1]] },
      OTHER,
      [kept('thermometer', 0.24, 'right', { ...OBJECT, grip: [0.15, 0.5, 0.5] })],
      { pace: 0.8 },
    ),
  },
  {
    verbs: 'take_off remove take',
    object: 'wearable',
    routine: tending(
      {
        at: [[-0.33, 0, 0.02], [-0.33, 0, 0.02], [-0.33, 0, 0.02], ...times<Spot>(3, [-0.52, 0, 0.02])],
        right: [undefined, ...times<Spot>(2, [0.06, 0.62, 0.16]), ...times<Spot>(3, [-0.22, 0.62, 0.24])],
        left: [undefined, [0.04, 0.62, -0.04], [0.04, 0.62, -0.04], undefined, undefined, undefined],
      },
      OTHER,
      [
        moved('coat', 0.42, [...times<Key>(3, { at: 'worn', by: 1 }), { at: 'right', arc: 0.05 }], {
          ...OBJECT,
          grip: [0.5, 0.8, 0.5],
          isKept: true,
        }),
      ],
      { once: true, pace: 0.55 },
    ),
  },
  {
    verbs: 'pat tap touch stroke comfort scratch rub',
    part: 'back neck',
    routine: tending(
      { right: toAndFro([0.06, 0.63, 0.13], [0.015, -0.05, 0]) },
      { ...OTHER, yaw: [...times(5, 50), ...times(6, -10)] },
    ),
  },
  {
    verbs: 'touch stroke caress lift',
    part: 'face mouth',
    routine: tending(
      { right: times(1, [0.1, 0.66, 0.16], [0.1, 0.7, 0.16], [0.1, 0.7, 0.16]) },
      { ...OTHER, yaw: -45, pose: [undefined, 'gulp', 'gulp'] },
      [],
      { pace: 0.6 },
    ),
  },
  {
    verbs: 'apply paint',
    object: 'none lipstick',
    part: 'face mouth',
    routine: rubbing('face', kept('lipstick', 0.2, 'right', rolled(-70)), SPARKLES),
  },
  {
    verbs: 'trim cut',
    part: 'face',
    routine: rubbing('neck', kept('scissors', 0.24, 'right', rolled(-55)), {
      stuff: 'crumbs',
      size: 0.14,
      color: '#4a2c1a',
    }),
  },
  {
    verbs: 'brush clean',
    part: 'mouth',
    routine: tending(
      { right: toAndFro([-0.12, 0.63, 0.22], [0.035, 0, 0]) },
      OTHER,
      [kept('toothbrush', 0.28, 'right', { ...TOOL, ...rolled(-80) })],
      { plumes: [{ stuff: 'bubbles', at: [0.1, 0.7, 0.22], size: 0.07, color: '#ffffff' }], pace: 0.16 },
    ),
  },
  {
    verbs: 'shave',
    part: 'none face',
    routine: rubbing('face', kept('razor', 0.22, 'right'), { stuff: 'bubbles', size: 0.1 }),
  },
  {
    verbs: 'brush dust',
    object: 'none clothing',
    part: 'chest neck back',
    routine: rubbing('neck', undefined, { stuff: 'dust', size: 0.16 }),
  },
  ...PARTS.map((part) => ({
    verbs: CLEANING,
    object: 'none small towel',
    part,
    routine: rubbing(part, TISSUE, SPARKLES),
  })),
  ...PARTS.map((part) => ({ verbs: FUSSING, part, routine: fussing(part) })),
  {
    verbs: 'feed',
    object: 'none food spoon fork medicine_bottle',
    routine: tending(
      {
        right: [
          [-0.2, 0.56, 0.26],
          [-0.08, 0.72, 0.24],
          [-0.08, 0.72, 0.24],
        ],
        left: [[-0.12, 0.44, 0.08]],
      },
      { ...OTHER, at: [[0.27, 0, 0]], yaw: -52, pose: 'chew' },
      [
        kept('spoon', 0.28, 'right', rolled(-66)),
        kept('soup', 0.24, 'left', { ...OBJECT, grip: [0.3, 0, 0.5] }),
      ],
      { pace: 0.5, sound: 'munch' },
    ),
  },
  {
    verbs: 'fan',
    object: 'none small',
    routine: tending(
      { at: [[-0.5, 0, 0]], right: toAndFro([-0.2, 0.64, 0.2], [0.03, 0.09, 0]) },
      { ...OTHER, at: [[0.3, 0, 0]], pose: 'serene' },
      [kept('newspaper', 0.3, 'right', { ...TOOL, ...rolled(-30), grip: [0.3, 0, 0.5] })],
      { plumes: [{ stuff: 'air', at: [-0.05, 0.8, 0.2], toward: [0.4, 0.82, 0.2], size: 0.16 }], pace: 0.22 },
    ),
  },
  {
    verbs: 'whisper',
    who: 'one for another',
    then: 'listen',
    part: 'none head',
    routine: tending(
      { at: [[-0.24, 0, 0]], yaw: 78, pose: 'incline', right: [[-0.02, 0.74, 0.18]], looks: 'ahead' },
      { ...OTHER, at: [[0.22, 0, 0]], yaw: 8, pose: 'lean right', feels: 'surprised' },
      [],
      { plumes: [{ stuff: 'noise', at: [0, 0.86, 0.2], size: 0.1 }] },
    ),
  },
];

export default [
  ...ROWS.map((row) => ({ who: 'one to another' as const, ...row })),
  {
    who: 'one for another',
    verbs: 'measure',
    routine: tending(
      { right: [[-0.04, 0.96, 0.12]], left: [[-0.06, 0.5, 0.1]] },
      { ...OTHER, at: [[0.24, 0, 0]], yaw: -8 },
      [kept('tape measure', 1.02, [-0.01, 0, 0.12], rolled(90))],
      { isClose: false },
    ),
  },
] satisfies Activity[];
