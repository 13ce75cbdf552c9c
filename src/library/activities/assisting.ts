import type { Activity, Measure, Player, Prop, Routine, Spot } from './activity.ts';
import { along, JOINED, STROLL, strolling } from './pairing.ts';
import { kept, moved, OBJECT, rolled, standing, TABLE, times, toAndFro, TOP, yawed } from './shorthand.ts';

const SEATS = /\b(chair|armchair|couch|bench|stool|bed)$/;
const CARS = /\b(car|taxi|van)$/;

/** A hand up onto a mount or into a seat, or the same steps the other way. */
function handingUp(asked: Measure, isLeaving: boolean): Routine {
  // A toy person is too tall for a toy car, and so sits in the doorway of a larger one.
  const isCar = CARS.test(asked.thing);
  const it = isCar ? { ...asked, size: asked.size * 1.4, depth: asked.depth * 1.4 } : asked;
  const front = it.depth / 2 + 0.2;
  const rise = it.height > 0.9 ? 0.3 : 0.04;
  const inOrder = <Value>(steps: Value[]): Value[] => (isLeaving ? steps.toReversed() : steps);
  const way: Spot[] = [
    ...times<Spot>(2, [-0.12, 0, front + 0.1]),
    [0, rise, front - 0.1],
    ...times<Spot>(3, isCar ? [0, 0.14, front - 0.36] : [0, rise, 0]),
  ];
  const hands = inOrder<Spot>([
    ...times<Spot>(2, [-0.36, 0.48, front + 0.22]),
    [-0.22, 0.48 + rise, front + 0.04],
    ...times<Spot>(3, [-0.26, 0.5 + rise, front - 0.1]),
  ]);
  const riding = {
    sits: true,
    rides: !SEATS.test(it.thing),
    ...(isLeaving ? { risesAt: 3 } : { sitsAt: 3 }),
  };
  const rider: Player = {
    at: inOrder(way),
    yaw: 20,
    right: hands,
    pose: inOrder([undefined, undefined, 'foot out', undefined, undefined, undefined]),
    looks: 'ahead',
    feels: 'happy',
    ...(isCar ? { stance: inOrder([...times(3, 'idle' as const), ...times(3, 'sit' as const)]) } : riding),
  };
  const helper: Player = {
    at: inOrder([-0.66, -0.66, -0.55, -0.55, -0.55, -0.55]).map((x) => [x, 0, front + 0.05]),
    yaw: 62,
    pose: 'incline',
    right: hands,
    left: hands.map(([x, y, z]) => [x + 0.12, y - 0.04, z - 0.2]),
  };
  return {
    players: [helper, rider],
    props: [standing({ ...it, yaw: it.yaw || -25 }, [0.05, 0, 0], { state: 'open' })],
    pace: 0.6,
    once: true,
  };
}

/** The helper goes backward in front, with the other's hands in its own. */
function onTheStairs(isDown: boolean): Routine {
  const xs = isDown ? [0.7, 0.5, 0.25, 0, -0.25, -0.45] : [-0.6, -0.4, -0.15, 0.1, 0.3, 0.45];
  const side = isDown ? -1 : 1;
  const treads = (ahead: number, up = 0, z = 0): Spot[] =>
    xs.map((x) => [x + side * ahead, Math.max(0, (x + side * ahead + 0.3) * 0.36) + up, z]);
  const facingIn = (ahead: number, toward: number): Player => ({
    at: treads(ahead),
    isSupported: true,
    yaw: toward * 62,
    right: treads(0.25, 0.48, toward * 0.12),
    left: treads(0.25, 0.48, -toward * 0.12),
  });
  return {
    players: [facingIn(0.5, -side), facingIn(0, side)],
    props: [kept('staircase', 1.5, [0.5, 0, 0], { ...OBJECT, ...yawed(-90), squash: [0.7, 0.55, 1.1] })],
    pace: 0.62,
    once: true,
  };
}

/** The helper is nearer to us, with an arm round the other. */
const supporting = (far: Partial<Player>, ...props: Prop[]): Routine =>
  strolling(
    { left: along([0.14, 0.52, -0.14], STROLL), right: JOINED },
    { right: JOINED, pose: 'incline', ...far },
    ...props,
  );

const ROWS: Omit<Activity, 'who'>[] = [
  { verbs: 'help assist lift', object: 'staircase', where: 'down off', routine: onTheStairs(true) },
  { verbs: 'descend', object: 'staircase', routine: onTheStairs(true) },
  { verbs: 'walk go climb', object: 'staircase', where: 'down', routine: onTheStairs(true) },
  { verbs: 'help assist walk go climb', object: 'staircase', routine: onTheStairs(false) },
  {
    verbs: 'help assist lift get get_out get_off climb step',
    object: 'mount seat',
    where: 'out_of off down',
    routine: (it) => handingUp(it, true),
  },
  {
    verbs: 'get_out get_off dismount get_up stand_up help_up',
    object: 'mount seat',
    routine: (it) => handingUp(it, true),
  },
  {
    verbs: 'help assist lift get climb step',
    object: 'mount seat',
    where: 'onto into up',
    routine: (it) => handingUp(it, false),
  },
  {
    verbs: 'get_on get_in mount board sit sit_down',
    object: 'mount seat',
    routine: (it) => handingUp(it, false),
  },
  {
    verbs: 'climb help assist lift hoist push pull',
    object: 'fence wall gate log rock',
    routine: (it) => {
      const top = Math.min(it.height, 0.5);
      const way: Spot[] = [
        [0.1, 0, -0.4],
        [0.1, 0, -0.36],
        [0.1, top * 0.7, -0.15],
        [0.1, top, 0],
        [0.1, 0, 0.4],
        [0.1, 0, 0.4],
      ];
      const hands = way.map(([x, y, z]): Spot => [x - 0.3, y * 0.6 + 0.55, z * 0.4 + 0.22]);
      return {
        players: [
          { at: [[-0.55, 0, 0.4]], yaw: 80, right: hands },
          {
            at: way,
            yaw: -10,
            right: hands,
            stance: ['idle', 'idle', 'astride', 'astride', 'idle', 'idle'],
            feels: 'happy',
          },
        ],
        props: [standing(it, [0.1, 0, 0], { squash: [1, top / it.height, 1] })],
        pace: 0.6,
        once: true,
      };
    },
  },
  {
    verbs: 'cross help guide lead escort walk',
    object: 'crosswalk',
    routine: supporting({}, kept('crosswalk', 3, [0, 0, 0], OBJECT)),
  },
  {
    verbs: 'walk help assist',
    object: 'walking_frame',
    routine: supporting(
      { right: along([0.44, 0.42, 0.14], STROLL), left: along([0.58, 0.42, -0.06], STROLL) },
      moved('walking frame', 0.45, along([0.54, 0, 0.06], STROLL), { ...OBJECT, ...yawed(48) }),
    ),
  },
  {
    verbs: 'walk help assist',
    object: 'crutch cane',
    routine: (it) =>
      supporting(
        { left: along([0.56, 0.45, 0], STROLL) },
        kept(it.thing, 0.5, 'left', {
          ...OBJECT,
          by: 1,
          grip: [0.7, 0.8, 0.5],
          ...rolled(it.thing === 'crutch' ? 45 : 0),
        }),
      ),
  },
  { verbs: 'walk support', routine: supporting({}) },
  {
    verbs: 'ride cycle pedal',
    object: 'bicycle tricycle scooter horse',
    routine: (it) => ({
      players: [
        {
          at: along([-0.5, 0, 0.26], STROLL),
          yaw: 70,
          pose: 'incline',
          right: along([-0.14, 0.56, 0.16], STROLL),
          left: along([-0.16, 0.66, 0.02], STROLL),
          looks: 'ahead',
        },
        { at: [[0, 0, 0]], sits: true, rides: true, feels: 'happy' },
      ],
      props: [moved(it.thing, it.size, along([0.1, 0, 0], STROLL), { ...OBJECT, ...yawed(84) })],
      pace: 0.6,
      once: true,
    }),
  },
  {
    verbs: 'help assist write solve study read',
    object: 'notebook paper crossword laptop computer',
    routine: (it) => ({
      players: [
        {
          at: [[-0.42, 0, -0.34]],
          yaw: 38,
          pose: 'incline',
          right: toAndFro([-0.14, 0.56, 0.06], [0.03, 0.02, 0]),
        },
        {
          at: [[0.26, 0, -0.38]],
          yaw: -15,
          sits: true,
          left: toAndFro([0.2, 0.58, 0.02], [0.03, 0.01, 0]),
          feels: 'happy',
        },
      ],
      props: [
        TABLE,
        kept('chair', 0.56, [0.26, 0, -0.42]),
        kept(it.thing, 0.38, [0, TOP, 0.06], OBJECT),
        kept('pencil', 0.22, 'left', { by: 1 }),
      ],
      isClose: true,
    }),
  },
  {
    verbs: 'do_sit_ups',
    routine: {
      players: [
        {
          at: [[0.72, 0, 0.1]],
          yaw: -72,
          stance: 'on knees',
          pose: 'incline',
          left: [[0.36, 0.14, 0.2]],
          right: [[0.38, 0.14, -0.02]],
        },
        { at: [[0, 0, 0]], yaw: 78, stance: 'sit-up', looks: 'ahead' },
      ],
      props: [kept('exercise mat', 1.6, [0.15, 0, 0])],
    },
  },
  {
    verbs: 'stretch',
    part: 'none foot hand',
    routine: {
      players: [
        {
          at: [[-0.48, 0, 0.06]],
          yaw: 68,
          stance: 'on one knee',
          right: toAndFro([-0.1, 0.2, 0.2], [0, 0.04, 0]),
          left: toAndFro([-0.06, 0.22, 0.04], [0, 0.04, 0]),
        },
        {
          at: [[0.2, 0, 0]],
          yaw: -66,
          stance: 'sit',
          pose: ['incline', 'bend'],
          left: toAndFro([-0.02, 0.3, 0.2], [-0.06, 0, 0]),
          right: toAndFro([0, 0.3, 0], [-0.06, 0, 0]),
        },
      ],
      props: [kept('exercise mat', 1.5, [0, 0, 0])],
      pace: 0.8,
    },
  },
  {
    verbs: 'lift lift_weights raise',
    object: 'barbell',
    routine: {
      players: [
        {
          at: [[0.42, 0, -0.2]],
          yaw: -25,
          left: toAndFro([0.42, 0.74, 0.24], [0, 0.2, 0]),
          right: toAndFro([0.2, 0.74, 0.2], [0, 0.2, 0]),
          looks: [[0, 1, 0.3]],
        },
        {
          at: [[-0.1, 0, 0]],
          yaw: 6,
          right: toAndFro([-0.36, 0.8, 0.24], [0, 0.2, 0]),
          left: toAndFro([0.12, 0.8, 0.24], [0, 0.2, 0]),
          looks: 'ahead',
        },
      ],
      props: [kept('barbell', 1.2, 'right', { ...OBJECT, by: 1, grip: [0.265, 0.5, 0.5] })],
      pace: 0.65,
    },
  },
  {
    verbs: 'drink sip',
    object: 'none drinkable',
    routine: {
      players: [
        {
          at: [[-0.36, 0, 0]],
          yaw: 62,
          right: [[-0.16, 0.56, 0.26], ...times<Spot>(3, [-0.02, 0.68, 0.2])],
          left: [[0.2, 0.6, -0.16]],
        },
        { at: [[0.27, 0, 0]], yaw: -52, pose: [undefined, 'gulp', 'gulp', 'gulp'], looks: 'ahead' },
      ],
      props: [
        moved(
          'drinking glass',
          0.24,
          [0, -55, -65, -65].map((roll) => ({ at: 'right', ...rolled(roll) })),
          { ...OBJECT, grip: [0.3, 0.3, 0.5] },
        ),
      ],
      pace: 0.55,
      tends: true,
      isClose: true,
      sound: 'gulp',
    },
  },
];

/** One helps or teaches another, with hands on them. */
export default ROWS.map((row) => ({ ...row, who: 'one to another' as const })) satisfies Activity[];
