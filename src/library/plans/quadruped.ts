import type { Hex, Vec3 } from '../../screenplay/screenplay.ts';
import type { Paint, Part, Thing, TubePoint } from '../model.ts';
import { ball, cylinder, group, mirrored, tube, type Parts } from '../modelling/index.ts';
import { add, RADIANS_PER_DEGREE } from '../modelling/placement.ts';
import { restingMotions } from '../motions/quadruped-rest.ts';
import { solid, type Form } from './form.ts';
import { headSockets, placeHead, rig, trunkSockets, tucked, type Head, type Traits } from './rig.ts';

export interface Quadruped extends Traits {
  fur: Hex;
  body: Form;
  /** Takes the place of the plain body: stripes, wool, a shell. */
  hide?: Parts;
  head: Head;
  /** How far the mouth is in front of the head's middle, in head sizes. */
  snout?: number;
  /** Its thickness; left out, the head sits right on the shoulders. */
  neck?: number;
  legs: Legs;
  /** Tail, markings, wings. */
  extras: Parts;
}

interface Legs {
  radius: number;
  upper?: Hex;
  lower?: Paint;
  paw?: Hex;
  hoof?: Hex;
  /** Rings round the legs, in this colour. */
  stripes?: Hex;
  /** How far the feet stand out from the hips. */
  splay?: number;
}

function leg([x, y, z]: Vec3, fur: Hex, legs: Legs, hind: boolean): Part[] {
  const { radius, upper = fur, lower = upper, paw = lower, hoof, stripes, splay = 0 } = legs;
  const [top, bottom] = hind ? ['legL', 'shinL'] : ['armL', 'forearmL'];
  const out = x + splay;
  const knee: TubePoint = [out, y * 0.48, z - (hind ? radius * 0.3 : 0), radius];
  const foot = hoof
    ? cylinder(hoof, [out, radius * 0.6, z], [radius * 1.22, radius * 1.02], radius * 1.2, { name: 'hoof' })
    : ball(paw, [out, radius * 0.72, z + radius * 0.32], [radius * 1.16, radius * 0.72, radius * 1.42], {
        name: 'foot',
      });
  const bands = stripes
    ? [0.28, 0.44].map((share) =>
        cylinder(stripes, [out, y * share, z + (knee[2] - z) * share * 1.8], radius * 1.07, y * 0.07),
      )
    : [];
  return [
    tube(
      upper,
      [
        [x * 0.8, y, z, radius * (hind ? 1.9 : 1.6)],
        [out * 0.97, y * 0.68, z, radius * (hind ? 1.3 : 1.16)],
        knee,
      ],
      { bone: top, name: 'leg' },
    ),
    ...group(
      { bone: bottom, name: 'leg' },
      tube(lower, [
        [out, knee[1], knee[2], tucked(radius, upper, lower)],
        [out, radius, z, radius * 0.94],
      ]),
      foot,
      bands,
    ),
  ];
}

const degreesOf = (radians: number): number => Math.round(radians / RADIANS_PER_DEGREE);

/** How far a neck from `withers` to `nape` must tip forward to bring the nape down to `height`. */
function bendTo(height: number, withers: Vec3, nape: Vec3): number {
  const [, rise, run] = add(nape, withers, -1);
  const lowered = Math.acos(Math.max(-0.2, Math.min(1, (height - withers[1]) / Math.hypot(rise, run))));
  return Math.max(0, degreesOf(lowered - Math.atan2(run, rise)));
}

/** Anything that walks on four legs. Its body turns about the hips, so that it can rear and sit. */
export function quadruped({
  fur,
  body,
  hide,
  head,
  snout = 1.2,
  neck,
  legs,
  extras,
  ...traits
}: Quadruped): Thing {
  const [wide, tall, long] = body.radii;
  const hip = add(body.at, [wide * 0.56, -tall * 0.22, -long * 0.52]);
  const shoulder = add(hip, [0, 0, long * 1.04]);
  const withers = add(body.at, [0, tall * 0.15, long * 0.58]);
  const nape = add(head.at, [0, -0.35, -0.3], head.size);
  const onHead = headSockets(head, snout);
  return {
    category: 'animal',
    plan: 'quadruped',
    coat: [fur],
    bestYaw: 52,
    legLength: hip[1],
    motions: restingMotions({
      sit: Math.max(22, degreesOf(Math.asin(Math.min(0.8, (hip[1] - tall * 0.78) / long)))),
      graze: bendTo(head.size, withers, nape),
      doze: Math.min(50, bendTo(body.at[1] - tall + head.size * 0.7, withers, nape)),
    }),
    ...rig(
      [
        hide ?? solid(fur, body),
        neck
          ? tube(
              fur,
              [
                [...withers, neck * 1.35],
                [...nape, neck],
              ],
              { bone: 'neck' },
            )
          : [],
        placeHead(head),
        mirrored(leg(shoulder, fur, legs, false), leg(hip, fur, legs, true)),
        extras,
      ],
      { body: [0, hip[1], hip[2]], neck: withers, head: nape },
    ),
    ...traits,
    sockets: { ...onHead, ...trunkSockets(body), hand: onHead.mouth, ...traits.sockets },
  };
}
