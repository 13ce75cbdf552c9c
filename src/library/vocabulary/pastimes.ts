/** What an animal or a thing must stand up and have hands for: the words for it, the verb that brings its own props
 * if there is one, and where it is done. */
export const PASTIMES: readonly (readonly [words: RegExp, verb?: string, world?: string])[] = [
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
  [/^surf/, 'surf'],
  [/\byoga/, 'do yoga'],
  [/^(juggl|paint|cook|bak)/],
  [/^playing (the |an? )?(violin|flute|trumpet|saxophone|cello|harp|tuba|hide)/],
  [/\bsword ?fight/],
];

/** The same, for what takes two. */
export const PASTIMES_FOR_TWO: typeof PASTIMES = [
  [/\btea party|having tea/, 'take tea'],
  [/\bsee-?saw/, 'rock a seesaw', 'park'],
  [/\bpicnic/, 'share a picnic', 'meadow'],
  [/\b(duet|karaoke)/, 'sing a duet'],
  [/\bvideo game/, 'play a console', 'room'],
  [/\bbaseball/, 'play baseball', 'ballpark'],
];
