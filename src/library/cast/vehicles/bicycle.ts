import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Thing } from '../../model.ts';
import { cylinder, mirrored, rod, tube } from '../../modelling/index.ts';
import { spokedWheel, wheeled } from '../../plans/wheeled.ts';
import { BROWN, INK, STEEL, TEAL, WHITE } from '../../plans/props/palette.ts';
import { ACROSS, struts, tile, wire } from '../../plans/props/solids.ts';

const CRANK: Vec3 = [0, 0.48, -0.1];
const SADDLE: Vec3 = [0, 1.2, -0.36];
const HEAD: Vec3 = [0, 1.22, 0.56];

export default {
  synonyms: ['bike', 'pushbike', 'mountain bike'],
  metres: 1.8,
  habitat: 'park',
  ...wheeled(
    {
      axles: [
        [0.82, 0.54],
        [-0.82, 0.54],
      ],
      track: 0,
      wheel: spokedWheel(INK, WHITE),
    },
    struts(TEAL, 0.05, [CRANK, SADDLE, HEAD, CRANK], { name: 'frame' }),
    mirrored(
      struts(TEAL, 0.036, [CRANK, [0.08, 0.54, -0.82], SADDLE]),
      rod(TEAL, HEAD, [0.08, 0.54, 0.82], 0.04),
      wire(
        STEEL,
        0.035,
        [
          [0, 1.48, 0.48],
          [0.22, 1.52, 0.52],
          [0.38, 1.52, 0.36],
        ],
        { name: 'handlebar' },
      ),
      rod(BROWN, [0.38, 1.52, 0.36], [0.42, 1.52, 0.22], 0.05),
    ),
    rod(STEEL, HEAD, [0, 1.48, 0.48], 0.04),
    rod(STEEL, SADDLE, [0, 1.36, -0.41], 0.035),
    tube(
      BROWN,
      [
        [0, 1.4, -0.5, 0.11],
        [0, 1.39, -0.22, 0.05],
      ],
      { name: 'saddle' },
    ),
    cylinder(STEEL, CRANK, 0.15, 0.12, { turn: ACROSS }),
    [1, -1].map((side) => [
      rod(STEEL, CRANK, [side * 0.12, 0.48 + side * 0.2, -0.1], 0.025),
      tile(INK, [side * 0.2, 0.48 + side * 0.2, -0.1], [0.18, 0.05, 0.13], { name: 'pedal' }),
    ]),
  ),
  bestYaw: 75,
  riderAction: 'ride',
  coat: [TEAL],
  sockets: { seat: { at: [0, 1.47, -0.36], bone: 'body', width: 0.9 } },
} satisfies Thing;
