import { VERBS } from '../../../library/verbs/index.ts';
import { listOf } from '../../../library/vocabulary/lists.ts';
import { spelledOut, type Item, type Member } from '../../../script/script.ts';
import type { Ledger } from '../../draft/ledger.ts';
import type { Term } from '../words/terms.ts';
import { is, setGender, type Referent } from './cast.ts';

type Look = NonNullable<Member['look']>;
export type Appearance = Pick<Member, 'color' | 'size' | 'finish'>;

export const APPEARANCE = ['color', 'size', 'finish'] as const;

/** People with no costume for a colour to go on, so that "black" and "white" are said of their skin. */
const PLAIN_PEOPLE = listOf('person man woman boy girl child baby old_man old_woman');
/** "Lemon-yellow", "giant-sized": the half of a compound that describes. */
const describing = (term: Term): Term =>
  /^(colou?red|sized|skinned)$/.test(term.pieces?.[1]?.text ?? '')
    ? { ...term.pieces![0]!, start: term.start, end: term.end }
    : term;

/** The colour, size and finish that some words give, each with its word. */
export function appearanceIn(terms: readonly Term[]): [field: keyof Appearance, term: Term][] {
  const words = terms.map(describing);
  return APPEARANCE.flatMap((field) => {
    // In "a chocolate brown dog" the last of a run of colours is the colour.
    const term = words.find((word, at) => word[field] && !(field === 'color' && words[at + 1]?.color));
    return term ? [[field, term] as [keyof Appearance, Term]] : [];
  });
}

export const appearanceOf = (terms: readonly Term[]): Appearance =>
  Object.fromEntries(appearanceIn(terms).map(([field, term]) => [field, term[field]]));

/** What some words say of hair, a beard or skin: "long red" with "hair", "dark" with "skinned". */
export function lookOf(feature: Term, words: readonly Term[]): Look {
  const first = <Sense extends keyof Term>(sense: Sense): Term[Sense] | undefined =>
    words.find((word) => word[sense])?.[sense];
  if (/^skin/.test(feature.base)) return { skin: first('skin') };
  const hairColor = first('hairColor') ?? first('color');
  if (feature.beard)
    return {
      beard: feature.beard === 'short' && first('hair') === 'long' ? 'long' : feature.beard,
      hairColor,
    };
  const isHair = /^hair/.test(feature.base) || (feature.hair && !feature.filler);
  return isHair ? { hair: feature.hair ?? words.findLast((word) => word.hair)?.hair, hairColor } : {};
}

export function giveLook({ member }: Referent, look: Look): boolean {
  const { beard, hairColor } = member.look ?? {};
  // "A white beard and black hair", in either order. With only one colour, it is that of both.
  const isSecondColor = hairColor && look.hairColor && look.hairColor !== hairColor;
  const apart = look.beard ? { hairColor, beardColor: look.hairColor } : beard && { beardColor: hairColor };
  const said = Object.entries({ ...look, ...(isSecondColor && apart) }).filter(([, value]) => value);
  if (said.length > 0) member.look = { ...member.look, ...Object.fromEntries(said) };
  return said.length > 0;
}

export function givePart(referent: Referent, item: Item, terms: readonly Term[], ledger: Ledger): void {
  const { thing } = spelledOut(item);
  const others = referent.member.has?.filter((had) => spelledOut(had).thing !== thing) ?? [];
  referent.member.has = [...others, item];
  for (const term of terms) ledger.credit(term, 'has', referent, thing);
}

/** What one adjective says of how a person looks: "bald", "red-haired". */
export function lookIn(term: Term, thing = ''): Look {
  const [first, feature] = term.pieces ?? [];
  const isOfSkin = PLAIN_PEOPLE.includes(thing) && !/^(light|olive)$/.test(term.text);
  const { age, build, beard, hair, hairColor, skin, filler } = term;
  // "Long" and "dark" are said of hair only when it is named.
  const look = feature
    ? lookOf(feature, [first!])
    : { age, build, beard, ...(!filler && { hair, hairColor }), ...(isOfSkin && { skin }) };
  return Object.fromEntries(Object.entries(look).filter(([, said]) => said));
}

function describePerson(referent: Referent, term: Term, ledger: Ledger): boolean {
  const isShown = giveLook(referent, lookIn(term, referent.member.thing));
  if (isShown) ledger.credit(term, 'look', referent);
  return isShown;
}

/** "Winged", "three-headed", "stripy". */
function partNamedBy(term: Term): string | undefined {
  const [first, second] = term.pieces ?? [];
  if (second?.text === 'headed' && Number(first!.number) > 1)
    return first!.number === '2' ? 'two heads' : 'three heads';
  return /(ed|y)$/.test(term.text) && !first?.number ? (term.part ?? second?.part) : undefined;
}

/** Gives a referent all that some adjectives say of it. */
export function describe(referent: Referent, terms: readonly Term[], ledger: Ledger): void {
  const { member } = referent;
  // A little girl is no smaller than a girl.
  const isChildlike = (term: Term): boolean =>
    term.text === 'little' && /^(girl|boy|child|baby)$/.test(member.thing ?? '');
  ledger.excuse(...terms.filter(isChildlike));
  const rest = terms.filter(
    (term) => !isChildlike(term) && !(is(referent, 'person') && describePerson(referent, term, ledger)),
  );
  for (const [field, term] of appearanceIn(rest)) {
    Object.assign(member, { [field]: term[field] });
    // Words that say the same, as in "a big tall tree", are shown too.
    for (const word of rest.map(describing))
      if (word[field] === term[field] || (field === 'size' && word.size))
        ledger.credit(word, field, referent);
  }
  for (const term of rest) {
    const part = partNamedBy(term);
    const size =
      term.build === 'stout' ? 'big' : term.age === 'young' && is(referent, 'animal') ? 'small' : undefined;
    if (part) givePart(referent, part, [term], ledger);
    // "A frowning man".
    const felt = term.feels ?? (term.form === 'ing' ? VERBS.get(term.verb ?? '')?.feels : undefined);
    // A sad onion gets a face, but a cheerful kitchen and a sleepy village are only so to look at.
    const feels = member.thing && !is(referent, 'building') ? felt : undefined;
    if (feels ?? size) {
      Object.assign(member, feels ? { feels } : { size });
      ledger.credit(term, feels ? 'feels' : 'size', referent);
    }
    if (term.gender && is(referent, 'living')) {
      setGender(referent, term.gender);
      ledger.credit(term, 'look', referent);
    }
  }
}
