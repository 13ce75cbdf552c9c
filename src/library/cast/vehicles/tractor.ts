import type { Thing } from '../../model.ts';
import { box, mirrored, slab, starOutline } from '../../modelling/index.ts';
import { headlight, roadWheel, wheeled } from '../../plans/wheeled.ts';
import { arcOf, oval } from '../../plans/props/outlines.ts';
import { GREEN, INK, SLATE, YELLOW } from '../../plans/props/palette.ts';
import { hoop, sideways, tile, wire } from '../../plans/props/solids.ts';

export default {
  metres: 4,
  habitat: 'farm',
  ...wheeled(
    {
      axles: [
        [0.9, 0.34],
        [-0.5, 0.64],
      ],
      track: 0.58,
      wheel: [
        roadWheel(YELLOW, 0.6),
        slab(INK, [0, 0, 0], starOutline(14, 1.03, 0.88), 0.62, { holes: [oval([0, 0], [0.7, 0.7])] }),
      ],
    },
    box(GREEN, [0, 0.8, 0.55], [0.7, 0.62, 1.35], { round: 0.14, name: 'bonnet' }),
    box(GREEN, [0, 0.85, -0.45], [0.8, 0.7, 0.9]),
    box(YELLOW, [0, 1.42, -0.86], [0.62, 0.5, 0.12], { round: 0.06, name: 'seat' }),
    hoop(INK, [0, 1.4, 0.08], 0.2, 0.035, { turn: [-50, 0, 0], name: 'steering wheel' }),
    tile(INK, [0, 0.76, 1.22], [0.36, 0.34, 0.04]),
    wire(
      SLATE,
      0.06,
      [
        [0.2, 1.1, 0.7],
        [0.2, 1.6, 0.7],
        [0.2, 1.76, 0.6],
      ],
      { name: 'exhaust' },
    ),
    mirrored(
      headlight([0.27, 0.98, 1.2], 0.09),
      sideways(
        GREEN,
        0.56,
        [...arcOf([-0.5, 0.64], [0.77, 0.77], 25, 160), ...arcOf([-0.5, 0.64], [0.7, 0.7], 160, 25)],
        0.42,
        { name: 'mudguard' },
      ),
    ),
  ),
  coat: [GREEN],
  sockets: { seat: { at: [0, 1.2, -0.5], bone: 'body', width: 0.8 } },
} satisfies Thing;
