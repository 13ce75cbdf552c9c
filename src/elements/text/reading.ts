import { shownName } from '../../library/pictures/album.ts';
import type { Note, Role, Screenplay } from '../../screenplay/screenplay.ts';
import type { Reading } from '../ai-panel/ai-panel.ts';
import { CLIP_MESSAGES } from './clip-messages.ts';
import { speak, type Locale } from './locale.ts';

/** In characters. */
const LONGEST_PHRASE = 28;
const LONGEST_LIST = 64;

type Told = Screenplay & { skipped?: string[] };

const describe = ({ color, thing, count, action }: Role): string =>
  [color, shownName(thing), count > 1 && `×${count}`, action && action !== 'idle' && `(${action})`]
    .filter(Boolean)
    .join(' ');

/** "red fox ×3 (run), robot, beach" */
export const understoodIn = ({ cast, world, style }: Screenplay): string =>
  [...new Set([...cast.map(describe), world, style])].filter(Boolean).join(', ');

const clipped = (phrase: string): string => {
  const characters = [...phrase];
  return characters.length > LONGEST_PHRASE
    ? `${characters.slice(0, LONGEST_PHRASE).join('').trimEnd()}…`
    : phrase;
};

/** As many phrases as a phone has room for. */
function listed(phrases: readonly string[]): string {
  const fitting = phrases
    .map(clipped)
    .filter((_, at, all) => at === 0 || all.slice(0, at + 1).join(', ').length <= LONGEST_LIST);
  return fitting.join(', ') + (fitting.length < phrases.length ? ` +${phrases.length - fitting.length}` : '');
}

/** Whether the clip is only the default world, with nothing that was asked for. */
const isEmpty = ({ cast, shots, skipped = [], world, style }: Told): boolean =>
  skipped.length > 0 &&
  cast.length === 0 &&
  world === 'space' &&
  !style &&
  shots.every(({ effects, lines, hour, weather }) => effects.length === 0 && !(lines ?? hour ?? weather));

export function wordsForNote(note: Note, locale: Locale): string {
  const say = speak(locale, CLIP_MESSAGES);
  if (note.kind === 'not-english') return say('notEnglish');
  return say(note.kind === 'writer-failed' ? 'writerFailed' : note.kind, note);
}

/** How a screenplay's prompt was read, in words. What is missing comes first, since a phone cuts the line short. */
export function readingOf(screenplay: Told, locale: Locale): Reading {
  const { cast, unknown, skipped = unknown, notes } = screenplay;
  const say = speak(locale, CLIP_MESSAGES);
  const sayNote = (note: Note): string => wordsForNote(note, locale);
  const standIns = cast.filter(({ match }) => match === 'stand-in');
  const isForeign = notes.some(({ kind }) => kind === 'not-english');
  const caveats = [
    ...(isEmpty(screenplay) && !isForeign ? [say('nothing')] : []),
    ...notes.filter(({ kind }) => kind !== 'gesture').map(sayNote),
    ...(skipped.length > 0 ? [say('unknown', { words: listed(skipped) })] : []),
    ...standIns.map(({ noun, thing }) => say('standIn', { word: noun, thing })),
    ...notes.filter(({ kind }) => kind === 'gesture').map(sayNote),
  ];
  return {
    understood: say('understood', { things: understoodIn(screenplay) }),
    caveats: [...new Set(caveats)].join(' · '),
  };
}
