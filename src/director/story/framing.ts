import type { Bounds } from '../../library/model.ts';
import type { Verb } from '../../library/verbs/verb.ts';
import { enclose, span, X, Y, Z } from '../block/group.ts';
import { isA } from '../cast/scene.ts';
import { isOneOf } from '../one-of.ts';
import type { Body } from './body.ts';
import type { Deed } from './deed.ts';
import { gapOnFloor } from './spots.ts';
import type { Story } from './story.ts';
import { canFly, isMount } from './travel.ts';

const COMPANY_GAP = 4.5;
/** In stage units. */
const TINY = 1.7;
/** What leaves a thing where it is. */
const IN_PLACE: Verb['kind'][] = ['strike', 'switch', 'consume', 'emit'];
/** Times its rider's height. */
const LARGEST_MOUNT = { height: 1.7, length: 3.2 };

/** Two people who are alone together are one picture, whichever of them acts. */
function companyOf({ bodies }: Story, doer?: Body): Body[] {
  const people = bodies.filter((body) => body.isShown && isA(body.actor, 'person'));
  const isPair = doer && people.length === 2 && people.includes(doer);
  return isPair && gapOnFloor(people[0]!.box, people[1]!.box) < COMPANY_GAP ? people : [];
}

/** What a doer stands or rides on, unless that is the landscape. */
const perchOf = (doer?: Body): Body | undefined =>
  doer && isOneOf(doer.bond, ['on', 'riding']) && !doer.host!.thing.way ? doer.host : undefined;

/** Whether a frame in which a rider is large would have no room for its mount. */
function dwarfs(mount: Body, rider: Body): boolean {
  const height = span(rider.box, Y);
  return mount.height > height * LARGEST_MOUNT.height || mount.length > height * LARGEST_MOUNT.length;
}

/** Who is kept large: the doer, unless it is hidden in something or is only a speck on what it rides. */
function starFor(doer: Body, verb: Verb): Body {
  const { host } = doer;
  if (!host) return doer;
  const isCarried = doer.bond === 'riding' && isMount(host) && (verb.kind !== 'act' || verb.where);
  return !doer.isShown || (isCarried && dwarfs(host, doer)) ? host : doer;
}

/** The doer from the table's edge up, with the things of a beat, if they are all on that table or in hand. */
function viewOfTable(
  { worktop }: Story,
  { verb, doer, what, rest, to, from, tool }: Deed,
): Bounds | undefined {
  const things = [what, ...rest, to, from, tool].filter(
    (body) => body?.isShown && body !== worktop,
  ) as Body[];
  const isBehind =
    worktop && doer && doer.center[Z] < worktop.box.min[Z] && gapOnFloor(doer.box, worktop.box) < 1.2;
  const isTossed =
    (verb.kind === 'send' && verb.by !== 'drop') || (verb.kind === 'shift' && verb.by === 'flip');
  const isAtHand = things.every(({ base }) => base === worktop || base === doer);
  if (
    !isBehind ||
    !isAtHand ||
    things.length === 0 ||
    isOneOf(verb.kind, ['go', 'words', 'change']) ||
    isTossed
  )
    return undefined;
  const { min, max } = enclose([doer, ...things].map(({ box }) => box));
  return {
    min: [min[X] - 0.3, worktop.box.max[Y] - 0.3, worktop.box.min[Z]],
    max: [max[X] + 0.6, max[Y] + 0.25, worktop.center[Z]],
  };
}

/** Tells the camera whom a beat is about. */
export function frame(story: Story, deed: Deed): void {
  const { verb, beat, doer, what, to, from } = deed;
  const table = companyOf(story, doer).length === 0 && viewOfTable(story, deed);
  if (table) return story.coverage.show(story.now, table, doer!, true, beat.camera);
  // A small thing that acts on a table would be lost beside whoever stands there.
  const ware = [doer, what, to].filter((body) => body?.isShown) as Body[];
  const isOnTable = ware.every((body) => body.host && body.base === story.worktop);
  // And so would one on the floor, in a frame that has room for a person.
  const isTiny =
    ware.length === 1 && !ware[0]!.host && ware[0]!.length < TINY && isOneOf(verb.kind, IN_PLACE);
  if (ware.length > 0 && ware.every((body) => !body.isLiving) && (isOnTable || isTiny) && verb.kind !== 'go')
    return story.coverage.insert(story.now, ware);
  const isSpeech = verb.kind === 'words' && doer !== undefined && Boolean(beat.text);
  // A flying carpet is only a line, without its rider.
  const rider =
    doer &&
    !doer.isLiving &&
    story.guestsOf(doer, 'on', 'riding').find((guest) => guest.isLiving && guest.height > doer.height);
  const star = doer ? rider || starFor(doer, verb) : what;
  const others =
    verb.kind === 'words' && !doer ? story.bodies : isSpeech ? [] : [what, to, from, perchOf(doer)];
  // A close view of a candle must not cut off the head of whoever stands by it.
  const bystander =
    star && !star.isLiving && star !== doer?.host
      ? story.bodies.find((body) => body.isLiving && body.isShown && gapOnFloor(body.box, star.box) < 2.5)
      : undefined;
  // Nor must a butterfly that lands on somebody.
  const perch =
    star && canFly(star) ? [to, star.host].find((body) => body?.isLiving && body.isShown) : undefined;
  story.coverage.favour(
    story.now,
    star,
    [...others, bystander, perch, doer],
    {
      company: isSpeech ? [] : companyOf(story, doer),
      isClose: (isSpeech && story.members.size > 1) || undefined,
      words: beat.camera,
    },
    bystander ?? perch ?? star,
  );
}

/** Draws back at the end of a beat, if keeping the doer large has left out much of what it did. */
export function showResult(story: Story, deed: Deed, isLast: boolean): void {
  const { verb, doer, what, rest, to } = deed;
  if (viewOfTable(story, deed) ?? deed.beat.work) return;
  const isDwarfed = [what, to].some((body) => doer && body?.isShown && body.length > doer.length * 1.5);
  const isScattered = verb.kind === 'strike' && rest.length > 0;
  const leavesAMark =
    isOneOf(verb.kind, ['strike', 'send', 'emit', 'go', 'shift']) && (what ?? to) !== undefined;
  if (leavesAMark && (isDwarfed || isLast || isScattered))
    story.coverage.favour(story.now - 0.2, undefined, [doer, what, to, ...(isScattered ? rest : [])]);
}
