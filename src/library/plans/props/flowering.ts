import type { Hex, Vec3 } from '../../../screenplay/screenplay.ts';
import type { Thing } from '../../model.ts';
import { around, ball, group, lathe, parts, type Parts } from '../../modelling/index.ts';
import { SWAYING } from './greenery.ts';
import { curved } from './outlines.ts';
import { GREEN } from './palette.ts';
import { hiddenIn, posedIn, rigged, shownIn, type Rig } from './poses.ts';

/** A flower whose `head` grows from `neck`. It is a bud when `shut`, and droops when `empty` of water. */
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
    parts: parts(group({ bone: 'stem' }, stem), group({ bone: 'bloom' }, head), bud),
    posedBy: {
      open: 'bloom blossom unfurl',
      empty: 'wilt wither droop die',
      full: 'revive perk_up straighten',
    },
    ...rigged(
      SWAYING,
      posedIn('empty', 'stem', [0, 0, 0], { roll: -24 }),
      posedIn('empty', 'bloom', joint, { pitch: 38, yaw: 58, roll: -60, scale: -0.2 }),
      hiddenIn('shut', 'bloom', joint),
      shownIn('shut', 'bud', joint),
    ),
  };
}
