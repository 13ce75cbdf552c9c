import type { Thing } from '../../model.ts';
import { around, ball, box, mirrored, parts, rod } from '../../modelling/index.ts';
import { INK, NAVY, SLATE, STEEL } from '../../plans/props/palette.ts';
import { struts } from '../../plans/props/solids.ts';

export default {
  synonyms: ['swivel chair', 'desk chair', 'computer chair'],
  category: 'furniture',
  plan: 'prop',
  metres: 1.1,
  habitat: 'office',
  riderAction: 'sit',
  coat: [NAVY],
  parts: parts(
    around(5, () => [
      rod(SLATE, [0, 0.25, 0], [0, 0.18, 0.6], 0.05),
      ball(INK, [0, 0.1, 0.6], 0.1, { name: 'caster' }),
    ]),
    rod(STEEL, [0, 0.25, 0], [0, 0.7, 0], 0.07),
    box(NAVY, [0, 0.78, 0], [1.1, 0.22, 1.05], { round: 0.1 }),
    box(NAVY, [0, 1.5, -0.52], [1, 1.05, 0.2], { round: 0.1, turn: [-8, 0, 0], name: 'back' }),
    mirrored(
      struts(INK, 0.05, [
        [0.56, 0.78, 0.2],
        [0.62, 1.15, 0.2],
        [0.56, 1.15, -0.45],
      ]),
    ),
  ),
  sockets: { seat: { at: [0, 0.89, 0], width: 1.1 }, top: { at: [0, 0.89, 0], width: 1 } },
} satisfies Thing;
