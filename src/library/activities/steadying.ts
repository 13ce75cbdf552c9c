import type { Activity, Key, Measure, Routine, Spot, Work } from './activity.ts';
import { heldOut, HOLDER, large } from './pairing.ts';
import {
  GOAL,
  IN_PLAY,
  kept,
  MIDDLE,
  moved,
  OBJECT,
  rolled,
  standing,
  stowing,
  TABLE,
  times,
  toAndFro,
  TOOL,
  TOP,
  yawed,
} from './shorthand.ts';

/** One steadies it, and the other gets up on it and reaches overhead. */
function standingOn({ thing }: Measure, work?: Measure): Routine {
  const isLadder = thing === 'ladder';
  const top = isLadder ? 0.5 : 0.28;
  const rises = [0, top * 0.6, ...times(5, top)];
  const reach = (x: number, z: number): Spot[] =>
    rises.map((y, step) => [x, y + (step < 2 ? 0.55 : 0.98 + (step % 2) * 0.06), z]);
  return {
    players: [
      {
        at: rises.map((y, step) => [step ? 0 : 0.35, y, isLadder ? 0.16 : 0.02]),
        isSupported: true,
        yaw: 30,
        stance: 'idle',
        right: reach(0.3, 0.3),
        left: reach(0.42, 0.1),
      },
      {
        at: [[-0.52, 0, 0.1]],
        yaw: 62,
        pose: 'incline',
        right: [[-0.16, isLadder ? 0.45 : 0.3, 0.18]],
        left: [[-0.16, isLadder ? 0.58 : 0.32, -0.02]],
        looks: [[0.2, 1.5, 0.3]],
      },
    ],
    props: [
      kept(thing, isLadder ? 1.15 : thing === 'stool' ? 0.3 : 0.58, [0, 0, isLadder ? -0.06 : 0], OBJECT),
      ...(work
        ? [
            moved(
              work.thing,
              Math.min(work.size, 0.42),
              rises.map((_, step) => ({ at: [0.42, top + 1.02, 0.2], state: step < 5 ? 'off' : 'on' })),
              { ...GOAL, startsAloft: true },
            ),
          ]
        : []),
    ],
    pace: 0.5,
    once: true,
  };
}

const SWEEPING_UP: Routine = {
  players: [
    { at: [[-0.6, 0, 0]], yaw: 58, pose: 'incline', right: toAndFro([-0.34, 0.46, 0.24], [0.08, 0, 0]) },
    { at: [[0.6, 0, 0.04]], yaw: -60, stance: 'on one knee', pose: 'incline', left: [[0.32, 0.16, 0.26]] },
  ],
  props: [
    moved(
      'broom',
      0.8,
      [
        { at: [-0.3, 0, 0.3], ...rolled(14) },
        { at: [-0.2, 0, 0.3], ...rolled(30) },
      ],
      IN_PLAY,
    ),
    kept('dustpan', 0.42, [0.18, 0, 0.26], { ...OBJECT, ...yawed(-60) }),
    moved(
      'dirt pile',
      0.16,
      [-0.14, -0.14, 0.08, 0.08].map((x): Spot => [x, 0, 0.3]),
    ),
  ],
  plumes: [{ stuff: 'dust', at: [-0.05, 0.04, 0.28], size: 0.12 }],
  pace: 0.4,
};

function picking(vessel: Measure, { thing }: Measure): Routine {
  const { right, props } = stowing(
    [0, 1, 2].map((turn) => ({
      ...GOAL,
      thing,
      size: 0.16,
      from: [-0.5 + turn * 0.16, 0.92 + (turn % 2) * 0.06, 0.3] as Spot,
      to: [0.04 + turn * 0.06, 0.46, 0.24] as Spot,
    })),
  );
  return {
    players: [{ at: [[-0.42, 0, 0.1]], yaw: 45, right }, HOLDER],
    props: [kept('tree', 1.6, [-0.4, 0, -0.3]), heldOut(vessel), ...props],
    pace: 0.5,
    once: true,
  };
}

/** Left and right in turn, into what the other braces. */
function punching({ thing }: Measure): Routine {
  const isBag = thing === 'punching bag';
  const jab = (z: number): Spot[] => [
    [-0.04, 0.64, z],
    [-0.36, 0.62, z + 0.06],
  ];
  return {
    players: [
      { at: [[-0.58, 0, 0]], yaw: 66, right: jab(0.16), left: jab(-0.04).toReversed(), looks: 'ahead' },
      {
        at: [[0.56, 0, 0]],
        yaw: -60,
        left: [[0.16, 0.62, 0.18]],
        right: [[0.16, 0.68, -0.06]],
        looks: 'ahead',
      },
    ],
    props: [
      ...(['right', 'left'] as const).flatMap((hand) => [
        kept('boxing glove', 0.2, hand, { ...rolled(-80), grip: MIDDLE }),
        ...(isBag ? [] : [kept(thing, 0.24, hand, { ...OBJECT, ...yawed(-50), by: 1 })]),
      ]),
      ...(isBag ? [kept(thing, 1.1, [0.14, 0, 0.04], OBJECT)] : []),
    ],
    plumes: [{ stuff: 'stars', at: [0.02, 0.7, 0.22], size: 0.1 }],
    pace: 0.26,
    sound: 'hit',
  };
}

/** One holds it up, and the other's hand is busy on its face. */
const atItsFace = ({ thing }: Measure, _: Measure, { tool }: Work): Routine => ({
  players: [
    { at: [[-0.5, 0, 0.06]], yaw: 60, right: toAndFro([-0.12, tool ? 0.62 : 0.54, 0.38], [0.07, 0.015, 0]) },
    { ...HOLDER, left: [[0.22, 0.5, 0.26]], feels: 'happy' },
  ],
  props: [
    kept(thing, 0.42, [0.04, 0.32, 0.26], {
      ...OBJECT,
      turn: [-15, -15, 0],
      state: 'open',
      startsAloft: true,
    }),
    ...(tool ? [kept(tool, 0.22, 'right', { ...TOOL, ...rolled(-130) })] : []),
  ],
  isClose: true,
  pace: 0.24,
});

const NAILING: Routine = {
  players: [
    {
      at: [[-0.52, 0, -0.1]],
      yaw: 55,
      right: times(4, [-0.3, 0.84, 0.2], [-0.22, 0.66, 0.2]),
      looks: [[0, TOP, 0.2]],
    },
    { at: [[0.42, 0, -0.26]], yaw: -45, left: [[0.06, TOP + 0.14, 0.14]] },
  ],
  props: [
    { ...TABLE, squash: [0.8, 1, 0.8] },
    moved(
      'nail',
      0.2,
      [0, 0, 0.02, 0.02, 0.04, 0.04, 0.06, 0.06].map((sunk): Spot => [0, TOP + 0.07 - sunk, 0.16]),
      OBJECT,
    ),
    kept('plank', 0.55, [0, TOP, 0.16]),
    moved('hammer', 0.32, times<Key>(4, { at: 'right', ...rolled(-20) }, { at: 'right', ...rolled(-90) })),
  ],
  plumes: [{ stuff: 'stars', at: [0, TOP + 0.26, 0.2], size: 0.08 }],
  pace: 0.36,
  once: true,
  isClose: true,
  sound: 'hit',
};

const byTorchlight = ({ thing }: Measure, it: Measure, { tool = 'wrench' }: Work): Routine => ({
  players: [
    {
      at: [[-large(it).width / 2 - 0.32, 0, 0.1]],
      yaw: 62,
      stance: 'on one knee',
      right: toAndFro([-large(it).width / 2 - 0.04, 0.34, 0.26], [0.02, 0.05, 0]),
    },
    {
      at: [[large(it).width / 2 + 0.55, 0, 0]],
      yaw: -55,
      left: [[large(it).width / 2 + 0.3, 0.6, 0.24]],
      looks: [[0, 0.3, 0.2]],
    },
  ],
  props: [
    standing(large(it), [0, 0, 0], GOAL),
    kept(thing, 0.5, 'left', { ...OBJECT, by: 1, turn: [25, -86, 0] }),
    kept(tool, 0.28, 'right', { ...TOOL, ...rolled(-60) }),
  ],
  pace: 0.3,
});

const grooming = (pet: Measure, _: Measure, { tool = 'hairbrush', stuff }: Work): Routine => ({
  players: [
    {
      at: [[-0.55, 0, 0]],
      yaw: 55,
      stance: 'on knees',
      right: toAndFro([-0.2, pet.height * 0.62, 0.18], [0.08, 0, 0]),
    },
    {
      at: [[0.6, 0, -0.1]],
      yaw: -55,
      stance: 'on knees',
      left: [[0.16, pet.height * 0.45, 0.2]],
      right: [[0.14, pet.height * 0.5, -0.08]],
    },
  ],
  props: [
    standing({ ...pet, yaw: 60 }, [0, 0, 0.05]),
    kept(tool, 0.24, 'right', { ...TOOL, ...rolled(-80) }),
  ],
  plumes: stuff && [{ stuff, at: [-0.05, pet.height * 0.6, 0.2], size: 0.14 }],
});

const STEPS = 'ladder stool chair';
const SHEETS = 'clipboard paper notebook book map tablet cell_phone';

const ROWS: Omit<Activity, 'who'>[] = [
  { verbs: 'stand step get_on climb', object: 'stool chair', routine: (it) => standingOn(it) },
  {
    verbs: 'fix repair change replace hang hang_up install screw reach get take clean dust attach',
    object: STEPS,
    goal: 'portable',
    routine: standingOn,
  },
  { verbs: 'sweep', object: 'dustpan', goal: 'none any', routine: SWEEPING_UP },
  { verbs: 'pick pluck harvest collect gather', object: 'hollow', goal: 'food', routine: picking },
  { verbs: 'punch hit box kick strike', object: 'punching_bag punch_pad pillow', routine: punching },
  { verbs: 'sign write draw read point', object: SHEETS, goal: `none ${SHEETS}`, routine: atItsFace },
  { verbs: 'hammer nail hit strike', object: 'nail', goal: 'none plank wall', routine: NAILING },
  {
    verbs: 'fix repair mend work examine inspect check change',
    object: 'flashlight lantern',
    goal: 'any',
    routine: byTorchlight,
  },
  { verbs: 'brush comb groom wash bathe dry trim', object: 'pet', routine: grooming },
];

/** Jobs in which one keeps a thing steady, or in the right place, for the other. */
export default ROWS.map((row) => ({ ...row, who: 'while another holds' as const })) satisfies Activity[];
