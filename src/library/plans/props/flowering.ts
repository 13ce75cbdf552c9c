import type { Hex, Vec3 } from '../../../screenplay/screenplay.ts';
import type { Part, Thing } from '../../model.ts';
import { around, ball, group, lathe, parts, type Parts } from '../../modelling/index.ts';
import { leaf, SWAYING } from './greenery.ts';
import { curved } from './outlines.ts';
import { BROWN, GREEN } from './palette.ts';
import { hiddenIn, posedIn, rigged, shownIn, type Rig } from './poses.ts';
import { wire } from './solids.ts';

const WITHERED = '#9a7a3a';

/** A browned stalk that is bent double, with its head hanging and its petals on the ground. */
const wilted = (petal: Hex, height: number): Part[] =>
  group(
    { scale: height / 1.6, bone: 'wilted', name: 'flower' },
    wire(WITHERED, 0.05, [
      [0, 0.05, 0],
      [-0.08, 0.7, 0],
      [0.08, 1.25, 0],
      [0.36, 1.3, 0],
      [0.46, 1, 0],
    ]),
    [-150, 140].map((roll) => leaf(WITHERED, [-0.05, 0.6, 0], [0.24, 0.55], [0, 0, roll])),
    group(
      { at: [0.46, 1.05, 0] },
      around(5, () => ball([petal, BROWN], [0, -0.22, 0.11], [0.11, 0.27, 0.05], { turn: [-18, 0, 0] })),
    ),
    [0.3, 0.55].map((x) => ball(petal, [x, 0.04, x - 0.3], [0.13, 0.04, 0.09])),
  );

/** A flower whose `head` grows from `neck`. It is a bud when `shut`, and wilts when `empty` of water. */
export function flowering(
  petal: Hex,
  neck: Vec3,
  stem: Parts,
  ...head: Parts[]
): Pick<Thing, 'parts' | 'posedBy'> & Rig {
  const joint = { pivot: neck, parent: 'stem' };
  const bud = group(
    { at: neck, bone: 'bud' },
    lathe(petal, [0, 0, 0], curved([0, 0], [0.27, 0.1], [0.22, 0.42], [0, 0.66])),
    around(4, () => ball(GREEN, [0, 0.14, 0.17], [0.13, 0.24, 0.1], { turn: [18, 0, 0] })),
  );
  return {
    parts: parts(group({ bone: 'stem' }, stem), group({ bone: 'bloom' }, head), bud, wilted(petal, neck[1])),
    posedBy: {
      open: 'bloom blossom unfurl',
      empty: 'wilt wither droop die',
      full: 'revive perk_up straighten',
    },
    ...rigged(
      SWAYING,
      posedIn('empty', 'stem', [0, 0, 0], { roll: -40, scale: -1 }),
      shownIn('empty', 'wilted', [0, 0, 0]),
      hiddenIn('shut', 'bloom', joint),
      shownIn('shut', 'bud', joint),
    ),
  };
}
