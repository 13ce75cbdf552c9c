import type { Vec3 } from '../../screenplay/screenplay.ts';
import { alwaysMoving, grown } from '../anatomy/surgery.ts';
import { across } from '../anatomy/wrap.ts';
import type { Part } from '../model.ts';
import { around, ball, cone, group, mirrored, ring, swing, tube, type Parts } from '../modelling/index.ts';
import { add, compose, cross, unit } from '../modelling/placement.ts';
import { paired } from '../motions/gestures.ts';
import { dorsalFin } from '../plans/fish.ts';
import { leaf, spots, type Form } from '../plans/form.ts';
import { blend, CHARCOAL, CREAM, WHITE } from '../plans/palette.ts';
import { frameOf, IVORY, type Frame, type Graft } from './graft.ts';

/** Sets parts on the back, with their y out of the skin and their z toward the head, in trunk radii. */
export function onBack(
  { backAt, girth, size, isLevel, bone }: Frame,
  height: number,
  degrees: number,
  ...items: Parts[]
): Part[] {
  const at = backAt(height, degrees);
  const out = unit(
    add(
      add(at, girth.centreAt(0.5 + (height - 0.5) * 0.7), -1),
      isLevel ? [0, 1, 0] : [0, 0, -1],
      size * 0.01,
    ),
  );
  const side = unit(cross(out, isLevel ? [0, 0, 1] : [0, 1, 0]));
  return group({ scale: size, bone }, items).map((part) => ({
    ...part,
    placement: compose([side, out, cross(side, out), at], part.placement),
  }));
}

/** A left part and its twin, either side of the trunk's middle. */
export const bothSidesOf = ({ at, size }: Frame, [x, y, z]: Vec3, ...left: Parts[]): Part[] =>
  group({ at: [at[0], 0, 0] }, mirrored(group({ at: [Math.abs(x - at[0]), y, z], scale: size }, left)));

export const flankAt = ({ girth }: Frame, height: number): Vec3 => girth.pointAt(90, height);

/** What a shell covers, in the terms of `onBack`. */
export function domeOf(frame: Frame): Form {
  const [wide, tall, long] = frame.radii.map((radius) => radius / frame.size) as [number, number, number];
  const [deep, length] = frame.isLevel ? [tall, long] : [long, tall];
  return { at: [0, -deep * 0.45, 0], radii: [wide * 1.4, deep * 1.35, Math.min(length * 1.1, wide * 2.1)] };
}

const shell: Graft = (thing, color = '#5b6b2a') => {
  const frame = frameOf(thing);
  const dome = domeOf(frame);
  const plates = across([0, 300], 5).map((angle): Vec3 => [angle + 30, 30, 0.38]);
  const parts = [
    ball(color, dome.at, dome.radii, { gloss: 0.6 }),
    spots(blend(color, '#e8d060', 0.55), dome, [0, 90, 0.36], ...plates),
    ring(blend(color, CREAM, 0.65), dome.at, 1, 0.1, { scale: [dome.radii[0], 1, dome.radii[2]] }),
  ];
  return grown(thing, onBack(frame, 0.5, 0, group({ name: 'shell' }, parts)));
};

const spikes: Graft = (thing, color = IVORY) => {
  const frame = frameOf(thing);
  const spike = (length: number): Part => cone(color, [0, -0.1, 0], 0.22, length, { name: 'spike' });
  const rows = [-48, 0, 48].map((degrees) =>
    across(degrees ? [0.22, 0.68] : [0.12, 0.78], degrees ? 2 : 3).map((height) =>
      onBack(frame, height, degrees, spike(degrees ? 0.85 : 1.05)),
    ),
  );
  return grown(thing, rows);
};

const quills: Graft = (thing, color = '#5b3d2a') => {
  const frame = frameOf(thing);
  const quill = cone([color, IVORY], [0, -0.1, 0], 0.07, 1.5, { turn: [-32, 0, 0], sides: 4, name: 'spike' });
  const rows = across([-80, 80], 6).map((degrees, row) =>
    across([0.08, 0.7], 5).map((height) => onBack(frame, height + (row % 2) * 0.06, degrees, quill)),
  );
  return grown(thing, rows);
};

const wool: Graft = (thing, color = WHITE) => {
  const frame = frameOf(thing);
  const curl = ball(color, [0, -0.05, 0], 0.4, { gloss: 0, name: 'wool' });
  const rings = across([0.12, 0.7], 3).map((height, ring) =>
    across([0, 315], 7).map((degrees) => onBack(frame, height, degrees + (ring % 2) * 22, curl)),
  );
  return grown(thing, rings);
};

/** Two, on a back that has room for them: one alone is only a lump. */
const hump: Graft = (thing, color = '#d9a45f') => {
  const frame = frameOf(thing);
  const mound = tube(
    [color, blend(color, CHARCOAL, 0.35)],
    [
      [0, -0.2, 0, 0.62],
      [0, 0.5, 0, 0.5],
      [0, 1, 0, 0.3],
    ],
    { name: 'hump' },
  );
  return grown(
    thing,
    (frame.isLevel ? [0.2, 0.56] : [0.55]).map((height) => onBack(frame, height, 0, mound)),
  );
};

const fins: Graft = (thing, color = '#66809f') => {
  const frame = frameOf(thing);
  const flipper = leaf(color, [-0.1, 0, 0], [0.48, 1.7, 0.1], {
    turn: [30, 35, -128],
    name: 'fin',
    bone: frame.bone,
  });
  return grown(thing, [
    onBack(frame, 0.45, 0, dorsalFin(color, [0, 0, 0], 1.7)),
    bothSidesOf(frame, flankAt(frame, 0.55), flipper),
  ]);
};

const tentacles: Graft = (thing, color = '#b565e0') => {
  const { at, radii, size, bone } = frameOf(thing);
  const arm = (index: number): Parts =>
    group(
      { bone: index % 2 ? 'tentacles' : 'otherTentacles', turn: [0, 22, 0] },
      tube(color, [
        [0, 0, 0.5, 0.32],
        [0, -0.4, 1.25, 0.27],
        [0, -0.6, 1.9, 0.2],
        [0, -0.2, 2.35, 0.13],
        [0, 0.2, 2.15, 0.05],
      ]),
      [
        [-0.02, 1.05],
        [-0.25, 1.45],
        [-0.42, 1.85],
      ].map(([y, z]) => ball(blend(color, WHITE, 0.75), [0, y!, z!], 0.12)),
    );
  const ringOfArms = group(
    { at: add(at, [0, -radii[1] * 0.4, 0]), scale: size, name: 'tentacle' },
    around(8, arm),
  );
  const sway = [
    swing('tentacles', 'yaw', 8, { rate: 2 }),
    swing('otherTentacles', 'yaw', 8, { rate: 2, delay: 0.4 }),
  ];
  return alwaysMoving(grown(thing, ringOfArms, { tentacles: bone, otherTentacles: bone }), ...sway);
};

/** A further pair, for a body that has arms or front legs already. */
const arms: Graft = (thing, color) => {
  const frame = frameOf(thing);
  const paint = color ?? frame.hide;
  const arm = group(
    { bone: 'spareArmL', name: 'arm' },
    tube(paint, [
      [-0.1, 0, 0, 0.28],
      [0.7, -0.25, 0.1, 0.26],
      [1.25, 0.4, 0.3, 0.2],
    ]),
    ball(paint, [1.32, 0.6, 0.35], 0.3),
    [-0.2, 0, 0.2].map((x) => ball(paint, [1.32 + x, 0.92, 0.38], [0.1, 0.2, 0.1])),
  );
  const pair = bothSidesOf(frame, flankAt(frame, frame.isLevel ? 0.75 : 0.45), arm);
  return alwaysMoving(
    grown(thing, pair, { spareArmL: frame.bone }),
    ...paired(swing('spareArmL', 'roll', 12, { rate: 2 })),
  );
};

export const TRUNK_PARTS = { shell, spikes, quills, wool, hump, fins, tentacles, arms } satisfies Record<
  string,
  Graft
>;
