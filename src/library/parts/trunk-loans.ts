import type { Hex } from '../../screenplay/screenplay.ts';
import { isNamed, isOn, regionOf } from '../anatomy/body.ts';
import { alwaysMoving, grown, grownOnHead, movedWhole } from '../anatomy/surgery.ts';
import { across } from '../anatomy/wrap.ts';
import type { Part, Thing } from '../model.ts';
import { around, ball, cone, group, swing, tube, type Parts } from '../modelling/index.ts';
import { add, placementOf } from '../modelling/placement.ts';
import { alternate, leaf, sliced } from '../plans/form.ts';
import { blend, CREAM, INK, WHITE } from '../plans/palette.ts';
import { frameOf } from './graft.ts';
import { stiff } from './head.ts';
import { hasPart, lifted, mainColorOf, type Lending } from './lending.ts';
import { bothSidesOf, domeOf, flankAt, onBack, TRUNK_PARTS } from './trunk.ts';

const shell: Lending = (lender) => (thing, color) => {
  const own = lender.parts.filter(isNamed('shell'));
  const frame = frameOf(thing);
  const carrying = (height: number, parts: Parts): Thing =>
    grown(thing, onBack(frame, height, 0, group({ name: 'shell' }, parts)));
  // An armadillo's is in bands, and a turtle's in plates. Both are cut to fit, but a snail's is carried as it is.
  if (lender.bones?.ball && own.length > 0) {
    const paint = color ?? mainColorOf(own)!;
    return carrying(0.5, sliced(alternate(13, paint, blend(paint, INK, 0.45)), domeOf(frame), true));
  }
  if (lender.bones?.legL || own.length === 0) return TRUNK_PARTS.shell(thing, color);
  const marked = [...own, ...(lender.pattern ? lender.parts.filter(isOn('body')).filter(isNamed('')) : [])];
  const { at, radii } = regionOf(marked);
  return carrying(
    0.42,
    stiff(
      lifted(
        marked,
        add(at, [0, -radii[1] * 0.6, 0]),
        Math.max(...radii) / (frame.isLevel ? 1.35 : 1.9),
        color,
      ),
    ),
  );
};

/** Rows of one part over the back: `rows` of them, out to `spread` degrees either side of the spine. */
function bristling(thing: Thing, item: Parts, spread: number, rows: number, inRow: number): Thing {
  const frame = frameOf(thing);
  const angles = rows > 1 ? across([-spread, spread], rows - 1) : [0];
  return grown(
    thing,
    angles.map((degrees, row) =>
      across([0.1, 0.74], inRow - 1).map((height) =>
        onBack(frame, height + (row % 2) * 0.06, degrees, group({ name: 'spike' }, item)),
      ),
    ),
  );
}

export const spines: Lending = (lender) => (thing, color) => {
  const plate = mainColorOf(lender.parts.filter(isNamed('plate')));
  if (plate) return bristling(thing, leaf(color ?? plate, [0, -0.1, 0], [0.1, 1.3, 0.4]), 12, 2, 4);
  if (hasPart(lender, 'quill')) {
    const quill = cone([color ?? INK, WHITE], [0, -0.1, 0], 0.1, 1.9, { turn: [-25, 0, 0], sides: 4 });
    return crowned(bristling(TRUNK_PARTS.quills(thing, color), quill, 100, 6, 4), quill);
  }
  const paint = color ?? lender.coat?.[0] ?? frameOf(lender).hide;
  if (lender.pattern?.[0] !== 'spikes') return TRUNK_PARTS.spikes(thing, blend(paint, INK, 0.25));
  const prickle = cone([paint, CREAM], [0, -0.1, 0], 0.2, 1.05, { turn: [-15, 0, 0], sides: 5 });
  return crowned(bristling(thing, prickle, 95, 7, 5), prickle);
};

/** An upright back is small, and hidden from the front, so its spines go on up over the head. */
function crowned(thing: Thing, prickle: Part): Thing {
  const crown = [-15, -50, -85].map((pitch) =>
    across([-75, 75], 5).map((roll) =>
      group({ turn: [pitch, 0, roll] }, group({ at: [0, 0.9, 0] }, prickle)),
    ),
  );
  return frameOf(thing).isLevel ? thing : grownOnHead(thing, group({ name: 'spike' }, crown));
}

/** A fan of rays that grows up from the origin, flat across x. */
const rayedFin = (paint: Hex, length: number): Part[] =>
  across([-70, 10], 5).map((pitch, ray) =>
    leaf(blend(paint, WHITE, (ray % 2) * 0.45), [0, -0.1, 0], [0.06, length, 0.26], { turn: [pitch, 0, 0] }),
  );

const fins: Lending = (lender) => (thing, color) => {
  const paint = color ?? lender.pattern?.[1] ?? frameOf(lender).hide;
  if (lender.pattern?.[0] !== 'scales') return TRUNK_PARTS.fins(thing, paint);
  const frame = frameOf(thing);
  const side = group({ turn: [0, 0, -115], bone: frame.bone }, rayedFin(paint, 1.4));
  const all = [onBack(frame, 0.5, 0, rayedFin(paint, 1.6)), bothSidesOf(frame, flankAt(frame, 0.6), side)];
  return grown(thing, group({ name: 'fin' }, all));
};

/** A jellyfish's hang down, and bear the body up. */
const tentacles: Lending = (lender) => (thing, color) => {
  const paint = color ?? frameOf(lender).hide;
  if (!hasPart(lender, 'bell')) return TRUNK_PARTS.tentacles(thing, paint);
  const raised = movedWhole(thing, placementOf({ at: [0, frameOf(thing).size, 0] }));
  const { at, radii, size, bone } = frameOf(raised);
  const strand = (turn: number): Part =>
    tube(
      turn % 2 ? paint : '#a8e8ff',
      across([0, 1], 6).map((down, step) => [
        0,
        -down * 3,
        0.9 + down * 0.6 + (step % 2) * 0.25,
        0.13 - down * 0.07,
      ]),
      { glow: 0.5 },
    );
  const skirt = group(
    { at, scale: [radii[0], size, radii[2] * 0.8], name: 'tentacle', bone: 'tentacles' },
    around(12, strand),
  );
  return {
    ...alwaysMoving(grown(raised, skirt, { tentacles: bone }), swing('tentacles', 'yaw', 6)),
    natural: 'float',
  };
};

/** On the belly of what stands upright, and on the flanks of the rest, where it can be seen. */
const pouch: Lending = (lender) => (thing, color) => {
  const frame = frameOf(thing);
  const joey = lender.parts.filter(isNamed('joey'));
  const { at, radii } = regionOf(joey.length > 0 ? joey : [...lender.parts]);
  const pocket = group(
    { name: 'pouch', bone: frame.bone },
    ball(color ?? '#f0cf9e', [0, -0.25, 0], [0.68, 0.55, 0.42]),
    ball('#7a4a2b', [0, 0.12, 0.05], [0.56, 0.14, 0.34]),
    group({ at: [0, 0.55, 0.2] }, stiff(lifted(joey, at, radii[1] / 0.55))),
  );
  return grown(
    thing,
    frame.isLevel
      ? bothSidesOf(frame, frame.girth.pointAt(115, 0.5), group({ turn: [0, 75, 0] }, pocket))
      : group({ at: frame.girth.pointAt(0, 0.35), scale: frame.size }, pocket),
  );
};

export const TRUNK_LOANS = { shell, spines, fins, tentacles, pouch } satisfies Record<string, Lending>;
