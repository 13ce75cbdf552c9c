import { boundsOf } from '../../../library/measure.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { Stuff } from '../../../screenplay/cues.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { X, Y, Z } from '../../block/group.ts';
import type { Body } from '../body.ts';
import type { FamilyEvent, Outcome } from '../deed.ts';
import { destinationOf } from '../destinations.ts';
import { holds } from '../hands.ts';
import { along, contactOn, roomySide, sideOf, summitOf } from '../spots.ts';
import { hasPose, setState } from '../states.ts';
import type { Story } from '../story.ts';
import { settle, touchDown, travel } from '../travel.ts';
import { colorOf } from './damage.ts';
import { goAlong } from './go-along.ts';
import { giveOut } from './outflow.ts';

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
  const position = add(summitOf(work), [-side * tool.length * 0.4, -Math.min(0.3, work.height * 0.4), 0.4]);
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

/** A broom works its way across the floor, a stroke at a time. */
function sweepAbout(story: Story, body: Body, stuff: Stuff = 'dust'): void {
  const side = roomySide(body);
  for (let stroke = 0; stroke < 6; stroke++) {
    const way = stroke % 2 ? -1 : 1;
    story.sound('scrape');
    story.puff(stuff, [body.center[X], 0.2, body.center[Z] + 0.4], 0.7);
    story.adjust(body, 0.4, {
      position: along(story, body, side, way * 0.6 + 0.35),
      tilt: [0, way * side * 22],
    });
  }
  story.adjust(body, 0.2, { tilt: undefined });
}

/** Hovers over a load, which comes up and hangs beneath it. */
function hoist(story: Story, flier: Body, load: Body): void {
  if (holds(flier, load)) return;
  const over = { ...flier.place, position: add(summitOf(load), [0, 1.3, 0]), aloft: true };
  story.coverage.holdBack();
  travel(story, flier, over, { gait: 'fly', ignores: load });
  story.sound('rise');
  story.feel(load, 'surprised', 3);
  const scale = (load.size / flier.size) * Math.min(1, (flier.length * 0.7) / load.length);
  const position: Vec3 = [0, boundsOf(flier.thing).min[Y] - boundsOf(load.thing).max[Y] * scale * 0.85, 0];
  story.attach(load, 'held', flier, 1.2, {
    position,
    yaw: load.yaw - flier.yaw,
    scale,
    mount: { figure: flier.index, bone: 'root' },
  });
  story.lastHandled = load;
  story.wait(0.4);
}

/** Brings a hanging load over its place, and lowers it there. */
function letDown(story: Story, flier: Body, load: Body, to?: Body): void {
  hoist(story, flier, load);
  const [x, , z] = to?.center ?? along(story, flier, roomySide(flier), 2.5);
  const y = to?.box.max[Y] ?? 0;
  travel(
    story,
    flier,
    { ...flier.place, position: [x, y + load.height + 1.2, z] },
    { gait: 'fly', ignores: to },
  );
  const { place, ends } = destinationOf(story, load, to ? 'onto' : 'down', to, false);
  story.move(load, 0, load.freePlace);
  if (ends) story.attach(load, ...ends, 1.2, place);
  else story.move(load, 1.2, { ...place, position: [x, 0, z] });
  touchDown(story, load);
}

/** Flame and smoke from the muzzle, a kick backward, and the shot on its way. */
function fire(story: Story, gun: Body, shot?: Body): void {
  const muzzle = add(summitOf(gun), [gun.length * 0.45, -gun.height * 0.2, 0.3]);
  story.wait(0.4);
  story.sound('boom');
  story.puff('fire', muzzle, 0.9, {}, 0.4);
  story.puff('smoke', muzzle, 1, {}, 0.9);
  story.gesture(gun, 'flinch', 0.8);
  if (shot && !shot.isShown) {
    const place = { position: muzzle, yaw: shot.figure.yaw, scale: shot.size, aloft: true };
    story.move(shot, 0, place);
    story.move(shot, 1, { ...place, position: add(muzzle, [1.8, 0.2, 0]) }, { arc: 0.3, ease: 'steady' });
    return settle(story, shot);
  }
  story.wait(1.1);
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
  if (verb.kind === 'send') return fire(story, body, deed.tool);
  if (verb.kind === 'take' && other?.isShown) {
    hoist(story, body, other);
    return to && goAlong(story, body, { where: deed.where, anchor: to });
  }
  if (verb.kind === 'put' && other) return letDown(story, body, other, to);
  if (!other && verb.kind === 'use') return sweepAbout(story, body, verb.stuff);
  if (!other) return verb.kind === 'switch' ? startUp(story, body) : asUsual(story, deed);
  if (beat.does === 'work') return process(story, body, other);
  if (!other.isShown) return asUsual(story, deed);
  return apply(story, body, other, () =>
    asUsual(story, { ...deed, doer: undefined, what: other, to: undefined }),
  );
};
