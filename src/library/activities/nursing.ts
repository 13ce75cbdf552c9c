import { add } from '../modelling/placement.ts';
import type { Activity, Key, Prop, Routine, Spot } from './activity.ts';
import {
  ARM_OUT,
  AT_ARMS_LENGTH,
  atFoot,
  dressing,
  fromBehind,
  fussing,
  OTHER,
  PLACES,
  tending,
  type Part,
} from './care.ts';
import {
  circling,
  fromStep,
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

const PUTTING = 'put place put_on apply press stick attach wrap hold';
const BOOTS = 'boots boot shoes shoe socks sandal ice_skate roller_skates';

/** Round and round an arm that is held out, which the white covers more and more of. */
const BANDAGING = tending(
  {
    ...AT_ARMS_LENGTH,
    right: times(2, ...circling([0.04, 0.58, 0.26], [0, 0.1, 0], [0.02, 0, 0.09])),
    left: [[-0.12, 0.52, 0.2]],
  },
  { ...ARM_OUT, right: [[-0.1, 0.56, 0.24]] },
  [
    moved(
      'bandage roll',
      0.2,
      [0.3, 0.45, 0.6, 0.75, 0.9, 1.05, 1.2, 1.3].map((length) => ({
        at: [0.08, 0.49, 0.2],
        turn: [0, 25, -86],
        squash: [0.72, length, 0.72],
      })),
      { ...OBJECT, startsAloft: true, staysOn: 1 },
    ),
    kept('bandage roll', 0.12, 'right', { grip: MIDDLE }),
  ],
  { once: true, pace: 0.38 },
);

/** Lifts a thing off a part, and holds it up to be seen. */
const takingOff = (part: Part, isWorn: boolean): Routine => {
  const there = add(PLACES[part], [-0.04, 0, 0.04]);
  const onThem: Key = isWorn ? { at: 'worn', by: 1 } : { at: add(there, [0, -0.08, 0]) };
  return tending(
    { right: [undefined, there, there, ...times<Spot>(3, [-0.24, 0.5, 0.34])] },
    OTHER,
    [
      moved('leaf', isWorn ? 0.36 : 0.2, [...times(3, onThem), { at: 'right', arc: 0.05 }], {
        ...OBJECT,
        grip: MIDDLE,
        isKept: true,
        startsAloft: true,
      }),
    ],
    { once: true, pace: 0.55 },
  );
};

/** The other's hand lies in the doer's left, and the right goes to and fro above it. */
const atTheArm = (...props: Prop[]): Routine =>
  tending(
    { ...AT_ARMS_LENGTH, right: toAndFro([-0.16, 0.68, 0.3], [0.03, 0.015, 0]), left: [[-0.08, 0.5, 0.2]] },
    ARM_OUT,
    props,
    { pace: 0.4 },
  );

/** The nails turn pink one by one. */
const MANICURE: Routine = {
  ...atTheArm(
    kept('dropper', 0.17, 'right', { ...rolled(35), color: 'pink' }),
    kept('stool', 0.36, [-0.06, 0, 0.36]),
    kept('squeeze bottle', 0.14, [-0.06, 0.36, 0.42], { color: 'pink' }),
    ...[0, 1, 2, 3].map((finger) =>
      moved(
        'sphere',
        0.036,
        fromStep(finger * 2 + 1, [-0.11 + finger * 0.034, 0.56 + (finger % 3 ? 0.018 : 0), 0.33]),
        {
          color: 'pink',
          squash: [0.85, 1.3, 0.6],
          staysOn: 1,
        },
      ),
    ),
  ),
  once: true,
};

/** A squirt from the bottle, and then the cream is rubbed along the arm. */
const LOTION = tending(
  { ...AT_ARMS_LENGTH, right: toAndFro([0.06, 0.61, 0.26], [0.09, 0, -0.02]), left: [[-0.16, 0.76, 0.1]] },
  ARM_OUT,
  [kept('sunscreen', 0.26, 'left', { ...OBJECT, ...rolled(-115), grip: MIDDLE })],
  {
    plumes: [
      { stuff: 'water', at: [-0.04, 0.72, 0.16], toward: [0.14, 0.6, 0.2], size: 0.1, color: '#ffffff' },
    ],
    pace: 0.35,
  },
);

const SOUNDING = tending(
  { right: toAndFro([0.06, 0.53, 0.2], [0.02, 0.01, 0]) },
  OTHER,
  [
    kept('stethoscope', 0.36, 'right', { grip: [0.85, 0.3, 0.3] }),
    kept('heart', 0.1, [0.2, 0.48, 0.18], { isInPlay: true }),
  ],
  { pace: 0.8 },
);

const ROWS: Activity[] = [
  {
    verbs: 'bandage wrap treat heal apply put',
    object: 'bandage_roll',
    part: 'none hand',
    routine: BANDAGING,
  },
  { verbs: 'bandage treat heal', part: 'none hand', routine: BANDAGING },
  {
    verbs: 'place put tuck',
    object: 'pillow',
    part: 'head neck',
    routine: {
      players: [
        {
          at: [[-0.9, 0, 0.2]],
          yaw: 70,
          pose: 'incline',
          right: [...times<Spot>(2, [-0.62, 0.7, 0.34]), ...times<Spot>(4, [-0.5, 0.42, 0.22])],
          left: [[-0.4, 0.5, 0]],
        },
        {
          at: [0.3, 0.3, 0.36, 0.36, 0.33, 0.33].map((y) => [0.05, y, 0]),
          isSupported: true,
          yaw: 8,
          stance: 'sleep',
        },
      ],
      props: [
        kept('mattress', 1.4, [0, 0, 0], { squash: [1, 1.3, 1] }),
        moved(
          'pillow',
          0.42,
          [...times<Key['at']>(3, 'right'), { at: [-0.36, 0.29, 0.08], turn: [0, 0, 0] }],
          { ...OBJECT, turn: [50, 0, 0], grip: [0.1, 0.5, 0.5] },
        ),
      ],
      pace: 0.58,
      once: true,
    },
  },
  {
    verbs: 'place put tuck',
    object: 'pillow',
    part: 'none back',
    routine: {
      players: [
        {
          at: [[-0.6, 0, 0.16]],
          yaw: 66,
          right: [
            ...times<Spot>(2, [-0.38, 0.66, 0.34]),
            [-0.24, 0.74, 0.24],
            ...times<Spot>(3, [-0.16, 0.56, 0.22]),
          ],
          left: [[-0.26, 0.66, 0.02]],
        },
        {
          at: [[0.2, 0, 0.04]],
          yaw: 62,
          sits: true,
          pose: [...times(4, 'incline' as const), undefined, undefined],
          looks: 'ahead',
          feels: 'happy',
        },
      ],
      props: [
        kept('chair', 0.62, [0.06, 0, -0.02], { ...yawed(62), squash: [1, 1, 1.4] }),
        moved(
          'pillow',
          0.38,
          [...times<Key['at']>(3, 'right'), { at: [0, 0.28, 0.06], turn: [60, 25, 0], arc: 0.08 }],
          { ...OBJECT, turn: [70, 0, 0], grip: [0.1, 0.5, 0.5] },
        ),
      ],
      pace: 0.58,
      once: true,
    },
  },
  {
    verbs: 'take_off remove',
    object: BOOTS,
    part: 'none foot',
    routine: {
      ...atFoot([
        moved(
          'shoe',
          0.3,
          [...times<Spot>(3, [0.04, 0.03, 0.16]), [-0.08, 0.14, 0.3], [-0.14, 0.3, 0.36], [-0.1, 0, 0.46]],
          { ...OBJECT, startsAloft: true },
        ),
      ]),
      once: true,
      pace: 0.5,
    },
  },
  {
    verbs: 'put_on put',
    object: BOOTS,
    part: 'none foot',
    routine: atFoot([kept('shoe', 0.3, [0.04, 0.03, 0.16], { ...OBJECT, staysOn: 1, startsAloft: true })]),
  },
  {
    verbs: PUTTING,
    object: 'small',
    part: 'foot',
    routine: atFoot([kept('ice pack', 0.22, 'right', { ...OBJECT, grip: [0.2, 0.5, 0.3] })]),
  },
  { verbs: 'massage rub check examine inspect', part: 'foot', routine: atFoot([]) },
  {
    verbs: 'apply rub spread put spray',
    object: 'squeeze_bottle sunscreen',
    part: 'none hand',
    routine: LOTION,
  },
  { verbs: 'take_off remove take', object: 'worn_on_head', routine: takingOff('head', true) },
  { verbs: 'take_off remove take', object: 'worn_on_face', routine: takingOff('face', true) },
  { verbs: 'take_off remove take', object: 'worn_on_body worn_on_back', routine: takingOff('chest', true) },
  {
    verbs: 'remove pick pluck',
    object: 'leaf feather petal flower star',
    part: 'none head',
    routine: takingOff('head', false),
  },
  { verbs: 'listen check examine', object: 'stethoscope heart', part: 'none chest back', routine: SOUNDING },
  { verbs: 'listen', part: 'chest back', routine: SOUNDING },
  { verbs: 'check take measure test', part: 'hand', routine: atTheArm(kept('stopwatch', 0.2, 'right')) },
  { verbs: 'check examine', routine: SOUNDING },
  {
    verbs: 'inject',
    object: 'none syringe',
    part: 'none hand',
    routine: atTheArm(kept('syringe', 0.3, 'right', { ...OBJECT, ...rolled(-90), grip: [0.2, 0.2, 0.5] })),
  },
  {
    verbs: 'paint polish',
    who: 'one for another',
    object: 'nail_polish',
    routine: MANICURE,
  },
  { verbs: 'paint polish', part: 'hand', routine: MANICURE },
  { verbs: 'sign write draw', part: 'hand', routine: atTheArm(kept('pen', 0.24, 'right', rolled(-20))) },
  {
    verbs: 'fold roll',
    part: 'hand',
    routine: {
      ...BANDAGING,
      props: [
        moved(
          'cylinder',
          0.2,
          [-0.06, -0.06, 0, 0, 0.06, 0.06, 0.12, 0.12].map((x) => ({
            at: [x + 0.06, 0.49 + x / 8, 0.2 - x / 3],
            turn: [0, 25, -86],
            squash: [0.7, 0.4, 0.7],
          })),
          { startsAloft: true, staysOn: 1, color: 'white' },
        ),
      ],
    },
  },
  {
    verbs: 'measure',
    part: 'chest neck head hand',
    routine: tending({ right: [[-0.06, 0.45, 0.24]], left: [[0.38, 0.45, 0.2]] }, OTHER, [
      kept('tape measure', 0.5, [0.16, 0.41, 0.22], { squash: [1, 1.8, 1], startsAloft: true }),
    ]),
  },
  {
    verbs: 'dry',
    part: 'head',
    tool: 'towel',
    routine: fromBehind(
      toAndFro([0.04, 0.88, 0.22], [0.03, 0.02, 0]),
      toAndFro([0.1, 0.9, -0.06], [-0.03, 0, 0]),
      [kept('towel', 0.24, 'right', { ...TOOL, grip: [0.5, 0.3, 0.3] })],
    ),
  },
  {
    verbs: 'tie',
    object: 'none ribbon rubber_band',
    part: 'head',
    routine: fromBehind(
      toAndFro([-0.03, 0.72, 0.14], [0, 0.03, 0.04]),
      toAndFro([-0.03, 0.8, 0.02], [0, -0.03, -0.04]),
      [
        kept('plait', 0.36, [0.02, 0.46, 0.1], { ...rolled(-14), staysOn: 1 }),
        kept('ribbon', 0.16, [0.02, 0.72, 0.18], { ...OBJECT, staysOn: 1 }),
      ],
    ),
  },
  {
    verbs: 'pat rub stroke touch scratch massage',
    part: 'head',
    routine: tending(
      { right: toAndFro([0.14, 1, 0.1], [0.05, 0.01, 0]) },
      { ...OTHER, at: [[0.16, 0, 0]], pose: 'serene' },
      [],
      { pace: 0.2 },
    ),
  },
  {
    verbs: 'cover_the_eyes',
    part: 'none face',
    routine: {
      ...fromBehind([[0.28, 0.8, 0.22]], [[0.4, 0.8, 0.08]]),
      players: [
        {
          at: [[-0.14, 0, -0.14]],
          yaw: 50,
          right: [[0.24, 0.8, 0.24]],
          left: [[0.4, 0.8, 0.1]],
          looks: 'ahead',
          feels: 'laughing',
        },
        { at: [[0.2, 0, 0.04]], yaw: 40, looks: 'ahead' },
      ],
      props: [],
    },
  },
  {
    verbs: 'put_on put place tie fasten',
    object: 'worn_on_face',
    part: 'none face head',
    routine: dressing('face', true),
  },
  {
    verbs: 'put_on put place fasten buckle tie',
    object: 'worn_on_head',
    part: 'none head face neck',
    routine: dressing('head', true),
  },
  {
    verbs: 'put_on put place tie fasten hang',
    object: 'worn_on_neck',
    part: 'none neck',
    routine: dressing('neck', true),
  },
  {
    verbs: 'put_on put place tie fasten zip_up adjust dress try_on',
    object: 'worn_on_body worn_on_back',
    part: 'none chest neck back',
    routine: dressing('chest', true),
  },
  {
    verbs: 'put_on fasten put place push',
    object: 'bracelet rubber_band ring mittens',
    part: 'none hand',
    routine: dressing('hand', false),
  },
  { verbs: 'fix repair wind set', part: 'hand', routine: fussing('hand') },
];

/** One dresses, doctors or pampers another. */
export default ROWS.map((row) => ({ who: 'one to another' as const, ...row })) satisfies Activity[];
