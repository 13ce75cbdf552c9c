import type { Activity, Measure, Routine, Spot } from './activity.ts';
import { OTHER, tending } from './care.ts';
import { along, sharing } from './pairing.ts';
import { GOAL, kept, moved, OBJECT, rolled, times, toAndFro, yawed } from './shorthand.ts';

/** They fall one by one into a hand that is held out. */
const countingOut = ({ thing }: Measure): Routine => ({
  players: [
    { at: [[-0.42, 0, 0]], yaw: 55, right: toAndFro([0, 0.76, 0.26], [0, 0.015, 0]) },
    { at: [[0.42, 0, 0]], yaw: -52, left: [[0.03, 0.4, 0.26]], feels: 'happy' },
  ],
  props: [0, 1, 2].map((turn) =>
    moved(
      thing,
      0.11,
      [
        ...times<Spot>(turn * 2 + 1, [0, 0.65, 0.3]),
        [0, 0.54, 0.3],
        [turn * 0.04 - 0.03, 0.43, 0.3 + turn * 0.01],
      ],
      { ...OBJECT, startsAloft: true },
    ),
  ),
  pace: 0.42,
  once: true,
  isClose: true,
});

/** A helping goes from the pot to a plate that the other holds out. */
const serving = ({ thing }: Measure): Routine => ({
  players: [
    {
      at: [[-0.45, 0, -0.1]],
      yaw: 50,
      right: [
        ...times<Spot>(2, [-0.3, 0.6, 0.3]),
        ...times<Spot>(2, [-0.04, 0.64, 0.3]),
        undefined,
        undefined,
      ],
    },
    { at: [[0.5, 0, 0]], yaw: -52, left: [[0.26, 0.44, 0.26]], feels: 'happy' },
  ],
  props: [
    kept('stool', 0.3, [-0.3, 0, 0.36]),
    kept('cooking pot', 0.3, [-0.3, 0.3, 0.36]),
    kept('ladle', 0.3, 'right', rolled(-110)),
    kept('plate', 0.32, [0.12, 0.4, 0.28], { ...GOAL, startsAloft: true, staysOn: 1 }),
    moved(thing, 0.18, ['gone', [-0.2, 0.56, 0.36], [0.1, 0.6, 0.34], [0.12, 0.47, 0.34]], {
      ...OBJECT,
      staysOn: 1,
    }),
  ],
  pace: 0.55,
  once: true,
  isClose: true,
});

const pointingOut = ({ thing }: Measure): Routine => {
  const { players, ...rest } = sharing(kept(thing, 0.5, [0, 0.34, 0.34], { ...OBJECT, turn: [-12, 0, 0] }));
  const [first, second] = players;
  return {
    ...rest,
    players: [{ ...first, right: toAndFro([-0.06, 0.54, 0.44], [0.04, 0.02, 0]) }, second!],
    pace: 0.5,
  };
};

const WRAPPING_UP: Routine = tending(
  {
    right: [...times<Spot>(2, [-0.14, 0.66, 0.3]), [0.3, 0.6, 0.26], ...times<Spot>(2, [0.08, 0.54, 0.26])],
    left: [...times<Spot>(2, [-0.2, 0.66, 0.1]), ...times<Spot>(3, [0.06, 0.6, -0.1])],
  },
  OTHER,
  [
    moved(
      'blanket',
      0.6,
      [{ at: [-0.1, 0.14, 0.3], turn: [80, 0, 0] }, { at: [-0.1, 0.14, 0.3], turn: [80, 0, 0] }, 'gone'],
      {
        ...OBJECT,
        startsAloft: true,
      },
    ),
    ...[0.2, -0.16].map((z) =>
      moved('blanket', 0.56, ['gone', 'gone', { at: [0.2 - z * 0.4, 0.14, z], turn: [76, -28, 0] }], {
        staysOn: 1,
      }),
    ),
  ],
  { once: true, pace: 0.65, isClose: false },
);

const steadying = (it: Measure): Routine => ({
  players: [
    {
      at: along([-0.1, 0, -0.32], [0, 0, 0, 0, 0]),
      yaw: 20,
      sits: true,
      sitsAt: 2,
      rides: true,
      feels: 'happy',
      looks: 'ahead',
    },
    {
      at: [[it.width / 2 + 0.22, 0, 0.05]],
      yaw: -66,
      right: [[it.width * 0.24, it.height * 0.95, -0.06]],
      left: [[it.width * 0.24, it.height * 0.95, 0.14]],
    },
  ],
  props: [kept(it.thing, it.size, [0, 0, 0], { ...OBJECT, ...yawed(84) })],
  pace: 0.65,
  once: true,
});

/** What one does for another with a thing that both have a hand in. */
export default [
  {
    verbs: 'drop count',
    who: 'one to another',
    object: 'coin candy marble seed key',
    part: 'none hand',
    routine: countingOut,
  },
  {
    verbs: 'serve scoop',
    who: 'one for another',
    object: 'food',
    goal: 'plate bowl',
    opens: true,
    routine: serving,
  },
  { verbs: 'point', who: 'one for another', object: 'map floor_plan', routine: pointingOut },
  {
    verbs: 'wrap',
    who: 'one to another',
    object: 'blanket',
    part: 'none neck back chest',
    routine: WRAPPING_UP,
  },
  { verbs: 'get_on mount', who: 'while another holds', object: 'bicycle horse scooter', routine: steadying },
] satisfies Activity[];
