import type { Role, Screenplay } from '../../screenplay/screenplay.ts';
import type { HUD_MESSAGES } from '../text/hud-messages.ts';
import type { Say } from '../text/locale.ts';

/** The parts of a screenplay that say how its prompt was read. */
export type Reading = Pick<Screenplay, 'world' | 'cast' | 'unknown' | 'notes' | 'style'>;

const MAX_UNKNOWN_WORDS = 6;

const describe = ({ color, thing, count, action }: Role): string =>
  [color, thing, count > 1 && `×${count}`, action && action !== 'idle' && `(${action})`]
    .filter(Boolean)
    .join(' ');

/** "red fox ×3 (run), robot, beach" */
export const understoodIn = ({ cast, world, style }: Reading): string =>
  [...new Set([...cast.map(describe), world, style])].filter(Boolean).join(', ');

/** Each way in which the clip is not what was asked for. */
export function caveatsOf({ cast, unknown, notes }: Reading, say: Say<typeof HUD_MESSAGES>): string[] {
  const standIns = cast.filter(({ match }) => match === 'stand-in');
  const words = unknown.slice(0, MAX_UNKNOWN_WORDS).join(', ') + (unknown[MAX_UNKNOWN_WORDS] ? '…' : '');
  return [
    ...notes.map((note) => (note.kind === 'capped' ? say('capped', note) : say('notEnglish'))),
    ...new Set(standIns.map(({ noun, thing }) => say('standIn', { word: noun, thing }))),
    ...(words ? [say('unknown', { words })] : []),
  ];
}
