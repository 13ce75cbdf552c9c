import type { Thing } from '../../model.ts';
import { parts, ring } from '../../modelling/index.ts';
import { COCOA, GLOSSY, GOLD } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['leather belt', 'tool belt', 'sash', 'harness'],
  category: 'clothing',
  plan: 'prop',
  metres: 0.4,
  habitat: 'bedroom',
  coat: [COCOA],
  parts: parts(
    ring(COCOA, [0, 0.15, 0], 1, 0.06, { scale: [1, 2.8, 0.85] }),
    tile(GOLD, [0, 0.15, 0.86], [0.5, 0.42, 0.06], GLOSSY),
    tile(COCOA, [0, 0.15, 0.88], [0.3, 0.22, 0.06]),
  ),
  bestYaw: 10,
  wornOn: 'body',
  sockets: { grip: { at: [0, 0.5, 0], width: 2.3 } },
} satisfies Thing;
