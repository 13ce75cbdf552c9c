/** A word, number, emoji or stop, with where it lies in the prompt. */
export interface Word {
  /** In lower case, without accents. */
  text: string;
  start: number;
  end: number;
  /** Whether a hyphen joins it to the word before. */
  hyphened?: boolean;
  /** The text of a piece of writing, which is one word whatever its length. */
  writing?: string;
}

const ENTITY = /&(?:amp;)*(?:#(x[\da-f]{1,5}|\d{1,6})|([a-z]{2,8}));/gi;
const NAMED_ENTITIES = new Map(
  Object.entries({ amp: '&', apos: "'", rsquo: "'", quot: '"', ldquo: '"', rdquo: '"' }),
);

/** What is typed into prompts without describing the scene. */
const NOISE = [
  /https?:\/\/\S+/g,
  /<\/?(?:[abipu]|br|h\d|em|div|span|strong|script)\/?>|<\/\w+>|<\w[^<>=:]{0,200}[=:][^<>]{0,200}>/gi,
  // What other tools are told to leave out, up to their next flag.
  /(?:(?:--|—)no|-neg|negative(?: prompt)?:)\s(?:(?!\s[-—]).)*/gi,
  // Their other flags, with any value.
  /(?<!\S)(?:[-–—]{1,2}[a-z]+\s+\d\S*|--style\s+\w+|--[a-z]+)/gi,
  // A cat called "Tiger" is no tiger.
  /(?<=\b(?:named|called)\s{1,4})["“'‘][^"”]{1,80}["”'’]/gi,
];

/** Writing in the scene: the sign that says "dog" is not a dog. */
const WRITING = [
  /(?<=\b(?:says?|saying|reads|words?|text|written|spell(?:s|ing)|letters?|number|sign|message|title)[:\s]{1,4})["“'‘].{1,80}?["”'’](?!\w)/gi,
  /(?<!\w)["“'‘](?:[^"“'‘]|\b'\b){1,80}["”'’](?=\s+(?:is\s+)?(?:written|printed|painted|on\s+it|in[\s\w]{1,20}letters)\b)/gi,
  /(?<=\b(?:(?:that|which)\s{1,4}says|sign\s{1,4}(?:says|reads|saying)|the\s{1,4}words?)\s{1,4})(?!(?:is|are|of|nothing)\b)\w[\w'!\s-]{0,40}?(?=\s+(?:written|made|on|in)\b|\s*(?:[.,;]|$))/gi,
];

const TOKEN =
  /(\d+(?:[.,:]\d+)*(?:\p{L}{1,3}(?!\p{L}))?|\p{Extended_Pictographic}(?:[\ufe0f\p{Emoji_Modifier}]|\u200d.)*|\p{RI}{2}|\p{L}[\p{L}\p{M}\p{N}\p{Cf}]*|['’`´](?:[stmd]|re|ve|ll)\b|(?<=s)['’](?= )|[&+])|(-+>|→)|(-like\b)|([.!?;][\s.!?;,]*)|[,:|/()—][\s,:|/()—]*|\s[-–]\s/giu;

function decode(entity: string, code?: string, name = ''): string {
  const character = code
    ? String.fromCodePoint(Number(`0${code}`))
    : (NAMED_ENTITIES.get(name.toLowerCase()) ?? name.match(/^.(?=acute|grave)/)?.[0] ?? '');
  // An apostrophe must touch the letter after it.
  return character === "'" ? character.padStart(entity.length) : character.padEnd(entity.length);
}

const plain = (word: string): string =>
  word
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}\p{Emoji_Modifier}]/gu, '')
    .replace(/^[’`]|^ /, "'")
    .replace(/^'$/, "'s")
    .toLowerCase();

/** Splits a prompt into words. Noise is blanked, not cut, so that offsets still point into what was typed. */
export function scan(prompt: string): Word[] {
  const blank = (found: string): string => ' '.repeat(found.length);
  const writings: Word[] = [];
  const lift = (found: string, start: number): string => {
    const writing = plain(found.replaceAll('’', "'"))
      .replace(/[^a-z\d!?.,'-]+/g, ' ')
      .replace(/^[\s']+|[\s']+$/g, '');
    if (/\w/.test(writing)) writings.push({ text: 'lettering', start, end: start + found.length, writing });
    return blank(found);
  };
  const quiet = NOISE.reduce((left, noise) => left.replace(noise, blank), prompt.replace(ENTITY, decode));
  const text = WRITING.reduce((left, writing) => left.replace(writing, lift), quiet);
  const words = Array.from(
    text.matchAll(TOKEN),
    ({ 0: found, 1: word, 2: arrow, 3: like, 4: stop, index }) => ({
      text: word ? plain(word) : (arrow && 'then') || (like && 'shaped') || (stop ? '.' : ','),
      start: index,
      end: index + found.length,
      hyphened: /\w-/.test(text.slice(index - 2, index)),
    }),
  );
  return [...words, ...writings].sort((a, b) => a.start - b.start);
}
