import type { Part } from '../../model.ts';
import { ball, group, mirrored, repeat, tube } from '../../modelling/index.ts';
import { eyes, fangs } from '../../plans/face.ts';
import { fin, leaf, SKULL, solid, stroke, type Form } from '../../plans/form.ts';
import { GOLD, INK } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';
import { jointed } from '../../plans/rig.ts';
import { ribbedWing, wingPair } from '../../plans/wings.ts';

const SCALES = '#22c59a';
const DEEP = '#129a94';
const BELLY = '#ffe3a1';
const SPINE = '#ff5c9d';
const body: Form = { at: [0, 0.82, 0], radii: [0.46, 0.48, 0.78] };
const muzzle: Form = { at: [0, -0.26, 0.95], radii: [0.68, 0.44, 0.92] };

const spine = (y: number, z: number, size: number, lean: number, bone?: string): Part =>
  leaf(SPINE, [0, y, z], [size * 0.2, size, size * 0.42], {
    turn: [lean, 0, 0],
    bone: bone ?? 'body',
    name: 'spine',
    glow: 0.25,
  });

const face = [
  solid(SCALES, SKULL),
  solid(SCALES, muzzle),
  ball(BELLY, [0, -0.56, 0.2], [0.6, 0.3, 0.5], { bone: 'jaw' }),
  ball(BELLY, [0, -0.66, 0.85], [0.56, 0.24, 0.84], { bone: 'jaw', turn: [6, 0, 0] }),
  ball('#c2274f', [0, -0.53, 0.95], [0.44, 0.14, 0.66], { bone: 'jaw', turn: [6, 0, 0] }),
  fangs(muzzle, -24, 0.24, 30, 62),
  eyes({ where: [37, 16], size: 0.22, rim: '#ffd93d' }),
  mirrored(
    ball(SCALES, [0.27, 0.04, 1.48], [0.19, 0.16, 0.22]),
    ball(INK, [0.29, 0.08, 1.62], [0.085, 0.07, 0.08]),
    stroke(DEEP, SKULL, [20, 33, 0.07], [38, 39, 0.11], [58, 33, 0.06]),
    tube(
      [GOLD, '#fff6dc'],
      [
        [0.48, 0.65, -0.15, 0.24],
        [0.66, 1.15, -0.5, 0.17],
        [0.7, 1.45, -1, 0.1],
        [0.66, 1.85, -1.3, 0.02],
      ],
      { name: 'horn', gloss: 0.6 },
    ),
    leaf(SPINE, [0.9, 0.1, -0.25], [0.1, 0.85, 0.27], { turn: [-58, -32, 0], bone: 'earL' }),
    leaf(SPINE, [0.88, -0.2, -0.2], [0.08, 0.62, 0.2], { turn: [-98, -32, 0], bone: 'earL' }),
  ),
  spine(0.85, 0.05, 0.55, -20, 'head'),
  spine(0.65, -0.6, 0.55, -55, 'head'),
];

export default quadruped({
  category: 'creature',
  synonyms: ['wyvern', 'drake'],
  metres: 6,
  habitat: 'space',
  natural: 'fly',
  bestYaw: 42,
  fur: SCALES,
  coat: [SCALES, DEEP],
  body,
  hide: [solid([DEEP, SCALES], body), ball(BELLY, [0, 0.7, 0.12], [0.37, 0.4, 0.66], { name: 'belly' })],
  head: { at: [0, 1.86, 0.98], size: 0.44, parts: face },
  snout: 1.7,
  legs: { radius: 0.135, paw: DEEP },
  extras: [
    group(
      { bone: 'neck' },
      tube(SCALES, [
        [0, 0.9, 0.42, 0.37],
        [0, 1.3, 0.72, 0.27],
        [0, 1.75, 0.82, 0.24],
      ]),
      repeat(4, (index) =>
        ball(
          BELLY,
          [0, 0.88 + index * 0.18, [0.64, 0.76, 0.83, 0.87][index]!],
          [0.27 - index * 0.03, 0.16, 0.2],
          { turn: [25, 0, 0] },
        ),
      ),
      spine(1.5, 0.56, 0.25, -65, 'neck'),
    ),
    spine(1.24, -0.2, 0.3, -25),
    spine(1.12, -0.55, 0.3, -40),
    jointed(SCALES, [
      [0, 0.8, -0.5, 0.33],
      [0, 0.66, -1.05, 0.23],
      [0, 0.62, -1.5, 0.16],
      [0, 0.8, -1.9, 0.1],
      [0, 1.12, -2.1, 0.05],
    ]),
    spine(0.88, -0.98, 0.26, -35, 'tail'),
    spine(0.76, -1.36, 0.21, -15, 'tail'),
    fin(
      SPINE,
      [0, 1.1, -2.09],
      [
        [0, 0],
        [0.3, -0.02],
        [0.08, 0.26],
        [-0.2, 0.56],
        [-0.24, 0.16],
        [-0.24, -0.2],
      ],
      0.07,
      { bone: 'tailTip', name: 'tail', glow: 0.3 },
    ),
    wingPair(ribbedWing(DEEP, ['#ffb14a', '#ff4f9a'], 0.3), [0.26, 1.18, 0.15], 1.65, [48, 14, 24]),
  ],
});
