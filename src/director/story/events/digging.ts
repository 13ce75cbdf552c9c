import { add } from '../../../library/modelling/placement.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { X, Y, Z } from '../../block/group.ts';
import { isOneOf } from '../../one-of.ts';
import type { Body } from '../body.ts';
import type { FamilyEvent } from '../deed.ts';
import { freeHold } from '../hands.ts';
import { beside, freeSpot, roomySide, sideOf, yawAtEase, yawToward } from '../spots.ts';
import type { Story } from '../story.ts';
import { approach, leap, rouse } from '../travel.ts';
import { goAlong } from './go-along.ts';

const DIG_SECONDS = 2;
/** The share of its height that is in the hole, of one who looks out. */
const PEEKING = 0.42;

const inHole = (body: Body, { center, box }: Body, depth: number): Vec3 => [
  center[X],
  box.min[Y] - body.height * depth,
  center[Z],
];

/** Paws at the ground, and sends the earth flying toward a point. */
function scrabble(story: Story, body: Body, from: Vec3, toward: Vec3): void {
  story.pose(body, 'antic dig', DIG_SECONDS);
  story.sound('scrape');
  story.puff('earth', from, 1.3, { toward }, DIG_SECONDS - 0.3);
  story.puff('earth', from, 0.9, {}, DIG_SECONDS - 0.3);
}

/** A hole opens under the digger's nose, and widens as it works. */
function digOut(story: Story, body: Body, hole: Body): void {
  rouse(story, body);
  if (hole.isShown) approach(story, body, hole, -0.5);
  else {
    const side = roomySide(body);
    hole.size *= Math.max(1, (body.length * 0.7) / hole.length);
    story.adjust(body, 0.25, { yaw: yawToward(body, side) });
    const spot = { ...beside(story, hole, body, side, -hole.length * 0.3), yaw: hole.figure.yaw };
    story.move(hole, 0, { ...freeSpot(story, hole, spot, body), scale: 0 });
    story.meanwhile(() => story.adjust(hole, DIG_SECONDS, { scale: hole.size }, { ease: 'out' }));
  }
  const back = sideOf(body.center, hole.center);
  scrabble(
    story,
    body,
    [hole.center[X], 0.3, hole.center[Z] + 0.3],
    add(body.center, [back * body.length * 0.8, 0.4, 0.8]),
  );
  story.wait(DIG_SECONDS + 0.1);
}

/** The hole closes over all that is in it, and leaves a heap. */
function fillIn(story: Story, body: Body, hole: Body, heap?: Body): void {
  freeHold(story, body);
  approach(story, body, hole, -0.3);
  scrabble(story, body, [body.center[X], 0.3, body.center[Z] + 0.4], hole.center);
  const buried = story.guestsOf(hole, 'in', 'on');
  if (heap) story.move(heap, 0, { ...hole.freePlace, scale: 0 });
  story.together([hole, ...buried, ...(heap ? [heap] : [])], (each) =>
    story.move(each, DIG_SECONDS, {
      ...each.freePlace,
      aloft: undefined,
      scale: each === heap ? (heap.size *= (hole.length * 0.7) / heap.length) : 0,
    }),
  );
  for (const each of [hole, ...buried]) each.isGone = true;
}

/** Goes down a hole until nothing of it is left to see. */
function goDown(story: Story, body: Body, hole: Body, gait?: 'run'): void {
  if (!hole.isShown) digOut(story, body, hole);
  if (body.host !== hole) goAlong(story, body, { where: 'into', anchor: hole, gait });
  story.coverage.holdBack();
  story.wait(0.3);
  story.sound('sink');
  story.adjust(body, 0.7, { position: inHole(body, hole, 1.05), aloft: true }, { ease: 'in' });
  story.adjust(body, 0, { scale: 0 });
  story.wait(0.3);
}

/** Rises until its head is out, looks about and, unless it only peeks, hops out. */
function popUp(story: Story, body: Body, hole: Body, peeks: boolean): void {
  const at = (depth: number) => ({
    position: inHole(body, hole, depth),
    yaw: yawAtEase(body, 1) * 0.5,
    scale: body.size,
    aloft: true,
  });
  if (!hole.isShown) story.move(hole, 0.3, { ...hole.place, scale: hole.size });
  story.coverage.favour(story.now, undefined, [hole]);
  if (!body.isShown) story.attach(body, 'in', hole, 0, at(1.05));
  story.sound('boing');
  story.attach(body, 'in', hole, 0.7, at(PEEKING), { ease: 'out' });
  story.pose(body, 'search', peeks ? 1.4 : 0.5);
  story.wait(peeks ? 1.5 : 0.5);
  if (!peeks)
    leap(
      story,
      body,
      freeSpot(story, body, { ...beside(story, body, hole, 1), yaw: yawAtEase(body, 1) }),
      0.7,
    );
}

/** What an animal does with a hole in the ground. */
export const digging: FamilyEvent = (story, { verb, beat, doer, what, to, from, tool, where }) => {
  const hole = what ?? to ?? from;
  if (!doer || !hole) return 'impossible';
  if (beat.does === 'fill in') return fillIn(story, doer, hole, tool);
  if (verb.kind !== 'go') return digOut(story, doer, hole);
  if (isOneOf(where, ['out of', 'up'])) return popUp(story, doer, hole, Boolean(verb.peeks));
  goDown(story, doer, hole, verb.gait === 'run' ? 'run' : undefined);
};
