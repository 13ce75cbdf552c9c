import { WORLD_FACTS } from '../../../library/generated/facts.ts';
import { VERBS } from '../../../library/verbs/index.ts';
import type { Link } from '../../../library/vocabulary/senses.ts';
import type { Where } from '../../../screenplay/terms.ts';
import { isStaged, type DraftPlacement } from '../../draft/draft.ts';
import { factsOf } from '../../rules.ts';
import { isPlural } from '../grammar/classes.ts';
import type { Part } from '../grammar/clause.ts';
import type { NounPhrase } from '../grammar/phrases.ts';
import { listedIn } from '../words/dictionary.ts';
import { is, type Referent } from './cast.ts';
import { equip, implied, wear } from './dress.ts';
import { setBackdrop } from './film.ts';
import type { Happening } from './happening.ts';
import { assort, becomeKind, christen } from './introduce.ts';
import type { PartRole } from './link-rules.ts';
import { describe } from './looks.ts';
import { builtOf, mentionOf } from './mention.ts';
import { possessorOf } from './pronouns.ts';
import { rare } from './rare.ts';
import { refer } from './refer.ts';
import type { Story } from './story.ts';
import type { Use } from './use.ts';
import { recognise } from './recognise.ts';

/** One noun phrase of a clause's part, with what it hangs on. */
export interface Attachment {
  phrase: NounPhrase;
  part: Part;
  /** Those named just before it, or else the subjects. */
  hosts: Referent[];
  happening: Happening;
  story: Story;
}

/** Endings of nouns that name no thing. */
const ABSTRACT = /(ion|ity|ness|ment|ance|ence|ship|age|ure|ism|dom|cy|th)s?$/;

const PLACEMENTS: Partial<Record<Link, DraftPlacement['is']>> = {
  onto: 'on',
  into: 'in',
  over: 'above',
  by: 'beside',
  against: 'beside',
  at: 'facing',
  from: 'on',
};

const PATHS: Partial<Record<Link, Where>> = {
  on: 'onto',
  onto: 'onto',
  up: 'onto',
  in: 'into',
  into: 'into',
  below: 'under',
  around: 'round',
  by: 'beside',
  'out-of': 'out of',
  at: 'to',
  ...Object.fromEntries(
    'over above through past across beside behind front left right off down'
      .split(' ')
      .map((way) => [way, way]),
  ),
};

function named({ phrase, part, happening, story }: Attachment, use: Use = {}): Referent[] {
  const { doers, facts } = happening;
  const context = factsOf(
    part.link?.link,
    ...(part.link ? [] : facts),
    happening.kind,
    part.link?.link === 'with' && facts.has('strike') && 'tool',
    /^in(to)?$/.test(part.link?.link ?? '') && facts.has('put') && 'dipped',
  );
  // In "loads it onto the train", "it" is not the train.
  const later = phrase.head?.is === 'pronoun' ? happening.parts.slice(happening.parts.indexOf(part) + 1) : [];
  const others = later
    .flatMap(({ nouns }) =>
      nouns.filter(({ determiner, head }) => determiner?.determiner === 'the' && head?.thing),
    )
    .flatMap((each) => recognise(mentionOf(each), story.cast, happening.named) ?? []);
  const referents = refer(phrase, { doers, named: [...happening.named, ...others], context, ...use }, story);
  happening.named.push(...referents);
  story.meanings.set(phrase, referents);
  return referents;
}

function stand(who: readonly Referent[], attachment: Attachment): void {
  const { part, story, happening } = attachment;
  const link = part.link?.link ?? 'with';
  const relation = PLACEMENTS[link] ?? (link as DraftPlacement['is']);
  for (const other of named(attachment, { isPassing: true }).filter(isStaged)) {
    // Whoever sits at a desk sits on a chair.
    const needsChair =
      link === 'at' &&
      happening.does === 'sit' &&
      !happening.clause.parts.some(({ link: next }) => next?.link === 'on');
    if (needsChair) {
      happening.beat = { to: implied('chair', happening.terms[0]!, 'synonym', story), where: 'onto' };
      happening.beat.to!.member.count = who[0]?.member.count;
    }
    if (!happening.doers.includes(other) || happening.kind !== 'happens')
      for (const one of who) story.scenes.place(one, relation, other);
  }
}

/** All that a phrase says, with what follows it after "of". */
const termsOf = (phrase?: NounPhrase): NounPhrase['terms'] =>
  phrase ? [...phrase.terms, ...termsOf(phrase.of)] : [];

function describeAll(referents: readonly Referent[], { phrase, part, happening, story }: Attachment): void {
  const feeling = phrase.terms.find(({ feels }) => feels);
  // A mood that comes in the middle of a story is something that happens.
  const isEvent = feeling && (happening.kind === 'happens' || story.scenes.current.beats.length > 0);
  if (isEvent) {
    happening.beat.feels = feeling.feels;
    happening.credits.push([feeling, 'feels']);
  }
  // "A man in black" speaks of his clothes.
  const terms = phrase.terms
    .filter((term) => !isEvent || term !== feeling)
    .map((term) => (part.link ? { ...term, skin: undefined } : term));
  // "Scared of a spider".
  if (phrase.of) refer(phrase.of, { doers: happening.doers, named: happening.named }, story);
  const fire = terms.find(({ gear }) => gear === 'blaze');
  for (const one of referents) {
    describe(one, terms, story.ledger);
    assort(one, terms, story);
    if (fire) equip(one, fire, story);
    if (terms.some(({ text }) => text === 'open')) story.scenes.place(one, 'open');
  }
}

function pathOf({ link }: Part, [doer]: readonly Referent[], other?: Referent): Where | undefined {
  if (!link || link.via === 'from') return undefined;
  // Whatever goes to a table's edge is on it.
  if (link.text.includes('edge') && is(other, 'furniture') && !is(other, 'seat')) return 'across';
  // The bottom of a glass is inside it.
  if (link.text.includes('bottom') && is(other, 'hollow')) return 'into';
  // A cat goes along the top of a fence, and a horse beside it.
  const isClimber = is(doer, 'animal') && (!is(doer, 'rideable') || doer!.member.thing === 'cat');
  return link.text === 'along' && /^(fence|wall|hedge)$/.test(other?.member.thing ?? '') && !isClimber
    ? 'past'
    : PATHS[link.link!];
}

function aim(attachment: Attachment, slot: 'to' | 'from', terrain?: string): void {
  const { part, happening } = attachment;
  const { beat, doers } = happening;
  const [other] = named(
    attachment,
    terrain ? { terrain } : { acts: !part.link || part.link.link === 'to', isPassing: true },
  );
  const path = pathOf(part, doers, other);
  // Nobody sits inside a chair, and an umbrella is held above, not thrown over.
  const isSeat =
    path === 'into' && !happening.facts.has('strike') && is(other, 'seat') && !is(other, 'hollow');
  const where =
    happening.facts.has('words') && path === 'into'
      ? undefined
      : isSeat
        ? 'onto'
        : path === 'over' && happening.facts.has('take')
          ? 'above'
          : path;
  if (other && (doers.includes(other) || (happening.objects.includes(other) && path === 'into'))) return;
  // What rolls to the edge of a table was on it.
  const { scenes } = attachment.story;
  if (other && path === 'across' && part.link!.via === 'to' && scenes.current.beats.length === 0)
    for (const one of [...doers, ...happening.objects])
      if (!is(one, 'person')) scenes.place(one, 'on', other);
  // "From the left of the table" is where it starts.
  if (part.link?.via === 'from' && other)
    for (const doer of doers) attachment.story.scenes.place(doer, part.link.link as 'left', other);
  // "Slides it across the table to her" ends with her.
  else if (
    isStaged(other) &&
    (!beat[slot] ||
      (slot === 'to' &&
        (beat.where === 'across' || (beat.where === 'through' && happening.facts.has('act')))))
  )
    Object.assign(beat, { [slot]: other, where: slot === 'to' ? where : beat.to ? beat.where : where });
  else if (
    !beat.to &&
    (part.link?.text !== 'in' || /^(jump|dive|fall|land|hop|leap)$/.test(happening.does ?? '')) &&
    /^(into|out of|across|through|down|off)$/.test(where ?? '') &&
    VERBS.get(happening.does!)?.kind === 'go'
  )
    beat.where ??= where;
}

/** Who has a garment or a feature: of "a man and a woman", only she has "a hat", but both have "hats". */
function ownersIn({ phrase, part, hosts, happening, story }: Attachment): Referent[] {
  const nearest = (part.host && story.meanings.get(part.host)) ?? [];
  const isShared = phrase.head !== undefined && isPlural(phrase.head) && !phrase.head.part;
  const owners = nearest.some((one) => is(one, 'living')) && !isShared ? nearest : hosts;
  return owners.some((one) => is(one, 'living')) ? owners : happening.subjects;
}

/** "My name is Lily", "its name was Rex". */
function giveName(phrase: NounPhrase, { clause }: Happening, story: Story): void {
  const { determiner, head } = clause.subjects[0]!;
  const isMine = determiner?.determiner === 'my';
  const owner = isMine
    ? rare.others().narratorOf(mentionOf(phrase), story)
    : possessorOf(determiner?.determiner, story.cast, []);
  if (!owner) return;
  if (owner.member.thing === 'person' && phrase.head?.given === 'female') owner.member.thing = 'woman';
  if (owner.member.thing === 'person' && phrase.head?.given === 'male') owner.member.thing = 'man';
  story.scenes.current.cast.add(owner);
  christen(owner, phrase.terms, story);
  story.ledger.excuse(head!);
}

/** What each role does with its noun phrase. */
export const ROLES: Record<PartRole, (attachment: Attachment) => void> = {
  object(attachment) {
    const { happening } = attachment;
    const kind = VERBS.get(happening.does!)?.kind ?? '';
    const objects = named(attachment, { acts: /^(touch|strike|chase)$/.test(kind) });
    // Whatever the word lists make of it, what is eaten or picked up should have been seen.
    for (const one of objects)
      one.isConcrete ||=
        /^(consume|take|put|give|send|shift|catch|use|ride)$/.test(kind) &&
        !happening.facts.has('"play"') &&
        attachment.phrase.determiner?.determiner !== undefined &&
        !ABSTRACT.test(attachment.phrase.head?.text ?? '') &&
        !attachment.phrase.head?.filler;
    if (kind === 'change') for (const one of objects) one.owner ??= happening.doers[0];
    happening.objects.push(...objects);
  },
  goal: (attachment) => aim(attachment, 'to'),
  source: (attachment) => aim(attachment, 'from'),
  terrain(attachment) {
    const { phrase, part, happening, story } = attachment;
    const noun = mentionOf(phrase).noun!;
    const terrain = listedIn('terrain', noun.base)!;
    if (terrain === 'ocean wave') return void happening.objects.push(...named(attachment, { terrain }));
    story.scenes.dry(noun);
    aim(attachment, /^(down|off|from)$/.test(part.link?.link ?? '') ? 'from' : 'to', terrain);
  },
  tool(attachment) {
    const [aid] = named(attachment, { acts: true });
    if (isStaged(aid) && !attachment.happening.doers.includes(aid)) attachment.happening.beat.with ??= aid;
  },
  agent: (attachment) => void attachment.happening.doers.push(...named(attachment, { acts: true })),
  result: ({ phrase, happening, story }) => rare.changes().takeResult(phrase, happening, story),
  origin: ({ phrase, happening, story }) => rare.changes().takeOrigin(phrase, happening, story),
  direction({ phrase: { head }, happening: { beat, facts } }) {
    const isMotion = ['go', 'ride', 'send', 'shift', 'strike'].some((kind) => facts.has(kind));
    if (isMotion && !beat.to)
      beat.where =
        head!.kind === 'medium'
          ? 'toward us'
          : head!.kind === 'floor' && head!.base !== 'surface'
            ? facts.has('go')
              ? 'down'
              : undefined
            : 'up';
  },
  'doer-stands': (attachment) => stand(attachment.happening.subjects, attachment),
  'host-stands'(attachment) {
    const { hosts, happening } = attachment;
    // In "a table with a vase on it", "it" is whatever has the vase.
    const isBack = attachment.phrase.head?.is === 'pronoun' || attachment.phrase.head?.kind === 'body';
    if (isBack) happening.named = hosts.slice();
    stand(attachment.part.link ? hosts : happening.subjects, attachment);
  },
  rival: (attachment) => void attachment.happening.rivals.push(...named(attachment)),
  backdrop: ({ phrase, story }) => setBackdrop(phrase, story),
  present: (attachment) => void named(attachment, { isPassing: Boolean(attachment.part.link) }),
  setting({ phrase, part, happening, story }) {
    const { head } = phrase;
    // Going into water makes a splash, where going into a forest is only walking.
    const isWater = WORLD_FACTS[head?.place ?? head?.hint ?? '']?.setting === 'water';
    const way = PATHS[part.link?.link as Link];
    const isTravel =
      happening.facts.has('go') || happening.facts.has('ride') || happening.facts.has('"roll"');
    const isThrown = (happening.facts.has('send') || happening.facts.has('shift')) && way === 'into';
    const isPlunge = /^(jump|dive|fall|hop|leap)$/.test(happening.does ?? '') && way === 'into';
    const isDipped = happening.does === 'lower its head' && way === 'into';
    const isCrossing = (isTravel || isThrown) && /^(into|out-of)$/.test(part.link?.link ?? '');
    // "Slides off a rock into the sea" ends in the sea.
    if (isWater && (isPlunge || isDipped || isCrossing))
      happening.beat.where = happening.beat.from && !happening.beat.to ? way : (happening.beat.where ?? way);
    if (isTravel && !isWater && way === 'out of') happening.beat.where ??= 'away';
    if (happening.does === 'sit down' && head?.kind === 'floor') happening.beat.where ??= 'down';
    // Down a street is along it. What goes on and on keeps its round of the stage.
    const isOnce = !happening.facts.has('ing') || happening.facts.has('later');
    if (isTravel && isOnce && /^(across|through|down)$/.test(way ?? '') && head?.kind !== 'body')
      happening.beat.where ??= way === 'down' && head?.place === 'mountains' ? way : 'across';
    if (head?.base === 'sun') story.scenes.current.set.hour ??= 'day';
    if (/(band|team|crew)$/.test(phrase.terms.at(-1)!.text)) story.ledger.excuse(phrase);
  },
  depth({ phrase, hosts, story }) {
    for (const one of hosts)
      story.scenes.place(one, phrase.head!.kind === 'foreground' ? 'foreground' : 'background');
  },
  wears(attachment) {
    const { happening, story } = attachment;
    const wearers =
      happening.kind === 'wears' && !attachment.part.isEarly ? happening.subjects : ownersIn(attachment);
    for (const garment of named(attachment).filter((one) => !wearers.includes(one))) {
      garment.isConcrete = true;
      // A hood is the colour of what it is part of.
      if (garment.member.thing === 'hood')
        garment.member.color ??= story.cast.recent.find((one) => one !== garment && one.wearers)?.member
          .color;
      const isWearable = is(garment, 'wearable') || is(garment, 'clothing');
      if (isWearable && wearers.some(isStaged)) wear(wearers.filter(isStaged), garment);
      else if (wearers.some(isStaged)) story.scenes.current.cast.delete(garment);
    }
  },
  costume({ phrase, hosts, happening, story }) {
    const role = phrase.terms.find(({ gear }) => gear);
    for (const one of hosts.some((host) => is(host, 'living')) ? hosts : happening.subjects) {
      if (role) equip(one, role, story);
      else christen(one, [phrase.head!], story);
    }
    if (phrase.head) story.ledger.excuse(phrase.head);
  },
  feature(attachment) {
    const { phrase, story } = attachment;
    const owners = ownersIn(attachment);
    for (const one of owners.filter(isStaged)) rare.anatomy().giveFeature(one, phrase, story.ledger);
    story.meanings.set(phrase, owners);
  },
  material({ phrase, hosts, story }) {
    for (const one of hosts) {
      const built = builtOf(one.member.thing, phrase.head);
      if (built) one.member.thing = built;
      if (built) story.ledger.credit(phrase, 'thing', one);
      else
        describe(
          one,
          phrase.terms.filter(({ finish }) => finish),
          story.ledger,
        );
    }
  },
  description: (attachment) => describeAll(attachment.hosts, attachment),
  identity(attachment) {
    const { phrase, happening, story } = attachment;
    const isNaming = happening.clause.subjects[0]?.head?.base === 'name';
    if (isNaming) return giveName(phrase, happening, story);
    // "There is a cat".
    if (!happening.doers.some(isStaged)) return void happening.subjects.push(...named(attachment));
    // "Finds a chest, but it is a crab".
    if (
      happening.clause.joint === 'but' &&
      happening.clause.subjects[0]?.head?.pronoun === 'it' &&
      mentionOf(phrase).thing
    ) {
      Object.assign(happening, {
        kind: 'happens',
        does: 'turn into',
        terms: happening.clause.verb!.helpers,
        isNear: false,
      });
      return rare.changes().takeResult(phrase, happening, story);
    }
    // What is "said to be" a relic may be another thing altogether.
    if (happening.facts.has('infinitive')) return;
    for (const one of happening.subjects) becomeKind(one, mentionOf(phrase), story);
  },
  picture({ phrase, part, hosts, happening, story }) {
    const { thing, noun } = mentionOf(phrase);
    const isPainted = happening.kind === 'happens' && !part.link;
    if (isPainted) happening.objects.push(implied('painting', happening.terms[0]!, 'synonym', story));
    const bearer = isPainted ? happening.objects.at(-1) : hosts[0];
    if (!thing || !bearer) return;
    bearer.member.picture ??= thing;
    story.ledger.credit(noun!, 'picture', bearer);
  },
  bearer(attachment) {
    const { hosts, happening, story } = attachment;
    const [bearer] = named(attachment);
    happening.bearer = bearer;
    const shown = hosts.find(isStaged);
    if (!shown || !isStaged(bearer)) return;
    bearer.member.picture ??= shown.member.thing;
    story.scenes.current.cast.delete(shown);
    story.ledger.credit(shown.noun, 'picture', bearer);
  },
  denied({ phrase, story }) {
    story.ledger.deny(...termsOf(phrase));
  },

  unshown() {},
};

/** A preposition that names a side of the stage and has no noun: "on the left", "to the right", "on top". */
export function takeSide(
  { link }: Part,
  hosts: readonly Referent[],
  happening: Happening,
  story: Story,
): void {
  const side = link!.link as 'left' | 'right' | 'on';
  const { facts, beat } = happening;
  const isMoving = happening.kind === 'happens' && link!.via !== 'on' && link!.via !== 'at';
  if (side === 'on' && (facts.has('put') || (happening.objects.length > 0 && facts.has('later'))))
    beat.where = 'onto';
  else if (side === 'on' && link!.via === 'to' && happening.kind === 'happens') beat.where ??= 'up';
  else if (isMoving && side !== 'on')
    beat.where = link!.via === 'from' ? (side === 'left' ? 'right' : 'left') : side;
  else {
    const under =
      side === 'on' ? story.cast.recent.find((one) => !hosts.includes(one) && isStaged(one)) : undefined;
    for (const one of side === 'on' && link!.via === 'at' ? [] : hosts) story.scenes.place(one, side, under);
  }
}
