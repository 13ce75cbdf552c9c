import { affords } from '../../../library/affordances.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { Stuff } from '../../../screenplay/cues.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { X, Y, Z } from '../../block/group.ts';
import type { Body } from '../body.ts';
import type { FamilyEvent, Outcome } from '../deed.ts';
import { mouthOf } from '../hands.ts';
import { contactOn, isVehicle, roomySide, sideOf, standingAt } from '../spots.ts';
import { hasPose, setState } from '../states.ts';
import type { Story } from '../story.ts';
import { approach } from '../travel.ts';
import { colorOf, topple } from './damage.ts';

const FLOW_SECONDS = 1.8;

const topOf = ({ center, box }: Body): Vec3 => [center[X], box.max[Y], center[Z]];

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

function giveOut(story: Story, source: Body, stuff: Stuff, how: string, target?: Body): void {
  const isMachine =
    (hasPose(source, 'on') && (source.thing.category === 'furniture' || !source.thing.sockets?.grip)) ||
    affords(source.thing, 'rooted') ||
    source.place.aloft;
  const side = roomySide(source);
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

/** An engine shakes, and sends out smoke or, under a rocket, fire. */
function startUp(story: Story, body: Body): void {
  const isRocket = body.thing.habitat === 'space';
  const exhaust: Vec3 = [
    body.center[X] - (isRocket ? 0 : Math.sign(body.yaw) * body.length * 0.5),
    body.box.min[Y] + 0.3,
    body.center[Z] + 0.4,
  ];
  story.wait(0.4);
  story.meanwhile(() => hasPose(body, 'on') && setState(story, body, 'on'));
  story.sound(isRocket ? 'flame' : 'roar');
  story.pose(body, 'shiver', 1.5);
  story.puff(isRocket ? 'dust' : 'smoke', exhaust, isRocket ? 1.6 : 0.9, {}, 1.3);
  if (isRocket) story.puff('fire', exhaust, 1, { toward: add(exhaust, [0, -0.6, 0]) }, 1.4);
  story.wait(1.6);
}

/** A machine runs with its load inside, which whirls and comes out the worse for it. */
function process(story: Story, machine: Body, load?: Body): void {
  setState(story, machine, 'on');
  story.pose(machine, 'shiver', 1.8);
  story.puff('noise', machine.center, machine.length * 0.5, {}, 1.5);
  if (!load?.isShown) return story.wait(1.8);
  story.puff('crumbs', load.center, machine.length * 0.3, { color: colorOf(load) }, 1.4);
  story.adjust(load, 1.8, {}, { turns: [0, 4, 0] });
}

/** A match or a pen flies to its work, and leans over it while that is done. */
function apply(story: Story, tool: Body, work: Body, doWork: () => Outcome): Outcome {
  if (tool.host === work) {
    // A spoon that is in the cup goes round in it.
    story.pose(tool, 'antic reel', 2);
    return story.wait(2);
  }
  const side = sideOf(work.center, tool.center);
  const position = add(topOf(work), [-side * tool.length * 0.4, -Math.min(0.3, work.height * 0.4), 0.4]);
  const over = {
    position,
    yaw: tool.figure.yaw,
    scale: tool.size,
    tilt: [0, -side * 50] as const,
    aloft: true,
  };
  story.move(tool, 1, over, { arc: 0.6 });
  story.pose(tool, 'rattle', 1);
  const outcome = doWork();
  story.move(tool, 0.5, { ...over, position: add(position, [-side * 0.8, 0.2, 0]), tilt: undefined });
  return outcome === 'gesture' ? undefined : outcome;
}

/** Each of a row that is still standing leans on the next. The last strikes whatever is beyond. */
function fallInTurn(story: Story, first: Body, struck?: Body): void {
  const row = story.bodies.filter(({ actor, isShown }) => isShown && actor.name === first.actor.name);
  const standing = row.filter(({ place }) => !place.tilt).sort((a, b) => a.center[X] - b.center[X]);
  const isBeyond = struck !== undefined && !row.includes(struck);
  story.coverage.favour(story.now, undefined, [...row, struck]);
  story.coverage.holdBack();
  for (const body of struck || row.length > standing.length
    ? standing
    : standing.slice(0, first.actor.count > 1 ? undefined : 1)) {
    story.sound('click');
    const position = add(body.place.position, [body.height * 0.3, 0, 0]);
    story.adjust(body, 0.4, { position, yaw: 0, tilt: [0, -62] }, { ease: 'in' });
  }
  if (!isBeyond) return;
  story.puff('stars', contactOn(struck, first), 1);
  story.sound('hit');
  story.pose(struck, 'rattle', 1.2);
  story.wait(1.3);
}

/** What a lifeless thing does by itself. */
export const working: FamilyEvent = (story, deed, asUsual) => {
  const { verb, beat, doer, what, to } = deed;
  const body = doer ?? what;
  if (!body) return 'impossible';
  const other = [what, to].find((each) => each && each !== body);
  if (body.actor.name === 'domino') return deed.turn > 0 ? undefined : fallInTurn(story, body, other);
  if (verb.kind === 'emit') return giveOut(story, body, verb.stuff, beat.does, to);
  if (!other) return startUp(story, body);
  if (beat.does === 'work') return process(story, body, other);
  if (!other.isShown) return asUsual(story, deed);
  return apply(story, body, other, () =>
    asUsual(story, { ...deed, doer: undefined, what: other, to: undefined }),
  );
};
