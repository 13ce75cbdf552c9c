import { isCalled } from '../../../screenplay/terms.ts';
import type { BeatAddress, Edit, Outfit, Setting, Traits } from '../../../script/edit.ts';
import { spelledOut, type Item, type Member, type Scene, type Script } from '../../../script/script.ts';
import { readOwn } from '../own-pictures.ts';
import { traitsOf } from '../things.ts';
import { lexicon } from '../words/look-up.ts';
import { ordinalIn, pronounIn } from './words.ts';

/** The clip that an edit speaks of. */
export interface Context {
  script: Script;
  /** For each scene, whether it is a loop and not a story. */
  loops: readonly boolean[];
  /** The id that "it" means. */
  selected?: string;
  /** Where new beats go, if the words have said. */
  at?: BeatAddress;
  /** Whether a new beat takes the place of the one `at`, or else of its doer's likest. */
  isReplacing?: boolean;
}

/** A member, or something that it wears. */
export interface Target {
  member: Member;
  worn?: { outfit: Outfit; item: Item };
}

export interface Fragment extends Pick<Script, 'style' | 'pace' | 'ring'> {
  cast: Member[];
  scene: Scene;
  /** The typed words that name each member. */
  words: (id: string) => string;
}

const OUTFITS = ['wears', 'has'] as const;
const INDEFINITE = /^(an?|another|some|one more)\s/i;
const DEFINITE = /^(?:all (?:of )?)?(?:the|that|this|those|these|my|his|her|its|their)\s+/i;
/** Nouns that take any adjective and mean the same. */
const SOME_PERSON = 'teacher';
const SOME_ANIMAL = 'llama';
/** Stands for a member in a sentence that is put to the reader. */
export const ACTOR = 'teacher';

export const bare = (phrase: string): string => phrase.replace(DEFINITE, '').toLowerCase();

export const isIndefinite = (phrase: string): boolean => INDEFINITE.test(phrase);

/** The reader takes "hair" or "eyes" for their owner, but an edit of them is not one of the whole figure. */
export const isOfTheBody = (word: string): boolean => lexicon().lookUp([word.toLowerCase()])?.kind === 'body';

/** The number that a phrase starts with. */
export function numberIn(phrase: string): number | undefined {
  const [first = ''] = phrase.toLowerCase().split(' ');
  return Number(/^\d+$/.test(first) ? first : lexicon().lookUp([first])?.number) || undefined;
}

/** What the reader makes of some words, provided that it understands them all. */
export async function fragmentOf(words: string): Promise<Fragment | undefined> {
  const { script, skipped, members, sources } = await readOwn(words);
  // `do` is the reader's shrug at a verb that it cannot stage.
  const isVague = script.scenes?.[0]?.beats?.some(({ does, what }) => does === 'do' && !what);
  if (skipped.length > 0 || isVague || (script.scenes?.length ?? 0) > 1) return undefined;
  const { cast = [], scenes: [scene = {}] = [], style, pace, ring } = script;
  // In a prompt, "snow" or "stars" hints at a world as well. An edit changes no more than it names.
  const startsOf = (...fields: string[]): number[] =>
    sources.filter(({ gives }) => fields.includes(gives)).map(({ start }) => start);
  const isHint = startsOf('world').every((start) => startsOf('weather', 'thing', 'does').includes(start));
  const world = isHint && !/^(in|into|to) the\b/i.test(words) ? undefined : scene.world;
  return { cast, scene: { ...scene, world }, style, pace, ring, words: (id) => members[id]?.words ?? '' };
}

/** The edits that set the place, light, camera and style that a fragment names. */
export function settingsOf({ scene, style, pace, ring }: Fragment, { script }: Context): Edit[] {
  const given = <Fields extends object>(fields: Fields): Fields =>
    Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
  const { world, hour, weather, backdrop, camera, side } = scene;
  const effects = scene.effects && [...new Set([...scene.effects, ...(script.scenes?.[0]?.effects ?? [])])];
  // A backdrop would hide the new world.
  const fields: Setting = {
    ...(world && { backdrop: undefined }),
    ...given({ world, hour, weather, backdrop, camera, side, effects }),
  };
  const film = given({ style, pace, ring });
  const edits: Edit[] = [
    { kind: 'set', fields },
    { kind: 'film', fields: film },
  ];
  return edits.filter((edit) => 'fields' in edit && Object.keys(edit.fields).length > 0);
}

/** The one member that a noun phrase would cast. */
export async function memberIn(phrase: string): Promise<Member | undefined> {
  const fragment = await fragmentOf(phrase);
  return fragment?.cast.length === 1 && !fragment.scene.beats?.length ? fragment.cast[0] : undefined;
}

/** How a member would be if `describe` were said of it: `(noun) => 'a blue ' + noun`. */
export async function traitsIn(
  describe: (noun: string) => string,
  { thing }: Member,
): Promise<(Traits & Pick<Member, Outfit>) | undefined> {
  const noun = traitsOf(thing).has('person') ? SOME_PERSON : SOME_ANIMAL;
  const [plain, described] = await Promise.all([memberIn(`a ${noun}`), memberIn(describe(noun))]);
  if (!described || described.thing !== plain?.thing) return undefined;
  const differs = ([name, value]: [string, unknown]): boolean =>
    name !== 'id' && JSON.stringify(value) !== JSON.stringify(plain[name as keyof Member]);
  const fields = Object.entries(described).filter(differs);
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

/** Those who are the thing that `wanted` is, narrowed by its colour and size if that leaves any. */
export function membersLike(wanted: Member, cast: readonly Member[]): Member[] {
  if (wanted.name) return cast.filter(({ name }) => name?.toLowerCase() === wanted.name!.toLowerCase());
  const same = cast.filter(({ thing }) => thing === wanted.thing);
  const kin =
    same.length > 0 || wanted.thing !== 'person'
      ? same
      : cast.filter(({ thing }) => traitsOf(thing).has('person'));
  const narrowed = kin.filter(
    ({ color, size }) => (!wanted.color || isCalled(color, wanted.color)) && size === (wanted.size ?? size),
  );
  return narrowed.length > 0 || kin.length > 1 ? narrowed : kin;
}

function byPronoun(phrase: string, { script: { cast = [] }, selected }: Context): Member[] | undefined {
  const kind = pronounIn(phrase);
  if (!kind || kind === 'all') return kind && cast;
  const living = kind === 'thing' ? [] : cast.filter(({ thing }) => traitsOf(thing).has('living'));
  const genderOf = ({ look, thing }: Member): string | undefined =>
    look?.gender ?? lexicon().lookUp(thing.split(' '))?.gender;
  const likely =
    living.find((member) => genderOf(member) === kind) ??
    living.find((member) => !genderOf(member)) ??
    cast[0];
  return [cast.find(({ id }) => id === selected) ?? likely].filter((member) => member !== undefined);
}

async function byNoun(phrase: string, cast: readonly Member[]): Promise<Member[]> {
  const noun = bare(phrase);
  const called = cast.filter(({ name, thing }) => name?.toLowerCase() === noun || thing === noun);
  if (called.length > 0) return called.slice(0, 1);
  const [first = '', ...rest] = noun.split(' ');
  const turn = rest.length > 0 ? ordinalIn(first) : undefined;
  if (isOfTheBody(rest.at(-1) ?? first)) return [];
  const wanted = await memberIn(`the ${turn === undefined ? noun : rest.join(' ')}`);
  // "The ball" may be a soccer ball.
  const alike = wanted && !wanted.wears && !wanted.has ? membersLike(wanted, cast) : [];
  const found =
    alike.length > 0 ? alike : cast.filter(({ id, thing }) => id === noun || thing.endsWith(` ${noun}`));
  return (wanted?.count ?? 1) > 1 && turn === undefined ? found : found.slice(turn ?? 0).slice(0, 1);
}

/** The members that a phrase such as "the red cup", "Rex" or "them" speaks of. */
export async function membersIn(phrase: string, context: Context): Promise<Member[]> {
  if (isIndefinite(phrase)) return [];
  const pair = /^(.+?) and ((?:the|my) .+)$/i.exec(phrase);
  if (!pair) return byPronoun(phrase, context) ?? byNoun(phrase, context.script.cast ?? []);
  const [one, other] = await Promise.all([membersIn(pair[1]!, context), membersIn(pair[2]!, context)]);
  return one.length > 0 && other.length > 0 ? [...one, ...other] : [];
}

/** Each garment or part of these members that a phrase names. */
export async function wornIn(phrase: string, wearers: readonly Member[]): Promise<Target[]> {
  const noun = bare(phrase);
  const read = (await memberIn(`the ${noun}`))?.thing;
  const isNamed = (item: Item): boolean =>
    [noun, read].some((name) => ` ${spelledOut(item).thing}`.endsWith(` ${name}`));
  return wearers.flatMap((member) =>
    OUTFITS.flatMap((outfit) =>
      (member[outfit] ?? []).filter(isNamed).map((item) => ({ member, worn: { outfit, item } })),
    ),
  );
}

/** What a phrase speaks of: members, or else what they wear, as in "the dog's hat". */
export async function targetsIn(phrase: string, context: Context): Promise<Target[]> {
  const [, owner, owned] = /^(.+?)[’']s (.+)$/.exec(phrase) ?? [];
  if (owner) {
    const owners = await membersIn(owner, context);
    if (owners.length === 0) return [];
    if (/^(colou?r|size)$/i.test(owned!)) return owners.map((member) => ({ member }));
    const worn = await wornIn(owned!, owners);
    return worn.length > 0 ? worn : targetsIn(owned!, context);
  }
  const members = await membersIn(phrase, context);
  if (members.length > 0 || isIndefinite(phrase)) return members.map((member) => ({ member }));
  return wornIn(phrase, context.script.cast ?? []);
}
