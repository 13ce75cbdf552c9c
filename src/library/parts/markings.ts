import type { Hex, Vec3 } from '../../screenplay/screenplay.ts';
import { hasLongNeck, isOn } from '../anatomy/body.ts';
import { girthAlong, type Girth } from '../anatomy/girth.ts';
import { grown, grownOnHead } from '../anatomy/surgery.ts';
import { across, sheet } from '../anatomy/wrap.ts';
import type { Part, Thing, TubePoint, Vec2 } from '../model.ts';
import { group, mirrored, tube, type Parts } from '../modelling/index.ts';
import { add, cross, unit } from '../modelling/placement.ts';
import { SKULL, spots as patches, stroke } from '../plans/form.ts';
import { blend, CHARCOAL, WHITE } from '../plans/palette.ts';
import { fleshOf, tailorFor } from '../wardrobe/tailor.ts';
import { frameOf, type Graft } from './graft.ts';

/** A stretch of skin to be marked: a trunk or a neck. */
interface Hide {
  girth: Girth;
  /** How far a mark stands off it. */
  lift: number;
  /** How many marks fit round it, for each that fits round a trunk. */
  room: number;
}

/** In trunk radii. */
const LIFT = 0.03;

/** A round mark. Its size is in degrees round the hide and in shares of its length. */
function markOn(
  { girth, lift }: Hide,
  paint: Hex,
  [degrees, height]: Vec2,
  [wide, long]: Vec2,
  ply = 1,
  ruffle = 1,
): Part {
  const rows = [-1, -0.7, 0, 0.7, 1].map((along) => {
    const width = wide * Math.sqrt(1.1 - along ** 2);
    // Its hind end stands up a little, so that marks which overlap lie like tiles.
    const rise = lift * (ply + (1 - along) * ruffle);
    return [-1, 0, 1].map((side): Vec3 => girth.pointAt(degrees + side * width, height + along * long, rise));
  });
  return sheet(paint, rows);
}

/** Places round a hide in staggered rings. */
const staggered = (rings: number, inRing: number): Vec2[] =>
  across([0.12, 0.88], rings - 1).flatMap((height, ring) =>
    Array.from({ length: inRing }, (_, index): Vec2 => [((index + (ring % 2) / 2) * 360) / inRing, height]),
  );

function neckOf(thing: Thing, lift: number): Hide | undefined {
  const neck = fleshOf(thing, 'neck');
  if (!neck) return undefined;
  const [withers, nape] = [thing.bones!.neck!.pivot, thing.bones!.head!.pivot];
  // The top of a long neck is left as it is, since its owner is known by it.
  const length = add([0, 0, 0], add(nape, withers, -1), hasLongNeck(thing) ? 0.55 : 1);
  const reach = Math.hypot(...length) / 2;
  const up = unit(length);
  const axis = { origin: add(withers, length, 0.5), up, out: cross([1, 0, 0], up) };
  return { girth: girthAlong([neck], axis, reach, reach + lift / LIFT), lift, room: 0.6 };
}

function marked(
  thing: Thing,
  name: string,
  mark: (hide: Hide) => Parts,
  onLegs: Parts,
  onHead: Parts,
): Thing {
  const { girth, size, bone } = frameOf(thing);
  const neck = neckOf(thing, size * LIFT);
  const onNeck = neck ? group({ bone: 'neck' }, mark(neck)) : [];
  const body = grown(
    thing,
    group({ name, bone }, mark({ girth, lift: size * LIFT, room: 1 }), onNeck, onLegs),
  );
  return thing.parts.some(isOn('head')) && !thing.looks ? grownOnHead(body, group({ name }, onHead)) : body;
}

function legBands(thing: Thing, paint: Hex): Parts {
  const cut = tailorFor(thing, 0);
  return cut.shins.map((shin) => [0.1, 0.45].map((from) => cut.cuff(paint, shin, [from, from + 0.16], 0.94)));
}

const stripes: Graft = (thing, color = CHARCOAL) => {
  const bands = ({ girth, lift, room }: Hide): Parts =>
    across([0.12, 0.84], Math.round(5 * room)).map((height) => {
      const waver = (step: number): number => Math.sin((step * Math.PI) / 2.5) * 0.014;
      const ring = (edge: number): Vec3[] =>
        across([-180, 180], 20).map((degrees, step) =>
          girth.pointAt(degrees, height + edge + waver(step), lift),
        );
      return sheet(color, [ring(0), ring(0.065 / room)]);
    });
  const onFace = mirrored(
    [8, -14].map((up) => stroke(color, SKULL, [58, up, 0.03], [80, up + 4, 0.08], [115, up + 4, 0.06])),
    stroke(color, SKULL, [0, 48, 0.08], [26, 50, 0.03]),
  );
  return marked(thing, 'stripe', bands, legBands(thing, color), onFace);
};

const spots: Graft = (thing, color = '#3a2a28') => {
  const dots = (hide: Hide): Parts =>
    staggered(5, Math.round(7 * hide.room)).map((where, index) =>
      markOn(hide, color, where, index % 3 ? [12 / hide.room, 0.055] : [15 / hide.room, 0.07], 0.4),
    );
  return marked(
    thing,
    'spot',
    dots,
    [],
    mirrored(patches(color, SKULL, [22, 50, 0.17], [72, 12, 0.19], [110, 35, 0.2])),
  );
};

const scales: Graft = (thing, color = '#22b8c9') => {
  const tiles = (hide: Hide): Parts => {
    const inRing = Math.round(9 * hide.room);
    const wide = 190 / inRing;
    return staggered(7, inRing).map(([degrees, height]) =>
      group(
        { gloss: 0.9 },
        markOn(hide, blend(color, CHARCOAL, 0.55), [degrees, height], [wide, 0.105]),
        markOn(hide, blend(color, WHITE, 0.15), [degrees, height + 0.008], [wide * 0.8, 0.085], 1.6),
      ),
    );
  };
  return marked(thing, 'scale', tiles, legBands(thing, color), []);
};

/** Flat plumes with pale shafts, which overlap toward the rump. Each ring has the next of the colours. */
export function feathered(thing: Thing, colors: readonly Hex[]): Thing {
  const plumes = (hide: Hide): Parts => {
    const inRing = Math.round(10 * hide.room);
    return staggered(5, inRing).map(([degrees, height], index) => {
      const ring = Math.floor(index / inRing);
      const paint = blend(colors[(5 - ring) % colors.length]!, index % 2 ? WHITE : CHARCOAL, 0.18);
      const shaft = [0.1, -0.1].map((along, end): TubePoint => [
        ...hide.girth.pointAt(degrees, height + along, hide.lift * (3 + end * 4)),
        hide.lift * 0.6,
      ]);
      return [
        markOn(hide, paint, [degrees, height], [160 / inRing, 0.12], 2, 2.4),
        tube(blend(paint, WHITE, 0.7), shaft),
      ];
    });
  };
  return marked(thing, 'feather', plumes, [], []);
}

const feathers: Graft = (thing, color = '#3f8fe8') => feathered(thing, [color]);

export const MARKINGS = { stripes, spots, scales, feathers } satisfies Record<string, Graft>;
