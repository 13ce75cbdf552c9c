import { VERBS } from '../../../library/verbs/index.ts';
import { OWN_PASTS } from '../../../library/vocabulary/irregulars.ts';
import { factsOf, literally } from '../../rules.ts';
import { isLiving, thingOf } from '../things.ts';
import { ADJECTIVE_ENDING } from '../words/inflection.ts';
import type { VerbForm } from '../words/lexicon.ts';
import type { Term } from '../words/terms.ts';

export type WordClass =
  | 'determiner'
  | 'number'
  | 'adjective'
  | 'noun'
  | 'possessive'
  | 'pronoun'
  | 'auxiliary'
  | 'to'
  | 'verb'
  | 'link' // a preposition
  | 'particle' // a direction with no noun after it
  | 'adverb'
  | 'camera'
  | 'joint'
  | 'quote';

/** How likely each class is before the neighbours are looked at. A point is about a factor of two. */
export type Odds = Partial<Record<WordClass, number>>;

/** The kinds of event that are mostly done to something. */
const TRANSITIVE = 'take put give send catch shift strike consume use touch wear ride chase'.split(' ');

/** Words that say how a verb leaves its object, as in "kicks the door open", each with the verb that that makes it. */
export const OUTCOMES: ReadonlyMap<string, string> = new Map(
  Object.entries({ open: 'open', shut: 'close', closed: 'close' }),
);

/** Qualities that could be taken for things. */
const COMPARATIVE =
  /^(lighter|cleaner|cooler|drier|dryer|warmer|shorter|longer|higher|wider|darker|brighter)$/;

/** Words that say how a verb leaves its object, and that are verbs too. */
const RESULT = /^(dry|clean|smooth|steady|free|empty|cool|warm)$/;

const SWITCHED = /^(on|off)$/;

const PLACE_ADVERB = /^(under ?water|outdoors|indoors|under the sea|midair|on earth)$/;

/** The odds of being a noun and of being a verb, by how English mostly uses the word. */
const NOUN_OR_VERB = {
  noun: [0, -3],
  either: [-0.5, -1],
  verb: [-3, 0],
  adjective: [-3, -1.5],
  adverb: [-3, -2],
} as const;

/** The form that it has as a verb, or would have: English can use almost any word as one. */
export const formOf = ({ form, text }: Term): VerbForm =>
  form ?? (/...ing$/.test(text) ? 'ing' : /...ed$/.test(text) ? 'ed' : /[^su]s$/.test(text) ? 's' : 'base');

export const isPlural = (term: Term): boolean =>
  term.plural ?? (!(thingOf(term) ?? term.place ?? term.given ?? term.strange) && formOf(term) === 's');

export const describes = (term: Term): boolean =>
  Boolean(term.color ?? term.size ?? term.finish ?? term.age ?? term.build ?? term.derived ?? term.ordinal);

const namesSomething = (term: Term): boolean =>
  Boolean(thingOf(term) ?? term.kind ?? term.part ?? term.given ?? (!term.derived && term.place));

function smallWordOdds(term: Term): Odds {
  const odds: Odds = {};
  if (term.determiner) odds.determiner = 0;
  if (term.pronoun) odds.pronoun = term.determiner ? -1 : 0;
  if (term.auxiliary) odds.auxiliary = 0;
  if (term.joint) odds.joint = 0;
  if (term.link) odds.link = 0;
  if (term.direction) odds.particle = -0.5;
  if (term.number ?? term.group) odds.number = 0.5;
  if (term.marker === 'to') odds.to = -1;
  if (term.marker === 'possessive') odds.possessive = 0.5;
  if (term.marker === 'not' || term.filler === 'adverb' || term.pace || term.layout) odds.adverb = 0;
  if (term.camera) odds.camera = 0;
  return odds;
}

/** For a word that ends in "ing" or "ed". */
function participleOdds(term: Term): Odds {
  const isNoun = namesSomething(term) || term.filler === 'talk';
  const isAdjective =
    describes(term) || Boolean(term.feels ?? term.gear ?? term.filler) || term.usually === 'adjective';
  return {
    verb: term.form ? 0 : term.known ? -3 : -0.5,
    adjective: isAdjective ? 0.5 : -1,
    noun: isNoun ? 0 : formOf(term) === 'ing' ? -2.5 : -5,
  };
}

const HAIRDOS = ['ponytail', 'bun', 'afro', 'mohawk'];

function openWordOdds(term: Term): Odds {
  const form = formOf(term);
  if (form === 'ing' || form === 'ed') return participleOdds(term);
  // "Pigtails" and "a mohawk" are the hair itself, where "curly" only describes it.
  const isHairdo = term.hair && (form === 's' || HAIRDOS.includes(term.hair) || term.text.endsWith(' cut'));
  if (isHairdo) return term.form ? { noun: 0, verb: -1 } : { noun: 0 };
  const isLook = describes(term) || term.hair !== undefined || term.usually === 'adjective';
  if (/..ly$/.test(term.text) && !namesSomething(term) && !term.form && !isLook)
    return { adverb: 0, adjective: -1.5, noun: -4 };
  const usually = term.usually ?? (term.form && !term.weather && !term.camera ? 'verb' : 'noun');
  const [noun, verb] = NOUN_OR_VERB[usually];
  const isQuality =
    describes(term) ||
    Boolean(term.feels ?? term.hair ?? term.hairColor ?? term.style) ||
    /^(fe)?male$/.test(term.text);
  const mayBeQuality =
    !(term.helper && form === 's') &&
    (usually === 'adjective' || term.filler === 'word' || ADJECTIVE_ENDING.test(term.text));
  const odds: Odds = { noun, verb: term.form ? verb : term.known ? -5.5 : -3 };
  if (form === 'base' && !namesSomething(term)) odds.adjective = -3.5;
  if (COMPARATIVE.test(term.text)) odds.adjective = -2;
  if (isQuality || (mayBeQuality && !namesSomething(term) && !term.strange))
    Object.assign(odds, {
      adjective: 0,
      noun: Math.min(noun, (term.filler ?? term.ordinal ?? term.finish) ? -0.5 : isQuality ? -4 : -2),
    });
  if (namesSomething(term))
    odds.noun = Math.max(odds.noun!, usually === 'verb' ? -1.5 : isQuality ? -0.5 : 0);
  // A noun that names nothing to stage is worth less than a verb that can be.
  if (term.verb && !(thingOf(term) ?? term.kind ?? term.part ?? term.given) && !term.filler && !isQuality)
    odds.verb = Math.max(odds.verb!, -1);
  if (term.thing && !term.verb) odds.verb = Math.min(odds.verb!, -2.5);
  if (usually === 'adverb' || PLACE_ADVERB.test(term.text)) odds.adverb = 0;
  return odds;
}

/** The classes that a term can have. */
export function oddsOf(term: Term): Odds {
  if (term.quote !== undefined) return { quote: 0 };
  if (term.pieces) return term.usually === 'adverb' ? { adverb: 0 } : { adjective: 0 };
  const small = smallWordOdds(term);
  if (SWITCHED.test(term.text)) small.adjective = -6;
  const isAlsoOpen =
    term.form ?? (namesSomething(term) || term.side || term.filler === 'word' || term.ordinal);
  if (OUTCOMES.has(term.text)) return { ...openWordOdds(term), particle: -1 };
  if (Object.keys(small).length === 0) return openWordOdds(term);
  if (term.via) return { link: 0 };
  // A small word is seldom anything else, but "left", "back" and "pan" are.
  const open = Object.entries(isAlsoOpen ? openWordOdds(term) : {});
  const isClosed = term.link ?? term.auxiliary ?? term.filler ?? term.number;
  const rest = open.map(([is, odds]) => [
    is,
    odds - (term.link === 'like' && term.form === 'ing' ? 6 : isClosed ? 1.5 : 0),
  ]);
  return { ...(Object.fromEntries(rest) as Odds), ...small };
}

/** What the rules can ask about a term, whatever its class turns out to be. */
export function factsAbout(term: Term, odds: Odds): Set<string> {
  const kind = VERBS.get(term.verb ?? '')?.kind;
  return factsOf(
    literally(term.text),
    formOf(term),
    OWN_PASTS.has(term.text.split(' ')[0]!) && 'ed',
    isPlural(term) ? 'plural' : 'singular',
    thingOf(term) && 'thing',
    (isLiving(term) || term.given || term.strange) && 'living',
    term.place && 'place',
    describes(term) && 'describes',
    term.verb && 'listed',
    namesSomething(term) && 'names',
    term.gear && 'role',
    term.finish && !term.color && 'material',
    term.color && 'colour',
    term.capital && 'capital',
    term.hyphened && 'hyphened',
    term.given && 'given',
    term.group && 'group',
    term.feels && 'feeling',
    /^(an?|one|another|this|each|every)$/.test(term.text) && 'single',
    term.ordinal && 'ordinal',
    COMPARATIVE.test(term.text) && 'comparative',
    RESULT.test(term.text) && 'result',
    kind === 'go' && 'travels',
    SWITCHED.test(term.text) && 'switched',
    OUTCOMES.has(term.text) && 'outcome',
    term.kind,
    term.filler === 'talk' && 'talk',
    term.helper,
    term.joint,
    term.auxiliary,
    term.link === 'named' && 'named',
    (term.helper === 'lets' || /^(help|make|watch|see|hear|feel|ask|tell|teach)$/.test(term.lemma ?? '')) &&
      'witnesses',
    kind && TRANSITIVE.includes(kind) && 'transitive',
    kind === 'words' && 'speaks',
    (odds.noun ?? -9) > -2 && 'may-be-noun',
    (odds.verb ?? -9) > -2 && 'may-be-verb',
    (odds.adjective ?? -9) > -1 && 'may-be-adjective',
    odds.number !== undefined && 'may-be-number',
  );
}
