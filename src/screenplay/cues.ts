import type { MotionName } from './motions.ts';
import type { Hex, Mount, Vec3 } from './space.ts';
import type { CAMERA_MOVE_NAMES, Feeling } from './terms.ts';

/** Seconds from the start of a shot. */
export interface Span {
  from: number;
  to: number;
}

/** Words on screen, exactly as they were typed. */
export interface Line extends Span {
  as: 'speech' | 'thought' | 'caption' | 'title';
  text: string;
  /** The speaker: an index into the shot's figures. */
  figure?: number;
  feels?: Feeling;
  /** The speaker's longest side in life, which sets how deep its voice is. */
  metres?: number;
}

export type SoundEffect =
  | 'thud'
  | 'hit'
  | 'crash'
  | 'shatter'
  | 'boom'
  | 'pop'
  | 'whoosh'
  | 'boing'
  | 'pluck'
  | 'splash'
  | 'pour'
  | 'flame'
  | 'wind'
  | 'munch'
  | 'gulp'
  | 'creak'
  | 'click'
  | 'bell'
  | 'magic'
  | 'kiss'
  | 'scrape'
  | 'roar'
  | 'rise'
  | 'sink';

export interface Sound {
  at: number;
  effect: SoundEffect;
}

/** What a puff or a stream is made of. */
export type Stuff =
  | 'dust'
  | 'earth'
  | 'crumbs'
  | 'water'
  | 'stream'
  | 'flakes'
  | 'fire'
  | 'air'
  | 'smoke'
  | 'bubbles'
  | 'sparkles'
  | 'stars'
  | 'hearts'
  | 'notes'
  | 'noise'
  | 'snores'
  | 'wake'
  | 'ink';

/** A burst of particles from `at` or, with `toward`, a stream that lasts the whole span. */
export interface Puff extends Span {
  stuff: Stuff;
  at: Vec3;
  toward?: Vec3;
  /** How far it spreads. */
  size: number;
  color?: Hex;
}

/** Where a figure is while it is not moving. */
export interface Place {
  /** Under its middle, at its lowest point. On a `mount`, its origin in the carrier's units. */
  position: Vec3;
  yaw: number;
  /** 0 is gone. */
  scale: number;
  mount?: Mount;
  /** Degrees forward, and to its own right. */
  tilt?: readonly [pitch: number, roll: number];
  /** Times its scale, along each of its own axes. */
  squash?: Vec3;
  /** Carried, and kept from dipping under the floor when its carrier stoops. */
  clears?: boolean;
  /** In the air or the water, where it keeps level instead of resting its lowest point. */
  aloft?: boolean;
}

/** Takes a figure from where the last move left it to `place`. One figure's moves never overlap. */
export interface Move extends Span {
  kind: 'move';
  place: Place;
  /** Corners to go round on the way. */
  via?: Vec3[];
  /** How far it rises above the straight way. */
  arc?: number;
  /** Left out, it starts and stops gently. `spring` goes too far and comes back. */
  ease?: 'steady' | 'in' | 'out' | 'spring';
  /** Played at the pace of the ground covered. */
  gait?: MotionName;
  /** Faces the way it is going. */
  steers?: boolean;
  /** Keeps to the lie of the land, and leans by this share of its slope. */
  leans?: number;
  /** Whole turns on the way: forward, about its upright, and sideways. */
  turns?: Vec3;
}

/** A `play` takes over from the figure's action; a `pose` is added to whatever it is doing. */
export interface Play extends Span {
  kind: 'play' | 'pose';
  motion: MotionName;
  /** One cycle fills the span. */
  once?: boolean;
  /** Leaves the legs to what they were doing. */
  upper?: boolean;
  /** The seconds that it takes to come in, and to go out after its span. */
  blend?: number;
}

export type Limb = 'head' | 'hand' | 'other hand';

/** Turns the head to a point, or stretches a hand out to it. */
export interface Aim extends Span {
  kind: 'aim';
  limb: Limb;
  point: Vec3;
  /** The point is in the model's own units, and goes with it or with the bone that is named. */
  own?: boolean | string;
  /** The seconds that it takes to get there, and to let go. */
  blend?: number;
}

export interface Recolor extends Span {
  kind: 'tint';
  tint: Hex;
}

/** Shows a figure, or hides it, from the bottom up. Two at once turn one look into another. */
export interface Wipe extends Span {
  kind: 'wipe';
  shows: boolean;
}

export type Cue = Move | Play | Aim | Recolor | Wipe;

/** What the camera shows from one moment on. The stage fits it to the shape of the frame. */
export interface Cut {
  at: number;
  /** The seconds that the camera takes to get there; 0 is a hard cut. */
  glide: number;
  /** What should be seen. */
  box: { min: Vec3; max: Vec3 };
  /** Who must be seen large, and followed if the box does not then fit. A rider's mount reaches `below` its middle. */
  star?: { figure: number; width: number; height: number; below?: number };
  /** Degrees above the box. */
  elevation: number;
  /** Made once, one way, until the next cut. */
  move?: (typeof CAMERA_MOVE_NAMES)[number];
}

/** The seconds that a motion or an aim takes to come in, unless its cue says. */
export const BLEND_SECONDS = 0.2;
/** The seconds that an iris takes to close, and again to open. */
export const IRIS_SECONDS = 0.3;

/** The whole set's light fades to `level`, where 1 is its own. */
export interface Dimming extends Span {
  level: number;
}
