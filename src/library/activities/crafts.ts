import type { Activity, Key, Prop, Routine, Spot } from './activity.ts';
import {
  atCounter,
  fromStep,
  GOAL,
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

const atTable = (right: Spot[], left: Spot[], props: Prop[], more?: Partial<Routine>): Routine => ({
  ...atCounter(right, left, [], more),
  props: [TABLE, ...props],
});
const STEADYING: Spot[] = [[0.22, 0.5, 0]];
const LEANING: Pick<Key, 'turn'> = { turn: [-40, 0, 0] };

/** The needle is drawn right out at each stitch. */
const sewing = (cloth: Prop, ...more: Prop[]): Routine =>
  atTable(
    [
      [-0.1, 0.56, 0.12],
      [-0.38, 0.76, 0.08],
    ],
    STEADYING,
    [
      cloth,
      kept('thread', 0.18, [-0.38, TOP, 0.1]),
      kept('needle', 0.26, 'right', { grip: [0.7, 0.7, 0.5], ...rolled(80) }),
      ...more,
    ],
    { pace: 0.5 },
  );

function counting(thing: string): Routine {
  const { right, props } = stowing(
    [0, 1, 2].map((turn) => ({
      ...OBJECT,
      thing,
      size: thing === 'coin' ? 0.15 : 0.24,
      from: [-0.36 + turn * 0.04, TOP, 0.1 - turn * 0.05] as Spot,
      to: [-0.04 + turn * 0.18, TOP, 0.1] as Spot,
    })),
  );
  return atTable(right, STEADYING, props, { pace: 0.45, once: true, abreast: 0.62 });
}

export default [
  {
    verbs: 'cut trim snip',
    object: 'paper wrapping_paper cloth ribbon',
    opens: true,
    routine: atTable(
      [-0.3, -0.26, -0.22, -0.18, -0.14, -0.1, -0.3].map((x, step) => [x, 0.55 + (step % 2) * 0.02, 0.16]),
      STEADYING,
      [
        moved(
          'paper',
          0.36,
          [
            ...times<Key>(6, { at: [0.04, TOP, 0.08], ...LEANING }),
            { at: [0.16, TOP, 0.08], ...LEANING, squash: [0.5, 1, 1] },
          ],
          OBJECT,
        ),
        moved('paper', 0.36, fromStep(6, { at: [-0.08, TOP, 0.1], ...LEANING, squash: [0.5, 1, 1] }), OBJECT),
        kept('scissors', 0.3, 'right', { ...TOOL, ...rolled(-70) }),
      ],
      { pace: 0.42, once: true },
    ),
  },
  {
    verbs: 'sew mend',
    object: 'shirt_button',
    routine: sewing(
      kept('shirt', 0.42, [0.04, TOP, 0.04], { ...LEANING, squash: [1, 1, 0.3] }),
      kept('shirt button', 0.13, [0.04, TOP + 0.12, 0.14], OBJECT),
    ),
  },
  {
    verbs: 'sew mend',
    object: 'clothing',
    routine: sewing(
      kept('shirt', 0.36, [0.4, TOP, 0.04], OBJECT),
      kept('sewing machine', 0.36, [-0.02, TOP, 0.1], { state: 'on' }),
    ),
  },
  {
    verbs: 'sew mend',
    object: 'none cloth blanket',
    routine: sewing(
      kept('cloth', 0.46, [0.04, TOP, 0.04], { ...OBJECT, turn: [12, 0, 0], squash: [1, 0.8, 0.6] }),
    ),
  },
  { verbs: 'count', object: 'none small', routine: (it) => counting(it.thing === 'box' ? 'coin' : it.thing) },
  {
    verbs: 'sharpen',
    object: 'pencil crayon',
    routine: atTable(
      toAndFro([-0.26, 0.52, 0.1], [0.015, 0.01, 0]),
      toAndFro([0.24, 0.54, 0.06], [0, 0.04, 0]),
      [
        kept('pencil sharpener', 0.28, [0.08, TOP, 0.04], yawed(-35)),
        kept('pencil', 0.34, 'right', { ...OBJECT, ...rolled(-50), grip: [0.3, 0.7, 0.5] }),
      ],
      { plumes: [{ stuff: 'crumbs', at: [0, 0.46, 0.14], size: 0.12 }], pace: 0.18 },
    ),
  },
  {
    verbs: 'staple',
    object: 'none paper',
    routine: atTable(
      toAndFro([-0.16, 0.6, 0.06], [0, 0.05, 0]),
      STEADYING,
      [
        kept('paper', 0.32, [0.12, TOP, 0.06], { ...OBJECT, ...LEANING }),
        moved(
          'stapler',
          0.34,
          [0.7, 1].map((height) => ({ at: [-0.16, TOP, 0.1], squash: [1, height, 1] })),
        ),
      ],
      { pace: 0.4, sound: 'click' },
    ),
  },
  {
    verbs: 'hammer nail',
    object: 'none nail plank',
    goal: 'none plank',
    routine: atTable(
      times<Spot>(4, [-0.32, 0.8, 0.06], [-0.24, 0.6, 0.08]),
      STEADYING,
      [
        kept('plank', 0.7, [0, TOP, 0.06], { ...GOAL, turn: [-60, 0, 0] }),
        moved(
          'nail',
          0.2,
          [1, 0.8, 0.8, 0.6, 0.6, 0.42, 0.42, 0.25].map((height) => ({
            at: [0, TOP + 0.05, 0.08],
            squash: [1.4, height, 1.4],
          })),
          OBJECT,
        ),
        moved(
          'hammer',
          0.34,
          times(4, ...[-10, -85].map((roll): Key => ({ at: 'right', ...rolled(roll) }))),
          TOOL,
        ),
      ],
      {
        pace: 0.36,
        once: true,
        sound: 'hit',
        plumes: [1, 3, 5].map((step) => ({ stuff: 'stars', at: [0, 0.6, 0.12], size: 0.08, step })),
      },
    ),
  },
  {
    verbs: 'measure',
    object: 'large',
    routine: (it) => ({
      players: [
        {
          at: [[-0.5, 0, it.depth / 2 + 0.2]],
          yaw: 60,
          right: [[-0.3, 0.54, it.depth / 2 + 0.3]],
          left: [[-0.1, 0.56, it.depth / 2 + 0.08]],
        },
      ],
      props: [
        standing(it, [0.1, 0, 0]),
        moved(
          'tape measure',
          0.9,
          [0.3, 0.5, 0.7, 0.9, 1].map((length) => ({
            at: [-0.34 + length * 0.45, 0.48, it.depth / 2 + 0.2],
            squash: [length, 1.4, 1],
          })),
          { isInPlay: true },
        ),
      ],
      pace: 0.62,
      once: true,
    }),
  },
  {
    verbs: 'write draw scribble sketch solve',
    object: 'chalkboard whiteboard',
    routine: ({ thing }) => ({
      players: [
        {
          at: [[-0.62, 0, 0.22]],
          yaw: 75,
          right: [0, 1, 2, 3].map((step) => [-0.36 + step * 0.06, 0.74 + (step % 2) * 0.05, 0.2]),
        },
      ],
      props: [
        kept('chalkboard', 1.2, [0, 0, 0], OBJECT),
        kept('crayon', 0.14, 'right', { color: 'white', ...rolled(-70) }),
      ],
      plumes: Array.from({ length: 36 }, (_, dot) => ({
        stuff: 'ink',
        at: [-0.4 + (dot % 12) * 0.03, 0.9 - Math.floor(dot / 12) * 0.12 + (dot % 3) * 0.025, 0.14],
        size: 0.012,
        color: thing === 'whiteboard' ? '#2456d6' : '#ffffff',
        step: dot / 3,
      })),
      pace: 0.24,
      sound: 'scrape',
    }),
  },
  {
    verbs: 'attach seal',
    object: 'box crate',
    opens: true,
    routine: {
      players: [
        {
          at: [[-0.44, 0, -0.3]],
          yaw: 40,
          right: toAndFro([-0.2, 0.74, 0.12], [0.08, 0, 0]),
          left: [[-0.14, 0.66, -0.1]],
        },
      ],
      props: [
        TABLE,
        kept('box', 0.46, [0, TOP, 0.04], { ...OBJECT, state: 'shut' }),
        kept('sticky tape', 0.18, 'right', { grip: [0.3, 0.8, 0.5] }),
      ],
      pace: 0.6,
      isClose: true,
      sound: 'scrape',
    },
  },
  {
    verbs: 'charge plug plug_in',
    object: 'cell_phone tablet laptop',
    routine: atTable(
      [[-0.36, 0.6, 0.1], [-0.36, 0.6, 0.1], ...times<Spot>(3, [-0.18, 0.5, 0.12])],
      [[0.12, 0.52, 0.1]],
      [
        kept('cell phone', 0.28, 'left', OBJECT),
        kept('charger', 0.3, 'right', { grip: [0.4, 0.3, 0.5] }),
        moved('battery', 0.2, fromStep(3, [0.36, 0.66, 0.1]), { isInPlay: true }),
      ],
      { pace: 0.62, once: true },
    ),
  },
  {
    verbs: 'play build stack',
    object: 'toy_block domino',
    opens: true,
    routine: ({ thing }) => {
      const { right, props } = stowing(
        [0, 1, 2].map((turn) => ({
          ...OBJECT,
          thing,
          size: 0.18,
          color: ['red', 'blue', 'yellow'][turn],
          from: [-0.6 + turn * 0.16, 0, 0.42] as Spot,
          to: [-0.1, turn * 0.18, 0.2] as Spot,
        })),
      );
      return {
        players: [{ at: [[-0.5, 0, 0]], yaw: 50, stance: 'on knees', right, feels: 'happy' }],
        props: [kept('rug', 1.5, [0, 0, 0.1], { squash: [1, 0.1, 1] }), ...props],
        pace: 0.48,
        once: true,
      };
    },
  },
  {
    verbs: 'decorate',
    object: 'christmas_tree tree',
    routine: (tree) => {
      const { right, props } = stowing(
        ['red', 'yellow', 'blue'].map((color, turn) => ({
          thing: 'sphere',
          size: 0.13,
          color,
          grip: MIDDLE,
          from: [-0.62 + turn * 0.1, 0.16, 0.42] as Spot,
          to: [-0.26 + turn * 0.07, 0.36 + turn * 0.2, 0.3 - turn * 0.05] as Spot,
        })),
      );
      return {
        players: [{ at: [[-0.62, 0, 0.05]], yaw: 55, right, feels: 'happy' }],
        props: [
          standing({ ...tree, size: 1.3 }, [0, 0, 0]),
          moved('box', 0.36, times<Spot>(1, [-0.52, 0, 0.44]), { state: 'open' }),
          ...props,
        ],
        pace: 0.48,
        once: true,
      };
    },
  },
] satisfies Activity[];
