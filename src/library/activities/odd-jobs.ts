import type { Activity, Measure, Player, Routine } from './activity.ts';
import { COUNTER, facing, kept, OBJECT, standing, toAndFro, TOP } from './shorthand.ts';
import { atFoot, fussing, PARTS } from './tending.ts';

/** One at each side of a thing, with both hands on it. */
function busyAt(it: Measure): Routine {
  const isSmall = it.size < 0.5;
  const [x, y] = [
    -it.width / 2,
    isSmall ? TOP + it.height * 0.5 : Math.min(Math.max(it.height * 0.7, 0.2), 0.58),
  ];
  const worker: Player = {
    at: [isSmall ? [x - 0.18, 0, -0.36] : [x - 0.28, 0, 0.05]],
    yaw: isSmall ? 30 : 64,
    right: toAndFro([x, y, it.depth * 0.3 + 0.05], [0.02, 0.04, 0]),
    left: toAndFro([x + 0.04, y + 0.05, -0.06], [0.02, -0.04, 0]),
  };
  const props = isSmall
    ? [COUNTER, kept(it.thing, it.size, [0, TOP, 0.02], OBJECT)]
    : [standing(it, [0, 0, 0])];
  return { players: facing(worker), props, pace: 0.28, isClose: isSmall };
}

/** Handwork that has no routine of its own, between two people: hands are at least seen busy at the right place. */
export default [
  ...PARTS.map((part) => ({
    verbs: 'anything',
    who: 'one to another' as const,
    part,
    routine: fussing(part),
  })),
  { verbs: 'anything', who: 'one to another', part: 'foot', routine: atFoot([]) },
  { verbs: 'anything', who: 'two doers', object: 'any', opens: true, routine: busyAt },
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
