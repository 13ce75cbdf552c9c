import type { Paint, Thing, Vec2 } from '../../model.ts';
import { cylinder, group, lathe } from '../../modelling/index.ts';
import { leaf } from './greenery.ts';
import { GREEN, LIME } from './palette.ts';

/** A root vegetable turned from its `profile`, under a tuft of leaves. */
export const rootVegetable = (
  paint: Paint,
  profile: readonly Vec2[],
  lean: number,
): Omit<Thing, 'metres'> => ({
  category: 'food',
  plan: 'prop',
  habitat: 'farm',
  bestYaw: 0,
  coat: [[paint].flat().at(-1)!],
  parts: group(
    { turn: [0, 0, lean] },
    lathe(paint, [0, 0, 0], profile, { gloss: 0.4 }),
    group(
      { at: [0, profile.at(-1)![1] - 0.05, 0] },
      [-32, 0, 30].map((roll) =>
        group(
          { turn: [0, roll, roll] },
          cylinder(LIME, [0, 0.2, 0], 0.04, 0.4, { sides: 6, name: 'stem' }),
          leaf(GREEN, [0, 0.3, 0], [0.46, 0.85], [0, 0, 0]),
        ),
      ),
    ),
  ),
});
