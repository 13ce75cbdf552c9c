import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Thing } from '../../model.ts';
import { group, mirrored, parts, tube } from '../../modelling/index.ts';
import { leaf } from '../../plans/props/greenery.ts';
import { BROWN, GREEN, WHITE } from '../../plans/props/palette.ts';
import { radiating, tile, wire } from '../../plans/props/solids.ts';

const MIDDLE: Vec3 = [0, 1.6, 0];
const SPOKES = 8;

export default {
  synonyms: ['web', 'cobweb', 'spiderweb'],
  category: 'object',
  plan: 'prop',
  metres: 0.9,
  habitat: 'woods',
  bestYaw: 0,
  coat: [WHITE],
  affords: ['rooted', 'upright', 'breakable'],
  parts: parts(
    radiating(SPOKES, MIDDLE, () =>
      group(
        { glow: 0.6, name: 'thread' },
        tile(WHITE, [0, 0.8, 0], [0.04, 1.6, 0.04]),
        [0.35, 0.68, 1, 1.32].map((out) =>
          wire(WHITE, 0.022, [
            [0, out, 0],
            [out * 0.32, out * 0.78, 0],
            [out * 0.707, out * 0.707, 0],
          ]),
        ),
      ),
    ),
    mirrored(
      tube(
        BROWN,
        [
          [1.35, 0.1, 0, 0.1],
          [1.2, 0.5, 0, 0.09],
          [1.6, 1.6, 0, 0.08],
          [1.15, 2.75, 0, 0.06],
          [0, 3.2, 0, 0.04],
        ],
        { name: 'twig' },
      ),
      leaf(GREEN, [1.2, 2.7, 0], [0.35, 0.6], [0, 0, -40]),
    ),
  ),
  sockets: { top: { at: [0, 1.3, 0.12], width: 1.4 }, inside: { at: [0, 1.3, 0.12], width: 1.4 } },
} satisfies Thing;
