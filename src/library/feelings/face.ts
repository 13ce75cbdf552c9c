import type { Vec3 } from '../../screenplay/screenplay.ts';
import { isNamed, isOn, largest, regionOf, skullOf, trunkOf, type Skull } from '../anatomy/body.ts';
import type { Part, Thing } from '../model.ts';
import { add, cross, unit } from '../modelling/placement.ts';
import { canvasAt, type Canvas, type Spot } from './canvas.ts';

/** A face, found on any body: what it has at rest, and where to draw others in their place. */
export interface Face {
  skull: Skull;
  /** Left out for a flat picture of something alive, whose face cannot be redrawn. */
  canvases?: {
    /** Round the left eye, in eye widths. `brow` also draws over a fringe. */
    eye: Canvas;
    brow: Canvas;
    /** Left out for a beak or a jaw, which opens instead. */
    mouth?: Canvas;
  };
  isOneEyed: boolean;
  resting: Record<'eyes' | 'lids' | 'brows' | 'mouth', Part[]>;
}

const AHEAD: Vec3 = [0, 0, 1];
const UP: Vec3 = [0, 1, 0];
/** In head sizes. */
const LEAST_EYE = 0.2;
const MOUTH = 0.4;
/** A pair of fangs or buck teeth is part of who it is; a full set belongs to the smile. */
const MOST_TEETH_KEPT = 2;

const isFlesh = isNamed(
  '',
  'body',
  'belly',
  'face',
  'eye',
  'snout',
  'skull',
  'mask',
  'helmet',
  'visor',
  'hood',
);

function restingOf({ parts, bones = {} }: Thing): Face['resting'] {
  const teeth = parts.filter(isNamed('tooth'));
  const mouth = parts.filter((part) => isOn('mouth')(part) || isNamed('mouth', 'tongue', 'dummy')(part));
  return {
    eyes: parts.filter(bones.eyeL ? isOn('eyeL', 'eyeR') : isNamed('eye')),
    lids: parts.filter(isNamed('eyelid')),
    brows: parts.filter(isNamed('brow')),
    mouth: bones.jaw ? [] : [...mouth, ...(teeth.length > MOST_TEETH_KEPT ? teeth : [])],
  };
}

function eyeSpot(eyes: Part[], { at, size }: Skull): Spot {
  const onTheLeft = eyes.filter(({ placement }) => placement[3][0] >= -1e-3);
  if (onTheLeft.length === 0) {
    const out = unit([0.4, 0, 1]);
    return { at: add(add(at, out, size), UP, size * 0.1), out, up: UP, unit: size * 0.22, headSize: size };
  }
  const eye = largest(onTheLeft);
  const [wide, , ahead, middle] = eye.placement;
  const isBall = eye.shape.kind === 'ball';
  const out = unit(isBall ? ahead : add(middle, at, -1));
  const side = unit(cross(UP, out));
  const width = Math.max(isBall ? Math.hypot(...wide) : 0, size * LEAST_EYE);
  return { at: middle, out, up: cross(out, side), unit: width, headSize: size };
}

function mouthSpot(mouth: Part[], eye: Spot, { at, size }: Skull): Spot {
  const lips = mouth.filter((part) => !isNamed('tongue', 'tooth', 'dummy')(part));
  const spot = { out: AHEAD, up: UP, unit: size * MOUTH, headSize: size };
  if (lips.length === 0) return { ...spot, at: [at[0], eye.at[1] - size * 0.55, at[2] + size] };
  const { at: middle, radii } = regionOf(lips);
  const width = Math.min(size * 0.6, Math.max(spot.unit, radii[0] * 0.8));
  return { ...spot, unit: width, at: [at[0], middle[1] + size * 0.03, middle[2] + radii[2]] };
}

export function faceOf(thing: Thing): Face {
  const skull = skullOf(thing);
  const resting = restingOf(thing);
  const eye = eyeSpot(resting.eyes, skull);
  const face = { skull, resting, isOneEyed: Math.abs(eye.at[0] - skull.at[0]) < skull.size * 0.05 };
  const hasDrawnFace = thing.flat && !thing.bones?.eyeL && /^(person|animal|creature)$/.test(thing.category);
  if (hasDrawnFace) return face;

  const onHead = thing.parts.filter(isOn(skull.bone)).filter((part) => !resting.eyes.includes(part));
  const flesh = thing.bones?.head ? onHead.filter(isFlesh) : trunkOf(thing).parts;
  // A horse's nose is the whole end of its face, and a person's is too small to matter.
  const snout = onHead
    .filter(isNamed('nose', 'beard'))
    .filter((part) => regionOf([part]).radii[0] > skull.size * 0.4);
  const canvases = {
    eye: canvasAt(flesh, eye),
    brow: canvasAt([...flesh, ...onHead.filter(isNamed('hair'))], eye),
    mouth: thing.bones?.jaw
      ? undefined
      : canvasAt([...flesh, ...snout], mouthSpot(resting.mouth, eye, skull)),
  };
  return { ...face, canvases };
}
