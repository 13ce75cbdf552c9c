import { affords } from '../../../library/affordances.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { Stuff } from '../../../screenplay/cues.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { X, Y, Z } from '../../block/group.ts';
import type { Body } from '../body.ts';
import { mouthOf } from '../hands.ts';
import { isVehicle, roomySide, sideOf, standingAt } from '../spots.ts';
import { hasPose, setState } from '../states.ts';
import type { Story } from '../story.ts';
import { approach } from '../travel.ts';
import { topple } from './damage.ts';

const FLOW_SECONDS = 1.8;

export const topOf = ({ center, box }: Body): Vec3 => [center[X], box.max[Y], center[Z]];

/** A stream, which fills what it falls in, or spreads into it if that is a puddle still to be seen. */
function flow(story: Story, stuff: Stuff, from: Vec3, to: Vec3, target?: Body): void {
  story.sound(stuff === 'water' ? 'pour' : 'scrape');
  story.puff(stuff, from, 0.8, { toward: to }, FLOW_SECONDS);
  story.meanwhile(() => {
    story.wait(0.4);
    if (target?.isShown) return hasPose(target, 'full') ? setState(story, target, 'full') : undefined;
    if (!target) return;
    const place = standingAt(story, target, to, target.figure.yaw, false);
    story.move(target, 0, { ...place, scale: 0 });
    story.move(target, FLOW_SECONDS - 0.2, place, { ease: 'out' });
  });
  story.wait(FLOW_SECONDS + 0.2);
}

/** A pot rises, tips itself over a cup, and goes back. */
function pourItself(story: Story, pot: Body, cup: Body, stuff: Stuff): void {
  if (!pot.host) approach(story, pot, cup, 0.3);
  const { place, host, bond } = pot;
  const side = sideOf(cup.center, pot.center);
  const position = add(topOf(cup), [-side * pot.length * 0.55, 0.35, 0]);
  story.move(pot, 0.5, { ...place, position, yaw: 0, tilt: [0, -side * 45], aloft: true });
  flow(story, stuff, add(pot.center, [side * pot.length * 0.42, 0, 0.2]), topOf(cup), cup);
  if (host) story.attach(pot, bond!, host, 0.4, place);
  else story.move(pot, 0.4, place);
}

/** What a thing does when it pours, spills, drips or overflows by itself. */
export function giveOut(story: Story, source: Body, stuff: Stuff, how: string, target?: Body): void {
  const isMachine =
    (hasPose(source, 'on') && (source.thing.category === 'furniture' || !source.thing.sockets?.grip)) ||
    affords(source.thing, 'rooted') ||
    source.place.aloft;
  const side = roomySide(source);
  if (how === 'overflow') {
    const [x, , z] = source.center;
    story.puff(stuff, topOf(source), 0.9, { toward: [x - source.length * 0.6, 0, z + 0.5] }, FLOW_SECONDS);
    return flow(story, stuff, topOf(source), [x + source.length * 0.4, 0, z + 0.5], target);
  }
  if (how === 'drip' || isMachine || isVehicle(source)) {
    if (hasPose(source, 'on') && !isVehicle(source)) setState(story, source, 'on');
    const spout = source.thing.sockets?.spout
      ? mouthOf(source)
      : add(source.center, [isVehicle(source) ? -side * source.length * 0.45 : 0, 0, 0.4]);
    return flow(story, stuff, spout, target?.isShown ? topOf(target) : [spout[X], 0, spout[Z] + 0.4], target);
  }
  if (target?.isShown) return pourItself(story, source, target, stuff);
  if (!source.isFallen) topple(story, source, side);
  if (hasPose(source, 'empty')) story.meanwhile(() => setState(story, source, 'empty'));
  const lip = add(source.center, [(source.heading ?? side) * source.height * 0.5, 0, 0.3]);
  flow(story, stuff, lip, [lip[X] + (source.heading ?? side) * 0.9, 0, lip[Z] + 0.4], target);
}
