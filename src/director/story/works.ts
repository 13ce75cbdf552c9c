/** The ways of handling a thing that leave something to show for it, by their files in `events/handiwork`. */
export const WORKS = {
  coverings: [
    'wrap',
    'tie',
    'unwrap',
    'untie',
    'drape',
    'cap',
    'liftLid',
    'putLid',
    'smear',
    'top',
    'dunk',
    'stamp',
    'stick',
    'letter',
  ],
  reshaping: [
    'dissolve',
    'pulp',
    'peel',
    'crack',
    'unroll',
    'upend',
    'prop',
    'shed',
    'scoop',
    'driveIn',
    'sketch',
    'comeOut',
    'holdTo',
  ],
  missiles: ['draw', 'lodge', 'skim', 'smash', 'knock', 'bolt', 'giveWay'],
  machinery: ['getUnder', 'hoist', 'unload', 'runOver', 'crush'],
  cutting: ['halve', 'pullApart', 'fold', 'bend', 'invert', 'uproot', 'wring'],
  cords: ['connect', 'unreel', 'snare', 'reelIn', 'tow', 'angle', 'landFish'],
  senses: ['sense', 'offer', 'perch', 'rap'],
  footwear: ['shoe'],
  swarms: ['spew', 'scatter', 'heapUp', 'shower', 'downpour'],
} as const;

export type Workshop = keyof typeof WORKS;
export type Work<In extends Workshop = Workshop> = (typeof WORKS)[In][number];
