import { VERBS } from '../../../library/verbs/index.ts';
import { factsOf, literally, NO_FACTS, type Facts } from '../../rules.ts';
import { formOf, OUTCOMES } from '../grammar/classes.ts';
import type { Clause, Part } from '../grammar/clause.ts';
import { factsOfNoun, factsOfVerb } from '../grammar/facts.ts';
import type { NounPhrase } from '../grammar/phrases.ts';
import type { Tagged } from '../grammar/tag.ts';
import { thingOf, traitsOf } from '../things.ts';
import { ruleOf } from '../words/dictionary.ts';
import { lexicon } from '../words/look-up.ts';
import { is } from './cast.ts';
import type { Sense } from './happening.ts';
import type { Story } from './story.ts';

/** Verbs that leave it to their object to say what is done: "does a dance", "gives her a hug". */
const LIGHT = /^(do|perform|take|have|make|give|practi[cs]e|enjoy|let|execute|exchange|share)$/;

/** With one of these, almost any verb is a way to move: "rumbles past", "elbows it onto the floor". */
const PATH = /^(away|past|across|onto|through|around|round|out-of)$/;

/** The verb that a noun such as "race" or "backflip" stands for. */
export function activityIn(phrase?: NounPhrase, isDone = false): Tagged | undefined {
  const word = phrase?.terms.findLast(({ is, filler }) => is === 'noun' && filler !== 'talk');
  const verb = VERBS.get(word?.verb ?? '');
  const isMotion =
    verb &&
    (/^(go|chase|act|touch|pose)$/.test(verb.kind) ||
      // "Gives it a push", "makes a sharp turn".
      (isDone &&
        phrase!.determiner?.determiner === 'a' &&
        /^(shift|emit|strike|send|use)$/.test(verb.kind)) ||
      (verb.kind === 'take' && verb.then === 'travel') ||
      ('by' in verb && /^(flip|spin|kick|burst)$/.test(verb.by)));
  return isMotion &&
    !thingOf(word) &&
    (word!.kind ?? 'missing') === 'missing' &&
    !word!.place &&
    !word!.filler
    ? word
    : undefined;
}

/** What the rules can ask about a verb's object. */
function factsOfObject(parts: readonly Part[], { cast }: Story): Facts {
  const objects = parts.filter(({ link }) => !link);
  const phrase = objects.at(-1)?.nouns[0];
  if (!phrase) return factsOf('none');
  const { head, terms } = phrase;
  // "Blows it up" depends on what was last handled.
  const meant =
    /^(it|they)$/.test(head?.pronoun ?? '') && !is(cast.object, 'person') ? cast.object : undefined;
  return factsOf(
    ...(meant ? [...traitsOf(meant.member.thing), ...[...meant.called].map((word) => literally(word))] : []),
    ...factsOfNoun(head?.kind === 'amount' && phrase.of ? phrase.of : phrase),
    objects[0]!.nouns[0]?.head?.pronoun === 'self' && 'self',
    // In "stands it upright" the last part only says how the first ends up.
    objects.length > 1 && (head ? 'two' : 'thing'),
    terms.some(({ is, form }) => is === 'adjective' && form === 'ing') && 'moving',
    phrase.owner && 'anothers',
    // The cap that was just taken off is no bottle's.
    head && cast.all.some((one) => is(one, 'wearable') && one.called.has(head.base)) && 'garment',
    head?.is === 'pronoun' && !/^(self|each other)$/.test(head.pronoun!) && 'thing',
    !head && terms.some(({ feels }) => feels) && 'feeling',
    !head && literally(terms.at(-1)!.text),
    activityIn(phrase) && 'activity',
  );
}

function factsOfLinks({ parts, particles }: Sense): Facts {
  const changes = parts.map(({ link, nouns: [noun] }) => {
    if (link && (noun?.head?.pronoun === 'self' || noun?.head?.base === 'back')) return 'oneself';
    if (!noun || !/^(to|into)$/.test(link?.link ?? '')) return undefined;
    if (noun.head?.kind === 'floor') return 'to-floor';
    return !noun.head || (noun.head.finish && !noun.determiner)
      ? 'to-quality'
      : link!.link === 'into' &&
          noun.head.is !== 'pronoun' &&
          noun.determiner?.determiner !== 'the' &&
          'into-thing';
  });
  const directions = particles.map(({ direction, text }) =>
    text === 'out' ? text : direction?.replace(' ', '-'),
  );
  const shapes = parts.flatMap(({ link, nouns: [noun] }) => {
    const facts =
      noun && /^(into|as)$/.test(link?.link ?? '')
        ? factsOfNoun(thingOf(noun.head) ? noun : (noun.of ?? noun))
        : NO_FACTS;
    return facts.has('thing') && !facts.has('the') ? ['shape', facts.has('hollow') && 'vessel'] : [];
  });
  return factsOf(
    ...parts.map(({ link }) => link?.link),
    ...parts.map(({ link, nouns: [noun] }) => link && noun?.head && literally(noun.head.base)),
    ...changes,
    ...directions,
    ...shapes,
    parts.some(({ link, nouns }) => link && nouns.length > 0) ? 'linked' : 'unlinked',
    [...directions, ...parts.map(({ link }) => link?.link)].some((way) => PATH.test(way ?? '')) && 'path',
  );
}

/** Joins the verb to a particle or a preposition that makes another verb of it: "picks it up", "knocks over". */
function joinPhrasal(sense: Sense, verb: Tagged, subject: Facts, { trace }: Story): void {
  const isPassive = sense.facts.has('ed') && sense.facts.has('being');
  const first = sense.parts.find(({ isEarly }) => !isEarly);
  const loose = first?.link && !first.host ? [first.link] : [];
  // "Puts it back on" is "puts it on".
  const particles = sense.particles.toSorted((a, b) => Number(a.text === 'back') - Number(b.text === 'back'));
  for (const word of [...particles, ...loose]) {
    const phrase = `${verb.lemma} ${word.text.replace(/^(on|in)to$/, (found, way: string) => (verb.lemma === 'get' ? way : found))}`;
    // In "runs with its mouth open" it is only the mouth that is.
    const isOutcome = !sense.parts.some(
      ({ link }) => link && link.start < word.start && link.start > verb.start,
    );
    const phrasal = lexicon().phrasals.get(phrase);
    const does = phrasal ?? (isOutcome ? OUTCOMES.get(word.text) : undefined);
    if (!does) continue;
    const noun = word === first?.link ? first.nouns[0] : sense.parts.find(({ link }) => !link)?.nouns[0];
    const veto = ruleOf(
      'literal',
      factsOf(
        literally(phrase),
        word !== first?.link && 'object',
        isPassive && VERBS.get(does)!.kind === 'go' && VERBS.get(verb.verb!)?.kind !== 'go' && 'moved',
        (isPassive || word.start > (noun?.start ?? Infinity)) && 'after',
      ),
      subject,
      noun ? factsOfNoun(noun) : factsOf('none'),
    );
    if (veto) trace(word, veto);
    if (veto) continue;
    // "Gets on a horse" still needs its preposition, but "picks up a ball" has an object.
    const keepsLink =
      isPassive || (/^(go|pose|change)$/.test(VERBS.get(does)!.kind) && !/^(grow|set) up$/.test(phrase));
    if (word === first?.link && !keepsLink)
      sense.parts = sense.parts.map((part) => (part === first ? { ...part, link: undefined } : part));
    sense.particles = sense.particles.filter((particle) => particle !== word);
    // Of "kicks it open", only the opening is shown.
    Object.assign(sense, { does, isNear: false, terms: phrasal ? [verb, word] : [word] });
    sense.facts.add(literally(phrase)).delete(literally(verb.lemma ?? verb.text));
    for (const helper of ['links', 'leads', 'has']) sense.facts.delete(helper);
    return;
  }
}

/** Joins the verb to a part of its doer that makes another verb of it: "perks up her long ears". */
function joinOwnPart(sense: Sense, verb: Tagged, subject: Facts): void {
  const part = sense.parts.find(({ link }) => !link || link.link === 'up');
  const phrase = part?.nouns[0];
  if (!phrase?.head || !/^(its|his|her|their|both)$/.test(phrase.determiner?.text ?? '')) return;
  const noun = phrase.head.base.replace(/.* |s$/g, '');
  const doneTo = (owner: string): string | undefined =>
    lexicon().sensesOf(`${verb.lemma} ${owner} ${noun}`)?.verb;
  const does = (subject.has('person') ? undefined : doneTo('its')) ?? doneTo('own');
  if (!does) return;
  const terms = [verb, ...sense.particles, ...phrase.terms];
  Object.assign(sense, {
    does,
    isNear: false,
    terms,
    particles: [],
    parts: sense.parts.filter((each) => each !== part),
  });
  sense.facts.delete(literally(verb.lemma ?? verb.text));
}

/** In the passive, the subject has it done to it. With no "is", as in "a vase placed on a table", it is `reduced`. */
function voiceOf(
  clause: Clause,
  sense: Sense,
  subject: Facts,
  { last }: Story,
): 'passive' | 'reduced' | undefined {
  const { main, helpers } = clause.verb!;
  const verb = VERBS.get(sense.does ?? '');
  if (formOf(main!) !== 'ed' && !/^(put|set|cut|hit|shut|split|spread|cast)$/.test(main!.text))
    return undefined;
  const hasAgent = sense.parts.some(({ link, nouns }) => link?.link === 'by' && nouns.length > 0);
  const isIntransitive = verb?.kind === 'pose' || (verb?.kind === 'go' && !verb.reflexive && !hasAgent);
  if (isIntransitive || main!.helper === 'has') return undefined;
  if (helpers.some(({ auxiliary }) => auxiliary === 'be')) return 'passive';
  if (
    helpers.some(({ is }) => is !== 'adverb') ||
    sense.parts.some(({ link, nouns }) => !link && nouns[0]?.head)
  )
    return undefined;
  if ((hasAgent && verb?.kind !== 'go') || (clause.borrows && clause.joint && last?.facts.has('passive')))
    return 'passive';
  // "A robot painted as graffiti", "a dog dyed pink".
  const isMadeSo =
    sense.facts.has('marks') &&
    sense.parts.some(({ link, nouns }) => (link ? link.link === 'as' : !nouns[0]?.head));
  if (isMadeSo) return 'reduced';
  const needsDoer = !verb?.reflexive && !/^(go|act|words|chase|ride)$/.test(verb?.kind ?? '');
  return needsDoer && (!subject.has('living') || !verb || verb.kind === 'put') ? 'reduced' : undefined;
}

function factsOfMood({ verb, joint }: Clause): Set<string> {
  const { main, helpers = [] } = verb ?? {};
  const isDenied = helpers.some(({ marker }) => marker === 'not');
  // Whoever "could not blow it down" has tried.
  const isFailure =
    isDenied &&
    helpers.some(({ text }) => /^(could|can|cannot)$/.test(text)) &&
    /^(blow|break|knock|smash|push)$/.test(main?.lemma ?? '');
  return factsOf(
    isDenied && !isFailure && 'denied',
    ...(isFailure ? ['tried', 'failed'] : []),
    (joint === 'if' ||
      helpers.some(({ helper, auxiliary }) => helper === 'wishes' || auxiliary === 'would')) &&
      'supposed',
    helpers.some(({ helper }) => helper === 'tries') && 'tried',
    main?.feels && 'feeling',
    /^(write|print|paint|draw|stamp|spell|engrave|carve)$/.test(main?.lemma ?? '') && 'marks',
    main && !main.verb && 'unlisted',
    !/^(go|send|shift|emit|strike)$/.test(VERBS.get(main?.nearVerb ?? '')?.kind ?? '') && 'vague',
    main?.known && !main.verb && !main.nearVerb && main.form && 'abstract',
  );
}

/** What a clause's verb means, given its subject. `context` holds what the story knows, such as `later`. */
export function senseOf(clause: Clause, subject: Facts, context: Set<string>, story: Story): Sense {
  const verb = clause.verb?.main;
  const sense: Sense = {
    kind: 'states',
    does: verb && (verb.verb ?? verb.nearVerb ?? 'do'),
    isNear: !verb?.verb,
    terms: verb ? [verb] : [],
    parts: clause.parts,
    particles: clause.extras.filter(({ is }) => is === 'particle'),
    facts: factsOf(...factsOfVerb(clause.verb), ...factsOfMood(clause), ...context),
  };
  if (verb) joinOwnPart(sense, verb, subject);
  if (verb) joinPhrasal(sense, verb, subject, story);
  if (!sense.isNear) for (const fact of ['unlisted', 'abstract']) sense.facts.delete(fact);
  const voice = verb && voiceOf(clause, sense, subject, story);
  if (voice) sense.facts.add(voice);

  const [object, links] = [factsOfObject(sense.parts, story), factsOfLinks(sense)];
  const kind = ruleOf('kind', sense.facts, subject, object, links)!;
  sense.kind = kind.result;
  if (clause.verb) story.trace(clause.verb, kind);
  if (sense.kind !== 'happens') return sense;

  const last = sense.parts.findLast(({ link }) => !link);
  const activity = LIGHT.test(verb!.lemma ?? '') ? activityIn(last?.nouns[0], true) : undefined;
  const [doer, acted] = voice ? [NO_FACTS, subject] : [subject, object];
  // "Is set on fire".
  const rest = voice
    ? { has: (fact: string) => links.has(fact) || (fact[0] === '"' && object.has(fact)) }
    : links;
  const other = activity
    ? { result: `${activity.verb}, alone`, reason: 'is said by its object' }
    : ruleOf('verb', sense.facts, doer, acted, rest);
  if (other) {
    story.trace(verb!, other);
    const [does, isAlone] = other.result.split(', ');
    Object.assign(sense, { does, isNear: false }).facts.add('sensed');
    if (isAlone && last) {
      sense.parts = sense.parts.filter((part) => part !== last);
      sense.terms.push(activity ?? last.nouns[0]!.terms.at(-1)!);
    }
    // The rule has chosen a verb for what is done with that part.
    else if (last?.nouns[0]?.head?.kind === 'body' && !acted.has('anothers'))
      sense.terms.push(last.nouns[0].head);
  }
  // From here on the rules see the verb that is staged.
  sense.facts.delete(VERBS.get(verb!.verb ?? verb!.nearVerb ?? '')?.kind ?? '');
  sense.facts.add(VERBS.get(sense.does!)!.kind).add(literally(sense.does!));
  return sense;
}
