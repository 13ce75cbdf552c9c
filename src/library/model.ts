import type { Action, Hex, MotionName, State, Vec3 } from '../screenplay/screenplay.ts';
import type { Look } from '../screenplay/variant.ts';

export type Vec2 = readonly [x: number, y: number];
export type Range = readonly [low: number, high: number];
export type TubePoint = readonly [x: number, y: number, z: number, radius: number];

/** A flat colour, or a blend from the part's bottom to its top. */
export type Paint = Hex | readonly [bottom: Hex, top: Hex];

export type Shape =
  /** `round` is the radius of its edges; `taper` scales its top face. */
  | { kind: 'box'; size: Vec3; round: number; taper: Vec2 }
  /** A unit sphere. `rough` dents it into a rock or a bush. */
  | { kind: 'ball'; rough: number }
  /** [radius, y] points from bottom to top, turned about y through `arc` degrees centred on +z. */
  | { kind: 'lathe'; profile: readonly Vec2[]; arc: number; sides?: number }
  /** A round-ended curve through the points. */
  | { kind: 'tube'; points: readonly TubePoint[] }
  /** A skin through rows of points. Seen from outside, rows go upward and each runs to the right. */
  | { kind: 'sheet'; rows: readonly (readonly Vec3[])[] }
  /** An outline in xy, `depth` thick along z. With no depth it is only its front face. */
  | {
      kind: 'slab';
      outline: readonly Vec2[];
      holes: readonly (readonly Vec2[])[];
      depth: number;
      bevel: number;
    };

/** An affine transform: where the x, y and z axes and the origin go. */
export type Placement = readonly [x: Vec3, y: Vec3, z: Vec3, origin: Vec3];

/** What can be drawn on a surface, pixel by pixel: see `materials/patterns.ts`. */
export type Pattern =
  | 'wood'
  | 'bamboo'
  | 'polish'
  | 'rivets'
  | 'glass'
  | 'ice'
  | 'stone'
  | 'marble'
  | 'brick'
  | 'plastic'
  | 'rubber'
  | 'china'
  | 'paper'
  | 'cardboard'
  | 'cloth'
  | 'satin'
  | 'knit'
  | 'leather'
  | 'fur'
  | 'straw'
  | 'grit'
  | 'chocolate'
  | 'lava'
  | 'rust'
  | 'moss'
  | 'mud'
  | 'soot'
  | 'rot'
  | 'cracks'
  | 'frost'
  | 'mist'
  | 'drops'
  | 'stripes'
  | 'spots'
  | 'patches'
  | 'scales'
  | 'feathers';

export interface Surface {
  /** The bone that carries the part; `root` if left out. */
  bone?: string;
  /** What a click on it is called; its bone's name if left out. */
  name?: string;
  /** Light of its own: 1 is a lamp, 2 is neon. */
  glow?: number;
  /** The radius of a soft light around it, in the model's units. */
  halo?: number;
  /** From 0 (clay) to 1 (polished). */
  gloss?: number;
  opacity?: number;
  /** Flat-shaded, for rocks, crystals and foliage. */
  faceted?: boolean;
  /** A pattern, the size of its marks in the model's units, and the axis that it runs along. */
  grain?: { pattern: Pattern; size: number; along: number };
}

export interface Part extends Surface {
  shape: Shape;
  placement: Placement;
  paint: Paint;
}

export interface Bone {
  /** The joint, in the model's units at rest. */
  pivot: Vec3;
  /** An earlier bone; `root` if left out. */
  parent?: string;
}

/**
 * Turns are degrees about the bone's pivot: `pitch` tips its top forward, `yaw` turns its front to +x and
 * `roll` tips its top to -x. Moves are in the model's heights. `scale`, `stretch` (taller and thinner) and
 * `glow` are added to 1, `fade` is taken from the opacity, and `burst`, on the root, flings the parts apart.
 */
export type Channel =
  'pitch' | 'yaw' | 'roll' | 'x' | 'y' | 'z' | 'scale' | 'stretch' | 'glow' | 'fade' | 'burst';

export interface Track {
  /** A track whose bone the model lacks is passed over, so one motion serves many bodies. */
  bone: string;
  channel: Channel;
  /** Evenly spaced over the cycle, eased, and leading back to the first. One key holds a pose. */
  keys: readonly number[];
  /** Goes straight from the first key to the second, then starts again: [0, 360] turns a wheel. */
  ramp?: boolean;
  /** Added to the first key when the cycle comes round to it: 360 ends a somersault without unwinding it. */
  gain?: number;
  /** Whole repeats within the cycle. */
  rate?: number;
  /** The share of its own cycle by which it trails: follow-through in tails and wings. */
  delay?: number;
}

/** One cycle of movement. The stage fits a whole number of them into a shot, which is why clips loop. */
export interface Motion {
  seconds: number;
  /** Ground covered by a cycle, in leg lengths. On a path it sets the pace, so that feet do not slide. */
  stride?: number;
  tracks: readonly Track[];
}

export type Motions = Partial<Record<MotionName, Motion>>;

/** Anything that the stage can draw. It faces +z with y up, so its own left is +x. */
export interface Model {
  parts: readonly Part[];
  /** Parents before children. `root` is always there, and turns about the model's middle unless it is listed. */
  bones?: Readonly<Record<string, Bone>>;
  /** The paints that a tint replaces, main one first; the others keep their shade relative to it. */
  coat?: readonly Hex[];
  /** Always playing, on top of any action: a propeller, a blink, a sway. */
  ambient?: Motion;
  /** Its named parts are objects in their own right, like the furniture of a room. */
  separate?: boolean;
}

export interface Bounds {
  min: Vec3;
  max: Vec3;
}

export type BodyPlan = 'biped' | 'quadruped' | 'bird' | 'fish' | 'wheeled' | 'prop';

export type Category =
  | 'person'
  | 'animal'
  | 'creature'
  | 'vehicle'
  | 'building'
  | 'plant'
  | 'food'
  | 'furniture'
  | 'clothing'
  | 'object';

/**
 * `seat` takes a rider's `hips`; `hand` and `mouth` take a held thing's `grip`; `head`, `face`, `neck`,
 * `body` and `back` take the `grip` of what is worn; `inside` and `top` take what is in it or on it. A picture or
 * lettering is worn on the `front`, which without that socket is found from the largest part. The `spout` is where a stream leaves, or a tool's working end.
 */
export type SocketName =
  | 'seat'
  | 'pillion' // a second rider's seat
  | 'hips'
  | 'hand'
  | 'mouth'
  | 'grip'
  | 'head'
  | 'face'
  | 'neck'
  | 'body'
  | 'back'
  | 'feet'
  | 'inside'
  | 'top'
  | 'front'
  | 'spout';

export interface Socket {
  at: Vec3;
  bone?: string;
  /** How wide a thing should be to fit here, in the model's units. */
  width?: number;
}

/** What can be done with a thing, beyond what its sockets and its `open` or `on` poses say. */
export type Affordance =
  | 'edible'
  | 'drinkable' // holds something to drink or to pour
  | 'breakable' // flies to pieces, where others only topple
  | 'pointed' // sticks in what it is thrown at
  | 'rolls'
  | 'bounces'
  | 'buoyant' // rises when it is let go
  | 'liquid' // a pool or a puddle: what goes into it splashes
  | 'shallow' // a puddle: it is stood in, and not swum in
  | 'passable' // a doorway, a hoop or a tunnel
  | 'stepped' // climbed on foot, from its front
  | 'flutters' // falls slowly, from side to side
  | 'glides' // keeps to the air when it glides
  | 'covers' // is spread over a sleeper
  | 'lights' // a lamp: the set is darker while it is off
  | 'musical'
  | 'reflects' // a mirror: whoever is before it is seen on its `front`
  | 'worktop' // a table: what is worked at is set out on it
  | 'rail' // what is put on it hangs from it
  | 'upright' // a wall: what is put on it hangs on its front
  | 'sunken' // a hole: what goes into it is mostly out of sight
  | 'see-through' // a fishbowl or a cage: what is in it is seen from the start
  | 'slotted' // a padlock: what goes into it does not open it
  | 'writable' // what is drawn goes on it
  | 'long-tongued' // catches insects from where it sits
  | 'tethered' // a line, or a rod with one: it stays with whoever uses it
  | 'trodden' // a wheel or a belt: it is run on without getting anywhere
  | 'taxis' // an aeroplane: it takes a run before it takes off
  | 'surges' // a wave: it comes along behind whoever rides it
  | 'earthbound' // a bird that walks there, unless it is told to fly
  | 'rooted'; // cannot be picked up or pushed about

/** What it takes to give one of the people another look. */
export interface Looks {
  skin: Hex;
  /** What its name says of it, which chance does not change: a girl is a female child. */
  means?: Look;
  /** What stays as it is modelled unless the words say otherwise: a clown's hair. */
  keeps?: readonly (keyof Look)[];
  /** Its clothes are everyday ones, of any colour. */
  casual?: boolean;
  /** A helmet hides its face, and comes off only when the words describe what is under it. */
  masked?: boolean;
}

/** A member of the cast. Its name is its file's, with spaces for hyphens. */
export interface Thing extends Model {
  /** Other singular words for the very same thing. */
  synonyms?: readonly string[];
  category: Category;
  plan: BodyPlan;
  /** Its longest side in life. */
  metres: number;
  /** The world that it gets when the prompt names none. */
  habitat?: string;
  /** What it does when the prompt gives it nothing to do; `idle` if left out. */
  natural?: Action;
  /** The yaw that shows it best when it stands still, facing right; 25 if left out. */
  bestYaw?: number;
  /** A picture with no depth to speak of, which a carrier turns to the camera. */
  flat?: boolean;
  /** The furthest that it turns from us in a story: side on, a mop with a face is only a stick. */
  mostYaw?: number;
  /** Hip height or wheel radius, the unit of a motion's stride. */
  legLength?: number;
  sockets?: Partial<Record<SocketName, Socket>>;
  /** Replaces its category's affordances. */
  affords?: readonly Affordance[];
  /** Terrain's line of travel, from left to right. Its stretches are walked, and the gaps between them leapt. */
  way?: readonly (readonly Vec3[])[];
  looks?: Looks;
  /** The pattern that goes with its coat to a body that borrows it, and its colour if that is not the coat's. */
  pattern?: readonly [
    pattern: 'stripes' | 'spots' | 'patches' | 'scales' | 'feathers' | 'spikes',
    color?: Hex,
  ];
  /** What it is shot or rolled at. */
  goal?: string;
  /** What it turns into when it grows or hatches. */
  matures?: string;
  /** Verbs that, said of it, mean a pose: a flag is `open` when raised. A phrase has `_` for its spaces. */
  posedBy?: Partial<Record<State, string>>;
  /** Where it goes when it is worn. */
  wornOn?: SocketName;
  /** How it is ridden; `ride` (astride) if left out. */
  riderAction?: Action;
  /** Its own versions of its body plan's motions. */
  motions?: Motions;
}
