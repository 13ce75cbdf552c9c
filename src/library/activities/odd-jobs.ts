import type { Activity } from './activity.ts';
import { kept, OBJECT, toAndFro } from './shorthand.ts';
import { atFoot, fussing, PARTS } from './care.ts';

/** Handwork that has no routine of its own, between two people: hands are at least seen busy at the right place. */
export default [
  ...PARTS.map((part) => ({
    verbs: 'anything',
    who: 'one to another' as const,
    part,
    routine: fussing(part),
  })),
  { verbs: 'anything', who: 'one to another', part: 'foot', routine: atFoot([]) },
  {
    verbs: 'anything',
    who: 'one for another',
    object: 'small',
    opens: true,
    routine: (it) => ({
      players: [
        { at: [[-0.36, 0, 0]], yaw: 42, right: toAndFro([-0.08, 0.58, 0.3], [0.025, 0.035, 0]) },
        { at: [[0.36, 0, 0]], yaw: -42, left: [[0.08, 0.46, 0.26]], feels: 'happy' },
      ],
      props: [kept(it.thing, it.size, 'left', { ...OBJECT, by: 1, grip: [0.75, 0.15, 0.4] })],
      pace: 0.28,
      isClose: true,
    }),
  },
] satisfies Activity[];
