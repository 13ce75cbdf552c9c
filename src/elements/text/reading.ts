import type { Role, Screenplay } from '../../screenplay/screenplay.ts';
import type { Reading } from '../ai-panel/ai-panel.ts';
import { CLIP_MESSAGES } from './clip-messages.ts';
import { speak, type Locale } from './locale.ts';

const MAX_UNKNOWN_WORDS = 6;

const describe = ({ color, thing, count, action }: Role): string =>
  [color, thing, count > 1 && `×${count}`, action && action !== 'idle' && `(${action})`]
    .filter(Boolean)
    .join(' ');

/** "red fox ×3 (run), robot, beach" */
export const understoodIn = ({ cast, world, style }: Screenplay): string =>
  [...new Set([...cast.map(describe), world, style])].filter(Boolean).join(', ');

/** How a screenplay's prompt was read, in words. */
export function readingOf(screenplay: Screenplay, locale: Locale): Reading {
  const { cast, unknown, notes } = screenplay;
  const say = speak(locale, CLIP_MESSAGES);
  const standIns = cast.filter(({ match }) => match === 'stand-in');
  const words = unknown.slice(0, MAX_UNKNOWN_WORDS).join(', ') + (unknown[MAX_UNKNOWN_WORDS] ? '…' : '');
  const caveats = [
    ...notes.map((note) => (note.kind === 'capped' ? say('capped', note) : say('notEnglish'))),
    ...new Set(standIns.map(({ noun, thing }) => say('standIn', { word: noun, thing }))),
    ...(words ? [say('unknown', { words })] : []),
  ];
  return {
    understood: say('understood', { things: understoodIn(screenplay) }),
    caveats: caveats.join(' · '),
  };
}
