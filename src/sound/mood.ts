import { WORLD_WORDS } from '../library/generated/catalog.ts';
import type { Shot } from '../screenplay/screenplay.ts';
import type { Ambience } from './ambience.ts';
import type { Instrument } from './instruments.ts';

export interface Mood {
  /** Semitones above the tonic. */
  scale: readonly number[];
  /** Roots as degrees of the scale. A short loop plays the first two. */
  progressions: readonly (readonly number[])[];
  beatsPerMinute: number;
  lead: Instrument;
  drums: boolean;
}

const MAJOR = {
  scale: [0, 2, 4, 5, 7, 9, 11],
  progressions: [
    [0, 3, 5, 4],
    [0, 4, 5, 3],
    [0, 5, 3, 4],
  ],
};
const LYDIAN = {
  scale: [0, 2, 4, 6, 7, 9, 11],
  progressions: [
    [0, 1, 5, 4],
    [0, 2, 5, 1],
  ],
};
const DORIAN = {
  scale: [0, 2, 3, 5, 7, 9, 10],
  progressions: [
    [0, 3, 2, 6],
    [0, 6, 2, 3],
  ],
};
const MINOR = {
  scale: [0, 2, 3, 5, 7, 8, 10],
  progressions: [
    [0, 5, 2, 6],
    [0, 3, 5, 4],
  ],
};
const PHRYGIAN = {
  scale: [0, 1, 3, 5, 7, 8, 10],
  progressions: [
    [0, 1, 0, 6],
    [0, 6, 5, 1],
  ],
};

const GENTLE: Mood = { ...MAJOR, beatsPerMinute: 92, lead: 'keys', drums: false };

/** Each entry is chosen by any of its words, so a new world is scored from the words that it already has. */
type Cues<Choice> = readonly (readonly [words: string, choice: Choice])[];

const MOODS: Cues<Mood> = [
  ['space sky lunar mars underwater dream', { ...LYDIAN, beatsPerMinute: 76, lead: 'bell', drums: false }],
  ['snow ice crystal museum temple church', { ...MAJOR, beatsPerMinute: 80, lead: 'bell', drums: false }],
  ['ocean forest mountain lake castle ruins', { ...DORIAN, beatsPerMinute: 88, lead: 'harp', drums: false }],
  [
    'city road factory laboratory machine cockpit runway',
    { ...MINOR, beatsPerMinute: 116, lead: 'synth', drums: true },
  ],
  ['concert stadium gym party sport', { ...MAJOR, beatsPerMinute: 124, lead: 'synth', drums: true }],
  ['desert lava canyon', { ...PHRYGIAN, beatsPerMinute: 92, lead: 'harp', drums: true }],
  [
    'graveyard cave swamp dungeon haunted spooky',
    { ...MINOR, beatsPerMinute: 66, lead: 'bell', drums: false },
  ],
  [
    'beach savanna fairground pool farm tropical',
    { ...MAJOR, beatsPerMinute: 112, lead: 'marimba', drums: true },
  ],
  ['meadow garden park village palace', { ...MAJOR, beatsPerMinute: 96, lead: 'harp', drums: false }],
];

const AMBIENCES: Cues<Ambience> = [
  ['ocean beach harbour island coast', 'waves'],
  ['lake river waterfall swamp fountain shower', 'stream'],
  ['desert snow mountain sky canyon graveyard mars', 'wind'],
  ['lava underwater cave city factory station highway', 'rumble'],
  ['forest meadow garden park farm savanna village', 'leaves'],
];

/** The choice for the first of a world's words that has one: its name, then its places, then its hints. */
function cued<Choice>(cues: Cues<Choice>, world: string): Choice | undefined {
  const { places = [], hints = [] } = Object.hasOwn(WORLD_WORDS, world) ? WORLD_WORDS[world]! : {};
  for (const word of [world, ...places, ...hints]) {
    const cue = cues.find(([words]) => words.split(' ').includes(word));
    if (cue) return cue[1];
  }
  return undefined;
}

export function moodOf({ world, figures, camera }: Shot): Mood {
  const mood = cued(MOODS, world) ?? GENTLE;
  if (camera.slowMotion) return { ...mood, beatsPerMinute: mood.beatsPerMinute * 0.7, drums: false };
  const lively = figures.some(({ action }) => action === 'dance' || action === 'run' || action === 'fight');
  return lively ? { ...mood, beatsPerMinute: Math.max(mood.beatsPerMinute, 116), drums: true } : mood;
}

export function ambiencesOf({ world, weather }: Shot): Ambience[] {
  const place = cued(AMBIENCES, world);
  const sky =
    weather && ({ rain: ['rain'], storm: ['rain', 'rumble'], snow: ['wind'], fog: [] } as const)[weather];
  return [...new Set([...(place ? [place] : []), ...(sky ?? [])])];
}
