import { affords } from '../../../library/affordances.ts';
import { add } from '../../../library/modelling/placement.ts';
import { POURINGS } from '../../../library/pourings.ts';
import type { Stuff } from '../../../screenplay/cues.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Hex } from '../../../screenplay/space.ts';
import { X, Z } from '../../block/group.ts';
import type { Body } from '../body.ts';
import { mouthOf } from '../hands.ts';
import { isVehicle, roomySide, sideOf, standingAt, summitOf } from '../spots.ts';
import { hasPose, setState } from '../states.ts';
import type { Story } from '../story.ts';
import { approach } from '../travel.ts';
import { topple } from './damage.ts';
import { runStream } from './streams.ts';

const FLOW_SECONDS = 1.8;

/** A stream, which fills what it falls in, or spreads into it if that is a puddle still to be seen. */
function flow(story: Story, stuff: Stuff, from: Vec3, to: Vec3, target?: Body, color?: Hex): void {
  story.sound(stuff === 'water' ? 'pour' : 'scrape');
  runStream(story, stuff, from, to, 0.8, FLOW_SECONDS, color);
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
  if (!pot.host && !pot.place.aloft) approach(story, pot, cup, 0.3);
  const { place, host, bond } = pot;
  const side = sideOf(cup.center, pot.center);
  const position = add(summitOf(cup), [-side * pot.length * 0.55, 0.35, 0]);
  story.move(pot, 0.5, { ...place, position, yaw: 0, tilt: [0, -side * 45], aloft: true });
  flow(
    story,
    stuff,
    add(pot.center, [side * pot.length * 0.42, 0, 0.2]),
    summitOf(cup),
    cup,
    POURINGS.get(pot.actor.name),
  );
  if (host) story.attach(pot, bond!, host, 0.4, place);
  else story.move(pot, 0.4, place.aloft ? { ...place, position } : place);
}

/** What a thing does when it pours, spills, drips or overflows by itself. */
export function giveOut(story: Story, source: Body, stuff: Stuff, how: string, target?: Body): void {
  const isMachine =
    (hasPose(source, 'on') && (source.thing.category === 'furniture' || !source.thing.sockets?.grip)) ||
    affords(source.thing, 'rooted') ||
    (source.place.aloft && !(target?.isShown && source.thing.sockets?.grip));
  const side = roomySide(source);
  if (how === 'overflow') {
    const [x, , z] = source.center;
    runStream(story, stuff, summitOf(source), [x - source.length * 0.6, 0, z + 0.5], 0.9, FLOW_SECONDS);
    return flow(story, stuff, summitOf(source), [x + source.length * 0.4, 0, z + 0.5], target);
  }
  if (how === 'drip' || isMachine || isVehicle(source)) {
    if (hasPose(source, 'on') && !isVehicle(source)) setState(story, source, 'on');
    const spout = source.thing.sockets?.spout
      ? mouthOf(source)
      : add(source.center, [isVehicle(source) ? -Math.sign(source.yaw) * source.length * 0.45 : 0, 0, 0.4]);
    const end: Vec3 = target?.isShown ? summitOf(target) : [spout[X], 0, spout[Z] + 0.4];
    return flow(story, stuff, spout, end, target, POURINGS.get(source.actor.name));
  }
  if (target?.isShown) return pourItself(story, source, target, stuff);
  if (!source.isFallen) topple(story, source, side);
  if (hasPose(source, 'empty')) story.meanwhile(() => setState(story, source, 'empty'));
  const lip = add(source.center, [(source.heading ?? side) * source.height * 0.5, 0, 0.3]);
  flow(story, stuff, lip, [lip[X] + (source.heading ?? side) * 0.9, 0, lip[Z] + 0.4], target);
}
