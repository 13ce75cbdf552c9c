import type { Part, Thing } from '../../model.ts';
import { ball, mirrored, parts, repeat, rod } from '../../modelling/index.ts';
import { hull } from '../../plans/props/boats.ts';
import { GLOSSY, INK, NAVY, STEEL, WHITE } from '../../plans/props/palette.ts';
import { row, sideways, struts, tile } from '../../plans/props/solids.ts';

const TINTED = '#1f3558';

/** A raked cabin with a band of dark glass, under a roof that overhangs its stern. */
function storey(y: number, stern: number, bow: number, width: number): Part[] {
  const band = (from: number, to: number): [number, number][] => [
    [stern + from * 0.4, y + from],
    [bow - from * 1.7, y + from],
    [bow - to * 1.7, y + to],
    [stern + to * 0.4, y + to],
  ];
  return [
    sideways(WHITE, 0, band(0, 0.1), width, { name: 'cabin' }),
    sideways(TINTED, 0, band(0.1, 0.27), width - 0.02, { ...GLOSSY, name: 'window' }),
    tile(WHITE, [0, y + 0.3, (stern + bow) / 2 - 0.33], [width + 0.08, 0.07, bow - stern], { round: 0.03 }),
  ];
}

export default {
  synonyms: ['motor yacht', 'superyacht', 'cabin cruiser'],
  category: 'vehicle',
  plan: 'prop',
  metres: 30,
  habitat: 'ocean',
  natural: 'sail',
  bestYaw: 65,
  riderAction: 'idle',
  coat: [WHITE],
  parts: parts(
    hull(WHITE, WHITE, [1.1, 0.72, 3.9], NAVY),
    storey(0, -1.2, 1, 0.82),
    storey(0.33, -0.85, 0.42, 0.66),
    row(4, 0.4, (z) => tile(INK, [0, -0.15, z - 0.35], [1.15, 0.07, 0.26], { name: 'porthole' })),
    tile(WHITE, [0, 0.8, -0.68], [0.5, 0.3, 0.22], { taper: [0.8, 0.6], turn: [-25, 0, 0], name: 'mast' }),
    rod(STEEL, [0, 0.9, -0.72], [0, 1.3, -0.85], 0.015),
    mirrored(
      ball(WHITE, [0.15, 1, -0.74], 0.085, { name: 'radar' }),
      struts(
        STEEL,
        0.014,
        [
          [0.52, 0.03, 0.3],
          [0.45, 0.22, 0.8],
          [0.25, 0.24, 1.45],
          [0, 0.26, 1.95],
        ],
        { name: 'rail' },
      ),
      repeat(3, (post) => {
        const [x, z] = [0.45 - post * 0.21, 0.8 + post * 0.56];
        return rod(STEEL, [x, 0, z], [x, 0.23, z], 0.012);
      }),
    ),
  ),
  sockets: { seat: { at: [0, 0.05, 1.25], width: 0.5 }, top: { at: [0, 0.03, 1.25], width: 0.5 } },
} satisfies Thing;
