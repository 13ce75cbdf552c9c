import type { Activity, Measure, Player, Routine } from './activity.ts';
import { circling, kept, MIDDLE, standing, TOOL, yawed } from './shorthand.ts';

const hosing = (it: Measure): Routine => ({
  players: [{ at: [[-it.width / 2 - 0.6, 0, 0]], yaw: 62, right: [[-it.width / 2 - 0.3, 0.56, 0.2]] }],
  props: [
    { ...standing({ ...it, size: Math.max(it.size, 0.42) }, [0, 0, 0.1]), state: 'full' },
    kept('hose', 0.4, 'right', { ...TOOL, ...yawed(0) }),
  ],
  plumes: [
    { stuff: 'water', at: [-it.width / 2 - 0.16, 0.58, 0.2], toward: [0, it.height * 0.9, 0.14], size: 0.2 },
  ],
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
  { verbs: 'fill refill', object: 'hollow', tool: 'hose', opens: true, routine: hosing },
  { verbs: 'scrub', routine: SCRUBBING },
] satisfies Activity[];
