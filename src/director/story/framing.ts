import { isA } from '../cast/scene.ts';
import { isOneOf } from '../one-of.ts';
import type { Body } from './body.ts';
import type { Deed } from './deed.ts';
import { gapOnFloor } from './spots.ts';
import type { Story } from './story.ts';
import { canFly, isMount } from './travel.ts';

const COMPANY_GAP = 4.5;

/** Two people who are alone together are one picture, whichever of them acts. */
function companyOf({ bodies }: Story, doer?: Body): Body[] {
  const people = bodies.filter((body) => body.isShown && isA(body.actor, 'person'));
  const isPair = doer && people.length === 2 && people.includes(doer);
  return isPair && gapOnFloor(people[0]!.box, people[1]!.box) < COMPANY_GAP ? people : [];
}

/** What a doer stands on, unless that is the landscape. */
const perchOf = (doer?: Body): Body | undefined =>
  doer?.bond === 'on' && !doer.host!.thing.way ? doer.host : undefined;

/** Tells the camera whom a beat is about. */
export function frame(story: Story, { verb, beat, doer, what, to, from }: Deed): void {
  const isSpeech = verb.kind === 'words' && doer !== undefined && Boolean(beat.text);
  const star =
    doer?.host &&
    (!doer.isShown || (doer.bond === 'riding' && isMount(doer.host) && (verb.kind !== 'act' || verb.where)))
      ? doer.host
      : (doer ?? what);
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
export function showResult(story: Story, { verb, doer, what, to }: Deed, isLast: boolean): void {
  const isDwarfed = [what, to].some((body) => doer && body?.isShown && body.length > doer.length * 1.5);
  const leavesAMark =
    isOneOf(verb.kind, ['strike', 'send', 'emit', 'go', 'shift']) && (what ?? to) !== undefined;
  if (leavesAMark && (isDwarfed || isLast))
    story.coverage.favour(story.now - 0.2, undefined, [doer, what, to]);
}
