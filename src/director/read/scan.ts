/** A word, number, emoji or stop, with where it lies in the prompt. */
export interface Word {
  /** In lower case, without accents. */
  text: string;
  start: number;
  end: number;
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
  // Writing in the scene: the sign that says "dog" is not a dog.
  /(?<=\b(?:says?|saying|reads|words?|text|written|named|called):? )["“'‘][^"”]{1,80}["”'’]/gi,
  /["“'‘][^"“'‘]{1,80}["”'’](?= (?:is )?(?:written|printed))/gi,
];

const TOKEN =
  /(\d+(?:[.,:]\d+)*(?:\p{L}{1,3}(?!\p{L}))?|\p{Extended_Pictographic}(?:[\ufe0f\p{Emoji_Modifier}]|\u200d.)*|\p{L}[\p{L}\p{M}\p{N}\p{Cf}]*|['’`´](?:[stmd]|re|ve|ll)\b|[&+])|(-+>|→)|(-like\b)|([.!?;][\s.!?;,]*)|[,:|/()—][\s,:|/()—]*|\s[-–]\s/giu;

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
    .toLowerCase();

/** Splits a prompt into words. Noise is blanked, not cut, so that offsets still point into what was typed. */
export function scan(prompt: string): Word[] {
  const text = NOISE.reduce(
    (left, noise) => left.replace(noise, (found) => ' '.repeat(found.length)),
    prompt.replace(ENTITY, decode),
  );
  return Array.from(text.matchAll(TOKEN), ({ 0: found, 1: word, 2: arrow, 3: like, 4: stop, index }) => ({
    text: word ? plain(word) : (arrow && 'then') || (like && 'shaped') || (stop ? '.' : ','),
    start: index,
    end: index + found.length,
  }));
}
