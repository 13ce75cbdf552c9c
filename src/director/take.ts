import type { Span } from '../screenplay/cues.ts';
import type { Note, Shot } from '../screenplay/screenplay.ts';
import type { Member, Script } from '../script/script.ts';
import type { CastList } from './cast/cast-list.ts';

/** A part of the script that is not shown: a member, something that it wears, or a beat. */
export type Omission = { id: string; item?: string } | { scene: number; beat: number };

/** What the scenes of one script share while it is directed. */
export interface Film {
  script: Script;
  seed: number;
  cast: CastList;
  /** Each member as the scenes so far have left it. */
  members: Map<string, Member>;
  /** The verbs that a routine has shown, and so are no stand-ins. */
  rehearsed: string[];
  /** Who holds or wears each thing that the last scene left so. */
  holders: Map<string, { who: string; is: 'holding' | 'wearing' }>;
  omitted: Omission[];
  notes: Note[];
}

/** The part of a shot that its cast decides. */
export type Footage = Pick<Shot, 'frames' | 'figures'> & Partial<Shot>;

/** What directing one scene gives: its shot, and when each beat happens. */
export interface Take<Filmed extends Footage = Footage> {
  shot: Filmed;
  beats: Span[];
  /** Whether everyone runs a circuit, so that the camera can follow without losing anyone. */
  follow?: boolean;
  /** An effect that the cast stands on or works at: an island, a worktop. */
  setPiece?: string;
}
