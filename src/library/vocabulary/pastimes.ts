/** What an animal or a thing must stand up and have hands for: the words for it, its verb, and where it is done. */
export const PASTIMES: readonly (readonly [words: RegExp, verb: string, world?: string])[] = [
  [/^box/, 'shadowbox', 'gym'],
  [/^conduct/, 'conduct', 'theatre'],
  [/\b(ice|figure)[ -]skat/, 'figure skate', 'snow'],
  [/\b(gymnastics|cartwheel)/, 'do gymnastics', 'gym'],
  [/\btightrope/, 'walk a tightrope', 'fairground'],
  [/\b(soccer|football)/, 'practise soccer', 'park'],
  [/\bbowling/, 'go bowling', 'gym'],
  [/\barchery/, 'do archery', 'meadow'],
  [/\b(obstacle( course)?|hurdle)/, 'run an obstacle course', 'park'],
  [/\bmagic( trick)?/, 'do a magic trick', 'theatre'],
  [/\b(karate|kung fu|martial arts|taekwondo)/, 'do karate', 'gym'],
  [/\b(ballet|pirouett)/, 'do ballet', 'theatre'],
  [/\bjuggl/, 'juggle'],
  [/\byoga/, 'do yoga'],
  [/^paint/, 'paint'],
];

/** The same, for what takes two. */
export const PASTIMES_FOR_TWO: typeof PASTIMES = [
  [/\btea party|having tea/, 'take tea'],
  [/\bpicnic/, 'share a picnic', 'meadow'],
  [/\b(duet|karaoke)/, 'sing a duet'],
  [/\bvideo game/, 'play a console', 'room'],
  [/\bbaseball/, 'play baseball', 'ballpark'],
];
