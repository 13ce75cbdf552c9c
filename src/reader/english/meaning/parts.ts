import { WORLD_FACTS } from '../../../library/generated/facts.ts';
import { VERBS } from '../../../library/verbs/index.ts';
import { listOf } from '../../../library/vocabulary/lists.ts';
import { factsOf, type Facts } from '../../rules.ts';
import type { Part } from '../grammar/clause.ts';
import { factsOfNoun } from '../grammar/facts.ts';
import type { NounPhrase } from '../grammar/phrases.ts';
import { isModelled, traitsOf } from '../things.ts';
import { listedIn } from '../words/dictionary.ts';
import { factsOfReferent, is, type Referent } from './cast.ts';
import { hasBackdrop } from './film.ts';
import type { Happening } from './happening.ts';
import { introducePerson } from './introduce.ts';
import { partRule } from './link-rules.ts';
import { mentionOf } from './mention.ts';
import { antecedentsOf, isFlesh, possessorOf } from './pronouns.ts';
import { ROLES, takeSide } from './roles.ts';
import type { Story } from './story.ts';

/** What is "on" these can only be a picture. */
const CLOTHS = listOf('t_shirt shirt sweater hoodie dress socks flag');
/** And so is what these have "on it". */
const SURFACES = [...CLOTHS, ...listOf('sign cup bowl vase book towel wall backpack tv')];

/** Terrain that has an up and a down. Down a street or a river is along it. */
const RISES = listOf('hillock summit cliff');

const isOnIt = (part?: Part): boolean => part?.link?.link === 'on' && part.nouns[0]?.head?.is === 'pronoun';

/** What the rules can ask about a part's noun, with what the story knows of it. */
function factsOfPhrase(
  phrase: NounPhrase,
  part: Part,
  hosts: Referent[],
  happening: Happening,
  story: Story,
): Facts {
  const mention = mentionOf(phrase);
  const { noun, terms, thing = '' } = mention;
  const { parts, facts, named } = happening;
  const at = parts.indexOf(part);
  const known = noun?.is === 'pronoun' ? antecedentsOf(noun.pronoun!, story.cast, named)[0] : undefined;
  const isWorld = noun && (story.scenes.isSetting(noun) || (noun.place && !isModelled(thing)));
  const terrain = listedIn('terrain', noun?.base);
  const possessor = possessorOf(
    phrase.determiner?.determiner,
    story.cast,
    happening.subjects,
    /^on/.test(part.link?.link ?? ''),
    isFlesh(noun, part.link !== undefined && part.link.link !== 'with'),
  );
  const isAnothers =
    phrase.owner ?? phrase.of ?? (possessor && happening.kind === 'happens' && !named.includes(possessor));
  const isOwn = noun?.kind === 'body' && !isAnothers && phrase.determiner?.determiner !== 'a';
  return factsOf(
    ...factsOfNoun(phrase.head?.kind === 'body' || phrase.head?.part ? phrase : mention.phrase),
    ...traitsOf(thing),
    ...(known ? factsOfReferent(known) : []),
    noun?.pronoun === 'self' && 'self',
    known && 'back-reference',
    parts.slice(at + 1).some(({ link }) => link?.link === 'to') && 'before-to',
    /^(off|from)$/.test(parts[at + 1]?.link?.link ?? '') && 'before-from',
    parts[at - 1]?.nouns[0]?.head?.kind === 'fitting' && 'after-fitting',
    parts[at - 1]?.link?.link === 'with' || (facts.has('has') && at > 0) ? 'after-with' : undefined,
    isWorld && 'world',
    WORLD_FACTS[noun?.place ?? '']?.setting === 'indoor' && 'indoor',
    terrain && 'terrain',
    RISES.includes(terrain ?? '') && 'rise',
    noun?.place === 'sky' && 'sky',
    part.link?.link === 'in' && !facts.has('send') && 'located',
    !thing && (noun?.hour ?? noun?.weather) && 'time',
    isOwn && !(part.link?.link === 'with' && terms.length > 2) && 'own',
    noun?.kind === 'body' && isAnothers && 'anothers',
    noun?.text.endsWith(' face') && 'face',
    terms.some(({ gear }) => gear && gear !== 'blaze') && 'role',
    !thing && terms.some(({ feels }) => feels) && noun?.kind !== 'body' && 'feeling',
    (terms.some(({ color }) => color) || hasBackdrop(phrase, story)) && 'colour',
    /(band|team|crew)$/.test(terms.at(-1)!.text) && 'team',
    mention.isPictured && thing && 'picture',
    isOnIt(parts[at + 1]) && SURFACES.includes(hosts[0]?.member.thing ?? '') && thing && 'printed',
    SURFACES.includes(thing) && 'surface',
    CLOTHS.includes(thing) && 'cloth',
    facts.has('marks') && 'marked',
    !part.link &&
      parts[at + 1] &&
      !parts[at + 1]!.link &&
      !factsOfNoun(parts[at + 1]!.nouns[0]!).has('quality') &&
      'receiver',
    part.link?.via === 'to' ||
      /^(onto|into|to)$/.test(part.link?.link ?? '') ||
      (part.link?.text === 'inside' && !facts.has('ing'))
      ? 'moving'
      : undefined,
  );
}

function factsOfHost(hosts: Referent[], part: Part, { parts, clause }: Happening, { scenes }: Story): Facts {
  const before = parts[parts.indexOf(part) - 1];
  const link = part.host && before?.link?.link;
  const phrase = part.host ?? clause.subjects.at(-1);
  return factsOf(
    ...factsOfReferent(hosts[0]),
    scenes.current.beats.some(({ what }) => what && what === hosts[0]) && 'met',
    /^(on|in)$/.test(link ?? '') && 'stacked',
    /^(against|beside|and)$/.test(link ?? '') && 'near',
    /^(from|out-of|off)$/.test(link ?? '') &&
      /^(behind|below|beside|on)$/.test(part.link?.link ?? '') &&
      'placed',
    phrase?.head?.kind === 'medium' && 'medium',
    phrase?.terms.length && mentionOf(phrase).thing && mentionOf(phrase).isPictured && 'pictured',
    clause.extras.some(({ is }) => is === 'quote') &&
      !hosts.some(({ member }) => member.thing) &&
      'lettering',
  );
}

/** Nobody lands on their own shoulder, so "her shoulder" brings its woman. */
function castPerch({ link, nouns: [phrase] }: Part, { facts }: Happening, story: Story): void {
  const gender = ({ his: 'male', her: 'female' } as const)[phrase?.determiner?.determiner as 'his'];
  if (
    !gender ||
    !/^(on|in)(to)?$/.test(link?.link ?? '') ||
    !/^(shoulder|lap|hand|finger|arm|palm)$/.test(phrase!.head?.text ?? '') ||
    !(facts.has('go') || facts.has('pose')) ||
    story.cast.all.some((one) => is(one, 'person') || one.gender === gender)
  )
    return;
  const noun = { ...phrase!.determiner!, pronoun: 'other' as const };
  const person = introducePerson({ ...mentionOf(phrase!), noun, words: noun }, gender, story);
  story.scenes.current.cast.add(story.cast.mention(person));
}

/** Reads each part of a clause in turn, by the first rule that fits it. */
export function readParts(happening: Happening, story: Story): void {
  const { parts, facts, kind } = happening;
  for (const part of parts) {
    castPerch(part, happening, story);
    const named = part.host && story.meanings.get(part.host);
    const isStaged = named?.some(({ member }) => member.thing);
    const hosts =
      named && isStaged && !happening.subjects.some((one) => named.includes(one))
        ? named
        : happening.subjects;
    if (part.link?.via && part.nouns.length === 0) takeSide(part, hosts, happening, story);
    const verb = factsOf(
      ...facts,
      kind,
      part.isEarly &&
        (!happening.clause.verb ||
          (part.link?.start ?? 0) >= (happening.clause.subjects[0]?.start ?? 0) ||
          kind !== 'happens') &&
        'early',
      happening.objects.length > 0 && 'object',
      happening.beat.to && 'aimed',
      VERBS.get(happening.does!)?.reflexive && 'reflexive',
      !happening.doers.some((one) => is(one, 'living')) && 'lifeless',
      happening.objects.length > 0 && !happening.objects.some(({ member }) => member.thing) && 'unseen',
    );
    const link = part.link?.via === 'from' ? 'from' : (part.link?.link ?? 'object');
    for (const phrase of part.nouns) {
      const noun = factsOfPhrase(phrase, part, hosts, happening, story);
      const verdict = partRule(verb, factsOfHost(hosts, part, happening, story), factsOf(link), noun)!;
      story.trace({ start: (part.link ?? phrase).start, end: phrase.end }, verdict);
      if (!story.meanings.has(phrase)) story.meanings.set(phrase, []);
      ROLES[verdict.result]({ phrase, part, hosts, happening, story });
    }
  }
}
