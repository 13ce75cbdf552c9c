/** In stage units: x is to the viewer's right, y is up and z is toward the viewer. */
export type Vec3 = readonly [x: number, y: number, z: number];

export type Hex = `#${string}`;

/** Everything that decides a clip's picture, as plain JSON. A frame is a pure function of this and a time. */
export interface Screenplay {
  version: 1;
  prompt: string;
  seed: number;
  /** One, or up to four for a story. */
  shots: Shot[];
  /** The first shot's world. */
  world: string;
  /** All shots together, at 30 a second. */
  frames: number;
  /** The things of all shots. Scenery and effects are not cast. */
  cast: Role[];
  /** Words that seem to name things and were not staged. */
  unknown: string[];
  /** What the player should be told about how the prompt was read. */
  notes: Note[];
  style?: FilmStyle;
}

export interface Role {
  /** The library's own name for what is drawn. */
  thing: string;
  /** The whole noun phrase that asked for it, as typed. */
  words: string;
  /** The word or compound in `words` that names it: "axolotl" when a lizard stands in. */
  noun: string;
  match: 'exact' | 'synonym' | 'stand-in';
  count: number;
  /** A colour's plain name. */
  color?: string;
  action?: string;
}

export type Note = { kind: 'capped'; thing: string; asked: number; shown: number } | { kind: 'not-english' };

export type FilmStyle = 'pixel' | 'noir' | 'watercolour' | 'comic' | 'blueprint' | 'vhs';
export type Hour = 'dawn' | 'day' | 'sunset' | 'night';
export type Weather = 'rain' | 'storm' | 'snow' | 'fog';
export type Finish = 'gold' | 'metal' | 'glass' | 'neon' | 'wood' | 'stone';

export interface Shot {
  world: string;
  frames: number;
  /** Left out, the world keeps its own light. */
  hour?: Hour;
  weather?: Weather;
  /** Names of files in `library/effects`. */
  effects: string[];
  figures: Figure[];
  camera: CameraPlan;
}

/** The stage frames the figures itself, for any aspect; this says only how. */
export interface CameraPlan {
  move:
    'sway' | 'still' | 'pan-left' | 'pan-right' | 'tilt-up' | 'tilt-down' | 'zoom-in' | 'zoom-out' | 'orbit';
  framing: 'normal' | 'close-up' | 'wide';
  angle: 'normal' | 'aerial' | 'low';
  /** Keeps the figures that run a circuit in the middle of the frame. */
  follow?: boolean;
  slowMotion?: boolean;
}

/** Where a model stands and how it travels. */
export interface Mark {
  /** y is the gap under the model's lowest point: 0 stands it on the floor in every pose. */
  position: Vec3;
  /** Degrees: 0 faces the viewer, 90 the viewer's right. On a path it is added to the heading. */
  yaw: number;
  /** Stage units for each of the model's own. */
  scale: number;
  /** From 0 to 1: where in its motion the model starts, so that a group is not in lockstep. */
  phase: number;
  /** Recolours the model's coat. */
  tint?: Hex;
  path?: Path;
}

/** One member of a role, in one shot. */
export interface Figure extends Mark {
  /** An index into the screenplay's `cast`. */
  role: number;
  action: Action;
  finish?: Finish;
  /**
   * Carried by a bone of an earlier figure of this shot. `position`, `yaw` and `scale` then place this
   * model's origin in that figure's own units, at rest, and the floor plays no part.
   */
  mount?: { figure: number; bone: string };
}

/** A route centred on the mark, run a whole number of `laps` in a shot, starting `offset` of a lap along. */
export type Path = { laps: number; offset: number } & (
  | { kind: 'circuit'; radii: readonly [x: number, z: number] } // an ellipse, starting in front and heading right
  | { kind: 'cross'; travel: Vec3 } // a line: the model shrinks away at its end and starts again
);

export type Action =
  | 'idle'
  | 'walk'
  | 'run'
  | 'fly'
  | 'swim'
  | 'drive'
  | 'sail'
  | 'glide'
  | 'float'
  | 'climb'
  | 'dance'
  | 'jump'
  | 'flip'
  | 'spin'
  | 'roll'
  | 'fight'
  | 'kick'
  | 'throw'
  | 'eat'
  | 'drink'
  | 'sleep'
  | 'sit'
  | 'ride'
  | 'hold'
  | 'read'
  | 'work'
  | 'play'
  | 'sing'
  | 'talk'
  | 'roar'
  | 'wave'
  | 'cheer'
  | 'clap'
  | 'bow'
  | 'cry'
  | 'hug'
  | 'fall'
  | 'land'
  | 'launch'
  | 'grow'
  | 'melt'
  | 'explode';
