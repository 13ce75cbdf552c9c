import type { Cue, Cut, Dimming, Line, Place, Puff, Sound } from './cues.ts';
import type { Action } from './motions.ts';
import type { Hex, Mount, Vec3 } from './space.ts';
import type * as terms from './terms.ts';
import type { Variant } from './variant.ts';

export type { Action, Gesture, MotionName, State } from './motions.ts';
export type { Hex, Vec3 } from './space.ts';

/** Everything that decides a clip's picture, as plain JSON. A frame is a pure function of this and a time. */
export interface Screenplay {
  version: 1;
  prompt: string;
  seed: number;
  /** One for each scene. */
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
  /** When each beat of the script happens, in seconds. */
  timeline?: { scene: number; beat: number; from: number; to: number }[];
  style?: FilmStyle;
  /** False leaves out the portal ring. */
  ring?: boolean;
}

export interface Role {
  /** Its member's id in the script. A garment or an implied tool has none. */
  id?: string;
  /** The library's own name for what is drawn. */
  thing: string;
  /** Its looks, tailored garments and added parts. */
  variant?: Variant;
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

export type Note =
  | { kind: 'capped'; thing: string; asked: number; shown: number }
  /** A verb that has no motion of its own, and is shown by the nearest gesture. */
  | { kind: 'gesture'; verb: string }
  /** The story passed a limit, and is filmed only up to these words. */
  | { kind: 'stopped'; before: string }
  /** The host's writer failed or was late, and the reader answered. */
  | { kind: 'writer-failed'; reason: string }
  | { kind: 'not-english' };

export type FilmStyle = (typeof terms.FILM_STYLES)[number];
export type Hour = (typeof terms.HOURS)[number];
export type Weather = (typeof terms.WEATHERS)[number];
export type Finish = terms.Finish;

export interface Shot {
  world: string;
  frames: number;
  /** Left out, the world keeps its own light. */
  hour?: Hour;
  weather?: Weather;
  /** The colour that the set takes wherever it has its ground's: at the shot's start, and at its end. */
  ground?: readonly [Hex, Hex];
  /** Names of files in `library/effects`. */
  effects: string[];
  figures: Figure[];
  camera: CameraPlan;
  /** A plain colour in place of the world. */
  backdrop?: Hex | 'transparent';
  /** The side of the frame that the cast keeps to. */
  side?: 'left' | 'right';
  /** A story's camera. Left out, the shot is a loop. */
  cuts?: Cut[];
  /** Ends with an iris, which opens again on the next shot. */
  iris?: boolean;
  puffs?: Puff[];
  dimmings?: Dimming[];
  lines?: Line[];
  sounds?: Sound[];
}

/** The stage frames the figures itself, for any aspect; this says only how. */
export interface CameraPlan {
  move: (typeof terms.CAMERA_MOVE_NAMES)[number];
  framing: (typeof terms.FRAMINGS)[number];
  angle: (typeof terms.CAMERA_ANGLE_NAMES)[number];
  /** Keeps the figures that run a circuit in the middle of the frame. */
  follow?: boolean;
  /** Fills the frame with the cast, and shows no more of the set than comes with it. */
  snug?: boolean;
  slowMotion?: boolean;
}

/** Where a model stands and how it travels. */
export interface Mark {
  /** y is the gap under the model's lowest point: 0 stands it on the floor in every pose. */
  position: Vec3;
  /** Degrees: 0 faces the viewer, 90 the viewer's right. On a path it is added to the heading. */
  yaw: number;
  tilt?: Place['tilt'];
  /** Stage units for each of the model's own. */
  scale: number;
  /** From 0 to 1: where in its motion the model starts, so that a group is not in lockstep. */
  phase: number;
  /** Recolours the model's coat. */
  tint?: Hex;
  path?: Path;
}

/** One member of a role, in one shot. */
export interface Figure extends Mark, Place {
  /** An index into the screenplay's `cast`. */
  role: number;
  /** Which of a crowd's looks it has: 0 is its role's own, and the rest are the variant's `others`. */
  take?: number;
  action: Action;
  finish?: Finish;
  /** Its mood for the whole shot. */
  feels?: terms.Feeling;
  /**
   * Carried by a bone of another figure, which in a loop is an earlier one. `position`, `yaw` and `scale` then place this
   * model's origin in that figure's own units, at rest, and the floor plays no part.
   */
  mount?: Mount;
  /** A second action, for its head and arms: singing while it dances. */
  also?: Action;
  /** In a story, what it does, in order of starting. */
  cues?: Cue[];
}

/** A route centred on the mark, run a whole number of `laps` in a shot, starting `offset` of a lap along. */
export type Path = { laps: number; offset: number } & (
  | { kind: 'circuit'; radii: readonly [x: number, z: number] } // an ellipse, starting in front and heading right
  | { kind: 'pace'; radii: readonly [x: number, z: number] } // a figure of eight that turns toward the viewer at both ends
  | { kind: 'cross'; travel: Vec3 } // a line: the model shrinks away at its end and starts again
);
