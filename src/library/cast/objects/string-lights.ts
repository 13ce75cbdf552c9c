import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Thing } from '../../model.ts';
import { ball, parts } from '../../modelling/index.ts';
import { LIME, PINE, RED, SKY, STONE, YELLOW } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';
import { alternate, row, wire } from '../../plans/props/solids.ts';

const sag = (x: number): number => 0.35 + x * x * 0.16;

export default {
  synonyms: ['fairy lights', 'christmas lights', 'string of lights'],
  category: 'object',
  plan: 'prop',
  metres: 2.5,
  habitat: 'room',
  flat: true,
  bestYaw: 5,
  parts: parts(
    wire(
      PINE,
      0.025,
      [-1.9, -1, 0, 1, 1.9].map((x): Vec3 => [x, sag(x), 0]),
    ),
    row(9, 0.42, (x, index) => [
      ball(STONE, [x, sag(x) - 0.17, 0], [0.09, 0.15, 0.09], { name: 'bulb' }),
      ball(alternate(index, RED, YELLOW, LIME, SKY), [x, sag(x) - 0.17, 0], [0.11, 0.17, 0.11], {
        glow: 1.6,
        halo: 0.3,
        bone: 'light',
      }),
    ]),
  ),
  ...hiddenIn('off', 'light', [0, 0.35, 0]),
} satisfies Thing;
