import type { Paint, Part, Vec2 } from '../../model.ts';
import { ball, group, mirrored } from '../../modelling/index.ts';
import { solid, type Form } from '../../plans/form.ts';
import { bugFace, feelers, insect } from '../../plans/insect.ts';
import { WHITE } from '../../plans/palette.ts';

const DARK = '#3a2f5c';
const WING = '#3fa9ff';
const body: Form = { at: [0, 0.85, 0], radii: [0.12, 0.42, 0.12] };

const lobe = (paint: Paint, [x, y]: Vec2, [wide, tall]: Vec2, tilt: number): Part[] =>
  group(
    { at: [x, y, 0], turn: [0, 0, tilt] },
    ball(DARK, [0, 0, 0], [wide, tall, 0.025]),
    ball(paint, [-0.03, 0, 0], [wide * 0.86, tall * 0.84, 0.05], { glow: 0.3 }),
    ball('#ffe14d', [wide * 0.4, 0, 0], [tall * 0.3, tall * 0.3, 0.06]),
    ball(WHITE, [-wide * 0.1, tall * 0.25, 0], [tall * 0.14, tall * 0.14, 0.062]),
  );

export default insect({
  metres: 0.15,
  natural: 'fly',
  bestYaw: 12,
  coat: [WING, '#b56bff'],
  body,
  head: { at: [0, 1.38, 0.04], size: 0.19, parts: [bugFace('#6b5aa3'), feelers(DARK)] },
  parts: [
    solid(DARK, body),
    mirrored(
      group(
        { at: [0.04, 0.95, -0.05], bone: 'vaneL', name: 'wing' },
        ball(DARK, [0, 0, 0], 0.05),
        lobe(['#b56bff', WING], [0.56, 0.34], [0.62, 0.42], 36),
        lobe([WING, '#b56bff'], [0.4, -0.36], [0.46, 0.32], -46),
      ),
    ),
  ],
});
