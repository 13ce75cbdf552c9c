import { cuss } from 'cuss';
import { VERBS } from '../../../src/library/verbs/index.ts';
import { listOf } from '../../../src/library/vocabulary/lists.ts';
import type { Senses } from '../../../src/library/vocabulary/senses.ts';
import { ADJECTIVE_ENDING } from '../../../src/reader/english/words/inflection.ts';
import type { Row } from '../../../src/reader/english/words/pages/rows.ts';
import { nounUsesOf } from './links.ts';
import type { Sources } from './sources.ts';
import type { Lemma, VerbSynset } from './wordnet.ts';

/** How often a word must be said in films to earn a row. */
const VERB_FREQUENCY = 40;
const ADJECTIVE_FREQUENCY = 120;

/** Verbs whose first sense in WordNet is too wide, or not the one that the library shows. */
const NO_ANCHORS = listOf(
  'change make do use work get take keep hold give set turn play become feel form produce create cover treat ' +
    'prepare shape apply support add replace remove leave remain stay show display save release free stop ' +
    'croak contract crow lie lead screw conjure title back_up knock_off cut_down set_off set_out accept receive ' +
    'balance point advance launch call come stand follow race hike herd earn cycle mix comb iron shower plug drink smoke',
);

/** A word's class by how often WordNet's tagged texts have it as each. */
function usualClassOf(lemma: Lemma): NonNullable<Senses['usually']> {
  const { nouns, verbUses = -1, adjectiveUses = -1, adverbUses = -1 } = lemma;
  const nounUses = nouns.length > 0 ? nounUsesOf(lemma) : -1;
  if (adverbUses > Math.max(nounUses, verbUses, adjectiveUses)) return 'adverb';
  if (adjectiveUses > Math.max(nounUses, verbUses)) return 'adjective';
  if (verbUses > 2 * nounUses + 1) return 'verb';
  return verbUses >= 0 && verbUses * 4 >= nounUses ? 'either' : 'noun';
}

/** Each sense that a verb of the library mostly has. */
function anchorsOf({ lemmas }: Sources): Map<VerbSynset, string> {
  const verbs = [...VERBS.keys()].filter((verb) => !NO_ANCHORS.includes(verb)).reverse();
  return new Map(
    verbs.flatMap(
      (verb) =>
        lemmas
          .get(verb)
          ?.verbs.slice(0, 1)
          .map((sense) => [sense, verb] as const) ?? [],
    ),
  );
}

/** The library's verb for the same sense or a broader one. Any other bodily verb is a gesture. */
function nearVerbOf({ verbs: [sense] }: Lemma, anchors: Map<VerbSynset, string>): string | undefined {
  if (!sense) return undefined;
  const near = [sense, ...sense.parents].find((each) => anchors.has(each));
  return near ? anchors.get(near) : sense.isPhysical ? 'do' : undefined;
}

/** The classes of common words, where the reader would otherwise guess wrongly, and the nearest verbs. */
export function classTable(sources: Sources): Row[] {
  const { lemmas, frequencies, known } = sources;
  const anchors = anchorsOf(sources);
  return [...lemmas].flatMap(([word, lemma]): Row[] => {
    if (!/^[a-z]{3,}$/.test(word) || (Object.hasOwn(cuss, word) && cuss[word] === 2)) return [];
    const written = known.phrases.get(word);
    if (written?.link ?? written?.determiner ?? written?.joint ?? written?.auxiliary) return [];
    const usually = usualClassOf(lemma);
    if (written?.verb ?? written?.helper) return usually === 'verb' ? [] : [[word, { usually }]];
    const forms = ['', 's', 'ing', 'ed'].map(
      (ending) => word.replace(/e$/, /^[ie]/.test(ending) ? '' : 'e') + ending,
    );
    const frequency = forms.reduce((total, form) => total + (frequencies.get(form) ?? 0), 0);
    if (usually === 'verb' || usually === 'either') {
      const nearVerb = nearVerbOf(lemma, anchors);
      const isInflected = forms.slice(2).some((form) => frequencies.has(form)) || usually === 'verb';
      return frequency >= VERB_FREQUENCY && isInflected
        ? [[word, { usually, ...(nearVerb && { nearVerb }) }]]
        : [];
    }
    const isGuessed =
      usually === 'adverb' ? word.endsWith('ly') : ADJECTIVE_ENDING.test(word) || /(ed|ing)$/.test(word);
    const isCommon = Boolean(written) || (frequencies.get(word) ?? 0) >= ADJECTIVE_FREQUENCY;
    return usually !== 'noun' && isCommon && !isGuessed ? [[word, { usually }]] : [];
  });
}
