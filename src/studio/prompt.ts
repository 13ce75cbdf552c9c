import { directScript } from '../director/direct-script.ts';
import type { Omission } from '../director/take.ts';
import { ALBUM } from '../library/pictures/album.ts';
import { LETTERING, PICTURE } from '../library/prints/names.ts';
import { VERBS } from '../library/verbs/index.ts';
import { read } from '../reader/read.ts';
import type { Reading, Source, Wording } from '../reader/reading.ts';
import { typed } from '../reader/span.ts';
import { seedOf } from '../screenplay/random.ts';
import type { Note, Role } from '../screenplay/screenplay.ts';
import { nameOf, screenplayOf, type ScriptedScreenplay } from './screenplay.ts';

const MAX_UNKNOWN_WORDS = 12;

const own = <Value>(record: Record<string, Value>, key = ''): Value | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;

/** The words that asked for a member, or for a garment of one. */
const wordingOf = ({ members, garments }: Reading, id?: string, garment?: string): Wording | undefined =>
  garment === undefined ? own(members, id) : own(garments, garment);

/** The words behind what the director adds: lettering, a picture, or the tool of a verb. */
function extraWordingOf({ thing }: Role, { script, sources }: Reading): Partial<Wording> {
  const gave = ({ gives, id, scene, beat }: Source): boolean => {
    const member = script.cast?.find((each) => each.id === id);
    if (gives === 'text') return thing === `${LETTERING}${member?.text}`;
    if (gives === 'picture') return thing === `${PICTURE}${member?.picture}`;
    const verb = gives === 'does' ? VERBS.get(script.scenes![scene!]!.beats![beat!]!.does) : undefined;
    return verb !== undefined && (verb.object === thing || verb.tool === thing);
  };
  const source = sources.find(gave) ?? sources.find(({ gives }) => gives === 'does');
  return source ? { words: typed(script.prompt!, source), noun: typed(script.prompt!, source) } : {};
}

function wordsOf(omission: Omission, reading: Reading): string {
  if ('beat' in omission) return reading.beats[omission.scene]![omission.beat]!;
  return wordingOf(reading, omission.id, omission.item)?.words ?? nameOf(omission, reading.script);
}

/** The reader reports the verb that was typed, so the director need not report `do` for it. */
const isNews = (note: Note): boolean => note.kind !== 'gesture' || note.verb !== 'do';

/** Reads a prompt and stages its script, and says in the prompt's own words what is shown and what is not. */
export async function directPrompt(prompt: string, seed?: number): Promise<ScriptedScreenplay> {
  const readIt = ALBUM.size > 0 ? (await import('../reader/english/own-pictures.ts')).readOwn : read;
  const reading = await readIt(prompt);
  const staging = await directScript(reading.script, seed ?? seedOf(prompt));
  const { omitted } = staging;
  const worded = (role: Role): Role => ({
    ...role,
    ...(role.id === undefined
      ? (wordingOf(reading, undefined, role.thing) ?? extraWordingOf(role, reading))
      : wordingOf(reading, role.id)),
  });
  const nouns = omitted.flatMap((omission) =>
    'beat' in omission ? [] : (wordingOf(reading, omission.id, omission.item)?.noun.toLowerCase() ?? []),
  );
  return screenplayOf(staging, {
    cast: staging.cast.map(worded),
    unknown: [...new Set([...reading.unknown, ...nouns])].slice(0, MAX_UNKNOWN_WORDS),
    skipped: [...new Set([...reading.skipped, ...omitted.map((omission) => wordsOf(omission, reading))])],
    notes: [...reading.notes, ...staging.notes.filter(isNews)],
  });
}
