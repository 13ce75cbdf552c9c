import { shownName } from '../../library/pictures/album.ts';
import type { Where } from '../../screenplay/terms.ts';
import { doersOf, type Beat, type Member } from '../../script/script.ts';
import type { ScriptedScreenplay } from '../../studio/screenplay.ts';

export type ToldBeat = ScriptedScreenplay['timeline'][number] & { words: string };

const PREPOSITIONS: Partial<Record<Where, string>> = {
  front: 'in front of',
  left: 'left of',
  right: 'right of',
  away: 'away from',
};

export const nameOf = ({ name, thing }: Member): string => name ?? shownName(thing);

/** "pick up" to "picks up". */
const inThirdPerson = (verb: string): string =>
  verb.replace(/^\S+/, (word) =>
    /(s|sh|ch|x|z|o)$/.test(word) ? `${word}es` : `${word.replace(/([^aeiou])y$/, '$1ie')}s`,
  );

/** A beat as an English sentence. */
export function sentenceOf(beat: Beat, cast: readonly Member[]): string {
  const { does, where, to, from, with: aid, becomes, text } = beat;
  const the = (id?: string): string | undefined => {
    const member = cast.find((each) => each.id === id);
    return member && (member.name ? nameOf(member) : `the ${nameOf(member)}`);
  };
  // With no doer, it happens to its object.
  const [doers, object] = beat.who?.length ? [doersOf(beat), beat.what] : [beat.what ? [beat.what] : []];
  const { size, color, finish, thing, details = [] } = becomes ?? {};
  const words = [
    doers.map(the).join(' and '),
    doers.length === 1 ? inThirdPerson(does) : does,
    the(object),
    from && `from ${the(from)}`,
    to ? `${(where && PREPOSITIONS[where]) ?? where ?? 'to'} ${the(to)}` : where,
    aid && `with ${the(aid)}`,
    thing && 'a',
    ...[size, color, finish, thing],
    ...details.flatMap((detail) => ['to a', detail.color ?? detail.finish, detail.part]),
  ];
  const sentence = words.filter(Boolean).join(' ') + (text ? `: “${text}”` : '.');
  return sentence[0]!.toUpperCase() + sentence.slice(1);
}

/** Each beat of a clip, in order, with when it happens and what it is in words. */
export const beatsOf = ({ script, timeline = [] }: ScriptedScreenplay): ToldBeat[] =>
  timeline.map((moment) => ({
    ...moment,
    words: sentenceOf(script.scenes![moment.scene]!.beats![moment.beat]!, script.cast ?? []),
  }));
