import { POURINGS } from '../pourings.ts';
import type { Activity, Measure, Player, Routine, Spot, Work } from './activity.ts';
import { dressing } from './care.ts';
import { heldOut, HOLDER, swapped } from './pairing.ts';
import {
  GOAL,
  kept,
  MIDDLE,
  moved,
  rolled,
  standing,
  stowing,
  TABLE,
  toAndFro,
  TOOL,
  TOP,
  yawed,
} from './shorthand.ts';

function filling(vessel: Measure, load: string): Routine {
  const { right, props } = stowing(
    [0, 1, 2].map((turn) => ({
      ...GOAL,
      thing: load,
      size: 0.19,
      from: [-0.5 + turn * 0.13, 0.26, 0.44] as Spot,
      to: { at: [0.02 + turn * 0.06, 0.44, 0.18], arc: 0.14 },
    })),
  );
  return {
    players: [{ at: [[-0.45, 0, 0]], yaw: 50, right }, HOLDER],
    props: [
      kept('stool', 0.26, [-0.37, 0, 0.44], { squash: [1.9, 1, 1.1] }),
      heldOut(vessel, { state: 'open' }),
      ...props,
    ],
    pace: 0.5,
    once: true,
  };
}

/** The holder steadies it on a table, or on the floor if it is tall, and the doer works at it with the verb's tool. */
function steadied(it: Measure, part: Measure, { tool, stuff }: Work, hasPart: boolean): Routine {
  const isLow = it.height < 0.45;
  const y = isLow ? TOP + Math.min(it.height, 0.3) : Math.min(it.height * 0.7, 0.55);
  const edge = Math.max(it.width / 2, 0.2);
  const work: Spot = [-edge * 0.4, y, it.depth * 0.3 + 0.06];
  const worker: Player = {
    at: [[-edge - 0.34, 0, 0.05]],
    yaw: 62,
    right: toAndFro([work[0] - (tool ? 0.2 : 0.04), y + 0.12, work[2] + 0.04], [0.02, 0.07, 0]),
    looks: [work],
  };
  const holder: Player = {
    at: [[edge + 0.3, 0, 0]],
    yaw: -62,
    left: [[edge - 0.04, y, 0.14]],
    right: [[edge - 0.06, y + 0.03, -0.08]],
  };
  return {
    players: [worker, holder],
    props: [
      ...(isLow ? [{ ...TABLE, squash: [0.8, 1, 0.8] as const }] : []),
      standing(it, [0, isLow ? TOP : 0, 0]),
      ...(hasPart ? [kept(part.thing, Math.min(part.inHand, 0.24), [work[0], y - 0.03, work[2]], GOAL)] : []),
      ...(tool ? [kept(tool, 0.32, 'right', { ...TOOL, ...rolled(-65) })] : []),
    ],
    plumes: stuff && [{ stuff, at: work, size: 0.12 }],
    pace: 0.26,
  };
}

const ROWS: Omit<Activity, 'who'>[] = [
  { verbs: 'put_on try_on', object: 'clothing', routine: swapped(dressing('chest', true)) },
  {
    verbs: 'try_on put_on look adjust',
    object: 'mirror',
    goal: 'wearable',
    routine: (mirror, garment) => ({
      players: [
        {
          at: [[-0.44, 0, 0]],
          yaw: 40,
          right: toAndFro([-0.62, 0.74, 0.2], [0, 0.03, 0]),
          looks: 'ahead',
          feels: 'happy',
        },
        HOLDER,
      ],
      props: [
        heldOut(mirror, { ...yawed(-35), grip: [0.85, 0.2, 0.5] }),
        moved(garment.thing, 0.3, ['right', 'right', 'right', ...Array<'worn'>(9).fill('worn')], GOAL),
      ],
      isClose: true,
    }),
  },
  {
    verbs: 'pour sprinkle empty',
    object: 'portable',
    goal: 'none portable',
    routine: (vessel, source) => ({
      players: [{ at: [[-0.5, 0, 0]], yaw: 55, right: toAndFro([-0.22, 0.76, 0.22], [0, 0.015, 0]) }, HOLDER],
      props: [
        heldOut(vessel),
        kept(source.thing === 'box' ? 'pitcher' : source.thing, 0.32, 'right', {
          ...GOAL,
          ...rolled(-85),
          grip: MIDDLE,
        }),
      ],
      plumes: [
        {
          stuff: 'water',
          at: [-0.06, 0.74, 0.22],
          toward: [0.08, 0.5, 0.2],
          size: 0.14,
          color: POURINGS.get(source.thing),
        },
      ],
      isClose: true,
      sound: 'pour',
    }),
  },
  { verbs: 'fill put place pack load drop add', object: 'portable', routine: (it) => filling(it, 'apple') },
  {
    verbs: 'fill put place pack load drop add',
    object: 'portable',
    goal: 'small',
    routine: (it, load) => filling(it, load.thing),
  },
  {
    verbs: 'photograph film',
    object: 'portable',
    routine: (it) => ({
      players: [
        {
          at: [[-0.65, 0, 0.05]],
          yaw: 66,
          right: [[-0.46, 0.72, 0.26]],
          left: [[-0.38, 0.72, 0.04]],
          looks: 'ahead',
        },
        { ...HOLDER, yaw: -25, looks: 'ahead', feels: 'happy' },
      ],
      props: [heldOut(it), kept('camera', 0.28, 'right', yawed(62))],
      plumes: [{ stuff: 'sparkles', at: [-0.3, 0.88, 0.2], size: 0.16 }],
    }),
  },
  {
    verbs: 'pump inflate',
    object: 'movable',
    goal: 'none tire bicycle_wheel',
    routine: (it, part) => steadied(it, part, { tool: 'air pump', stuff: 'air' }, false),
  },
  {
    verbs: 'close seal attach',
    object: 'box crate',
    goal: 'none sticky_tape',
    routine: (it, part) =>
      steadied({ ...it, size: 0.48, width: 0.48, height: 0.28 }, part, { tool: 'sticky tape' }, false),
  },
  {
    verbs: 'anything',
    kinds: 'use act strike put',
    object: 'movable',
    routine: (it, part, work) => steadied(it, part, work, false),
  },
  {
    verbs: 'anything',
    kinds: 'use act strike put',
    object: 'movable',
    goal: 'small',
    routine: (it, part, work) => steadied(it, part, work, true),
  },
];

/** One holds a thing, and the other does something with it. */
export default ROWS.map((row) => ({ ...row, who: 'while another holds' as const })) satisfies Activity[];
