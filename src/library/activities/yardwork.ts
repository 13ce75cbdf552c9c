import type { Activity, Measure, Player, Routine, Spot } from './activity.ts';
import { circling, kept, MIDDLE, moved, OBJECT, rolled, standing, toAndFro, TOOL, yawed } from './shorthand.ts';

const scattering = ({ thing, size }: Measure): Routine => ({
  players: [{ at: [[-0.85, 0, 0]], yaw: 62, right: toAndFro([-0.56, 0.52, 0.24], [0.12, 0.06, 0]), feels: 'happy' }],
  props: [
    kept('sack', 0.2, 'left'),
    ...[0.3, -0.15].map((z) =>
      moved(
        thing,
        Math.min(size, 0.5),
        [0, 25].map((pitch) => ({ at: [-0.22, 0, z] as Spot, turn: [pitch, 70, 0] })),
        OBJECT,
      ),
    ),
  ],
  plumes: [{ stuff: 'crumbs', at: [-0.46, 0.56, 0.24], toward: [-0.05, 0.05, 0.24], size: 0.3 }],
  pace: 0.4,
});

const hosing = (it: Measure): Routine => ({
  players: [{ at: [[-it.width / 2 - 0.6, 0, 0]], yaw: 62, right: [[-it.width / 2 - 0.3, 0.56, 0.2]] }],
  props: [
    { ...standing({ ...it, size: Math.max(it.size, 0.42) }, [0, 0, 0.1]), state: 'full' },
    kept('hose', 0.4, 'right', { ...TOOL, ...yawed(0) }),
  ],
  plumes: [{ stuff: 'water', at: [-it.width / 2 - 0.16, 0.58, 0.2], toward: [0, it.height * 0.9, 0.14], size: 0.2 }],
  sound: 'pour',
  pace: 0.6,
});

const ON_ALL_FOURS: Player = {
  at: [[-0.4, 0, 0]],
  yaw: 55,
  stance: 'on knees',
  pose: 'bend',
  right: circling([-0.06, 0.08, 0.28], [0.1, 0, 0], [0, 0, 0.06]),
  left: [[-0.1, 0.06, 0]],
};

const SCRUBBING: Routine = {
  players: [ON_ALL_FOURS],
  props: [kept('sponge', 0.2, 'right', { ...TOOL, grip: MIDDLE }), kept('bucket', 0.3, [0.25, 0, -0.1])],
  plumes: [{ stuff: 'bubbles', at: [-0.04, 0.05, 0.3], size: 0.16 }],
  abreast: 1,
  pace: 0.2,
};

/** Jobs about the yard and the floor. */
export default [
  { verbs: 'feed', object: 'duck chicken chick pigeon goose bird swan seagull', opens: true, routine: scattering },
  { verbs: 'fill refill', object: 'hollow', tool: 'hose', opens: true, routine: hosing },
  { verbs: 'scrub', routine: SCRUBBING },
] satisfies Activity[];
