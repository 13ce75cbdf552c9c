// Work that puts something round or over a thing, or takes it off again.
import { boundsOf } from '../../../../library/measure.ts';
import { add } from '../../../../library/modelling/placement.ts';
import { POURINGS } from '../../../../library/pourings.ts';
import type { Hex } from '../../../../screenplay/screenplay.ts';
import { longestSide, middle, span, X, Y, Z } from '../../../block/group.ts';
import { isA } from '../../../cast/scene.ts';
import type { Body } from '../../body.ts';
import { freeHold, grasp, hasHands, holds, letGo, pickUp, reachFor } from '../../hands.ts';
import { isVessel, rimOf } from '../../hollows.ts';
import { summitOf } from '../../spots.ts';
import { isTable } from '../../tables.ts';
import type { Story } from '../../story.ts';
import { approach } from '../../travel.ts';
import { colorOf, isThin, remove } from '../damage.ts';
import { showOff } from '../handle.ts';
import { runLine } from './lines.ts';
import {
  filling,
  getTo,
  HOLD,
  lyingOn,
  round,
  succeed,
  trim,
  trimmingOn,
  trimmingToRemove,
  workAt,
  workshop,
  type Handiwork,
  type Job,
} from './trimmings.ts';

const SECONDS = 1.5;
const TWINE = '#f3e3b8';

const stuffColorOf = (body: Body): Hex => body.figure.tint ?? POURINGS.get(body.actor.name) ?? colorOf(body);

/** Gathers several things into a bunch round the first, which then stands for them all. */
function bunch(story: Story, { what, rest }: Job): void {
  const width = span(boundsOf(what.thing), X);
  story.together(rest, (body, index) => {
    const side = index % 2 ? -1 : 1;
    story.attach(body, 'worn', what, 0.5, {
      position: [0, 0, -width * 0.1],
      yaw: 0,
      scale: 1,
      tilt: [0, side * 16],
      mount: { figure: what.index, bone: 'root' },
    });
  });
  if (rest.length > 0) story.members.set(what.actor.id!, [what]);
}

/** Flowers are wrapped and tied by their stems. */
const bodyOf = (body: Body, margin: number) => round(body, margin, 0, isA(body.actor, 'plant') ? 0.55 : 1);

/** What is used up in the work goes as it is done. */
function useUp(story: Story, material?: Body): void {
  if (material) story.meanwhile(() => remove(story, material, SECONDS * 0.6));
}

const wrap: Handiwork = (story, job) => {
  const { doer, what, tool, kit } = job;
  getTo(story, doer, what, tool);
  bunch(story, job);
  const fit = filling(bodyOf(what, 0.02));
  const [width, , depth] = fit.squash!;
  trim(story, what, kit['paper wrap'], fit, tool && colorOf(tool), SECONDS, {
    squash: [width * 1.5, 0.02, depth * 1.5],
  });
  useUp(story, tool);
  workAt(story, doer, what, 'scrub', SECONDS);
  story.wait(HOLD);
};

const tie: Handiwork = (story, job) => {
  const { doer, what, to, tool, kit } = job;
  const post = to ?? what;
  getTo(story, doer, post, tool);
  bunch(story, job);
  const wrapping = trimmingOn(story, post, kit['paper wrap']);
  const own = tool ? colorOf(tool) : undefined;
  const color = wrapping && colorOf(wrapping) === (own ?? colorOf(wrapping)) ? TWINE : own;
  const box = bodyOf(post, 0.04);
  const fit = filling(box);
  // The bow keeps its shape on a tall thing or a flat one.
  const height = Math.min(span(box, X), 1.6 / post.size);
  const position = [middle(box, X), middle(box, Y) - height / 2, middle(box, Z)] as const;
  const squash = [fit.squash![X], height / fit.scale, fit.squash![Z]] as const;
  useUp(story, tool);
  workAt(story, doer, post, 'stir', SECONDS * 0.4);
  trim(story, post, kit['tied band'], { ...fit, position, squash }, color, SECONDS * 0.4);
  workAt(story, doer, post, 'stir', SECONDS * 0.6);
  if (to) {
    runLine(story, kit['hanging line'], add(what.center, [0, 0, 0.2]), to.center, 0.3);
    story.coverage.favour(story.now, undefined, [doer, what, to]);
  }
  story.wait(HOLD);
};

function peelOff(name: 'paper wrap' | 'tied band'): Handiwork {
  return (story, { doer, what, kit }) => {
    const cover = trimmingToRemove(story, what, kit[name], filling(bodyOf(what, 0.03)));
    getTo(story, doer, what);
    if (!cover) return 'gesture';
    const [width, , depth] = cover.place.squash!;
    story.puff('crumbs', what.center, what.length, { color: colorOf(cover) }, SECONDS);
    story.meanwhile(() => {
      story.adjust(cover, SECONDS, { squash: [width * 1.5, 0.02, depth * 1.5] });
      remove(story, cover, 0.3);
    });
    workAt(story, doer, what, 'scrub', SECONDS);
    story.wait(HOLD);
  };
}

const unwrap = peelOff('paper wrap');
const untie = peelOff('tied band');

/** Spreads a cloth, which is the `tool`, over a thing. The draped cloth is then the one that can be pulled off. */
const drape: Handiwork = (story, { doer, what, tool, kit }) => {
  if (doer?.isLiving && tool) {
    pickUp(story, doer, tool);
    approach(story, doer, what, 0.2);
    for (const limb of ['hand', 'other hand'] as const)
      story.aim(doer, limb, add(summitOf(what), [0, 0.5, 0.2]), 1.5);
  }
  story.coverage.favour(story.now, undefined, [doer, what]);
  story.wait(0.3);
  const fit = filling(round(what, 0.015, isTable(what.thing) || what.thing.sockets?.seat ? 0.6 : 0));
  const [width, height, depth] = fit.squash!;
  const start = {
    position: add(fit.position, [0, height * fit.scale + 0.7 / what.size, 0]),
    squash: [width * 0.8, 0.03, depth * 0.8] as const,
    tilt: [14, 12] as const,
  };
  story.sound('whoosh');
  if (tool) story.meanwhile(() => remove(story, tool, 0.15));
  const sheet = trim(story, what, kit['draped sheet'], fit, tool && colorOf(tool), 1.1, start);
  if (sheet) sheet.size = Math.min(sheet.size, 1.6);
  if (sheet && tool) succeed(story, tool, sheet);
  story.wait(1.1 + HOLD);
};

/** Turns a jar or a bowl, which is the `tool`, upside down over a thing. */
const cap: Handiwork = (story, { doer, what, tool }) => {
  if (!tool) return 'impossible';
  getTo(story, doer, what, tool);
  tool.size *= Math.max(1, (what.length * 1.25) / tool.length);
  const place = { ...what.freePlace, scale: tool.size, yaw: 0, tilt: [0, 180] as const, aloft: false };
  const over = { ...place, position: add(place.position, [0, what.height + 0.2, 0]) };
  story.coverage.insert(story.now, [{ box: tool.boxAt(over) }, what], doer);
  if (doer?.isLiving) reachFor(story, doer, over.position, 1.6);
  letGo(story, tool);
  story.move(tool, 0.6, over);
  story.attach(tool, 'on', what.host ?? what, 0.7, place);
  story.wait(HOLD);
};

function lidOf(host: Body) {
  const box = boundsOf(host.thing);
  const at = host.thing.sockets?.inside?.at ?? [middle(box, X), 0, middle(box, Z)];
  const y = isVessel(host) ? (rimOf(host) - host.pointOf([0, 0, 0])[Y]) / host.scale : box.max[Y];
  return { position: [at[X], y, at[Z]] as const, yaw: 0, scale: Math.min(span(box, X), span(box, Z)) * 1.02 };
}

const liftLid: Handiwork = (story, { doer, what, kit }) => {
  const lid = trimmingToRemove(story, what, kit['dish cover'], lidOf(what));
  if (!lid) return 'gesture';
  getTo(story, doer, what);
  const isTaken = doer?.isLiving && doer !== what;
  if (isTaken) reachFor(story, doer, lid.center, 1.4);
  story.sound('pluck');
  const { position, scale } = lid.place;
  story.adjust(lid, 0.6, { position: add(position, [-scale * 0.2, scale * 0.7, 0]), tilt: [0, 30] });
  story.wait(HOLD);
  if (isTaken) {
    freeHold(story, doer);
    grasp(story, doer, lid, 0.3);
  }
};

const putLid: Handiwork = (story, { doer, what, kit }) => {
  const fit = lidOf(what);
  const old = story.bodies.find(({ actor, isShown }) => isShown && actor.name === 'dish cover');
  getTo(story, doer, what);
  if (doer?.isLiving) reachFor(story, doer, add(summitOf(what), [0, 0.4, 0]), 1.4);
  if (old) story.meanwhile(() => remove(story, old, 0.1));
  const start = { position: add(fit.position, [0, fit.scale * 0.8, 0]), tilt: [0, 25] as const };
  trim(story, what, kit['dish cover'], fit, undefined, 0.9, start);
  story.wait(0.9);
  story.sound('click');
  story.wait(HOLD);
};

/** Spreads `what` on `to`. */
const smear: Handiwork = (story, { doer, what, to, tool, kit }) => {
  const [target, color] = to ? [to, stuffColorOf(what)] : [what, tool && stuffColorOf(tool)];
  const inHand = tool ?? (to && what);
  getTo(story, doer, target, inHand);
  trim(story, target, kit['soft blob'], lyingOn(target, 0.85, 0.16), color, SECONDS);
  workAt(story, doer, target, 'write', SECONDS, inHand);
  story.wait(HOLD);
};

/** Whatever is poured, sprinkled or grated onto a thing stays on it. */
const top: Handiwork = (story, job) => {
  const { verb, doer, what, to, tool, kit, asUsual } = job;
  const [source, target] = to ? [what, to] : [tool, what];
  const isWet = verb.kind === 'emit' && verb.stuff === 'water';
  const color = source && stuffColorOf(source);
  if (verb.kind === 'emit' && source) asUsual({ ...job, what: source, to: target, tool: undefined });
  else {
    getTo(story, doer, target, source);
    const hand = add(summitOf(target), [-0.1, 0.8, 0]);
    for (let shake = 0; shake < 8; shake++) {
      if (doer) story.aim(doer, 'hand', add(hand, [0, (shake % 2) * 0.2, 0]), 0.2);
      story.puff('crumbs', hand, 0.6, { toward: summitOf(target), color: color ?? '#ffffff' }, 0.2);
      story.wait(0.2);
    }
  }
  story.meanwhile(() => {
    story.wait(-SECONDS);
    trim(
      story,
      target,
      kit[isWet ? 'soft blob' : 'strewn bits'],
      lyingOn(target, isWet ? 0.7 : 0.9, isWet ? 0.3 : 1),
      color,
      1.2,
    );
  });
  story.wait(HOLD / 2);
};

/** Dips `what` in `to`, and brings it out coated. */
const dunk: Handiwork = (story, job) => {
  const { doer, what, to, kit, asUsual } = job;
  asUsual(job);
  if (!to || !doer) return;
  const box = round(what, 0.03, 0, 0.6);
  const fit = filling(box);
  const position = add(fit.position, [0, span(box, Y) * 0.9, 0]);
  trim(
    story,
    what,
    kit['soft blob'],
    { ...fit, position, scale: fit.scale * 1.1, tilt: [0, 180] },
    stuffColorOf(to),
    0.2,
  );
  story.wait(0.3);
  pickUp(story, doer, what);
  showOff(story, doer, what);
};

/** Presses the `tool` down on a thing, and lifts it from the mark that it has left. */
const stamp: Handiwork = (story, { doer, what, tool, kit }) => {
  getTo(story, doer, what, tool);
  const spot = isThin(what) ? add(what.center, [0, 0, span(what.box, Z) / 2 + 0.1]) : summitOf(what);
  const press = (height: number, seconds: number): void => {
    const position = add(spot, [0, height, 0]);
    if (doer) story.aim(doer, 'hand', add(position, [0, (tool?.height ?? 0) * 0.8, 0]), seconds + 0.1);
    if (tool) story.move(tool, seconds, { position, yaw: 0, scale: tool.size, aloft: true });
    else story.wait(seconds);
  };
  if (tool) {
    letGo(story, tool);
    tool.size *= Math.min(1, (what.length * 0.6) / tool.length);
  }
  press(0.7, 0.5);
  press(-0.1, 0.25);
  story.sound('thud');
  trim(story, what, kit['stamp mark'], lyingOn(what, 0.65, 1), undefined, 0.2);
  press(-0.1, 0.5);
  press(0.8, 0.4);
  if (doer && tool && hasHands(doer) && !holds(doer, tool)) grasp(story, doer, tool, 0.3);
  story.wait(HOLD);
};

const stick: Handiwork = (story, job) => {
  const { doer, what, to, asUsual } = job;
  if (!doer || !to) return asUsual(job);
  pickUp(story, doer, what);
  approach(story, doer, to, 0.1);
  const box = boundsOf(to.thing);
  const own = boundsOf(what.thing);
  const scale = (Math.min(span(box, X), span(box, Y)) * 0.42) / longestSide(own);
  const position = [
    middle(box, X) + span(box, X) * 0.25,
    middle(box, Y) - span(own, Y) * scale * 0.6,
    box.max[Z],
  ] as const;
  reachFor(story, doer, to.pointOf(position), 0.8);
  letGo(story, what);
  story.sound('pluck');
  story.attach(what, 'worn', to, 0.4, { position, yaw: 0, scale, mount: { figure: to.index, bone: 'root' } });
  story.coverage.insert(story.now, [to], doer);
  story.wait(HOLD * 1.5);
};

/** Words are not there until they are written, and go when they are wiped. */
const letter: Handiwork = (story, job) => {
  const { verb, what, asUsual } = job;
  const print = story.guestsOf(what, 'worn').find(({ thing }) => thing.wornOn === 'front');
  const outcome = asUsual(print ? { ...job, verb: { ...verb, leaves: undefined } as Job['verb'] } : job);
  if (!print) return outcome;
  const { place } = print;
  const isWritten = verb.kind === 'use' && verb.motion === 'write';
  const nothing = {
    position: add(place.position, [-longestSide(boundsOf(print.thing)) * place.scale * 0.5, 0, 0]),
    scale: 0,
  };
  story.wait(-SECONDS);
  if (isWritten) {
    Object.assign(print.figure, { scale: 0 });
    print.place = { ...place, scale: 0 };
    story.adjust(print, 0, { ...nothing, scale: place.scale, squash: [0.01, 1, 1] });
  }
  story.adjust(print, SECONDS, isWritten ? { ...place, squash: place.squash } : nothing, { ease: 'steady' });
  story.wait(HOLD);
};

export const eventFor = workshop<'coverings'>(
  { wrap, tie, unwrap, untie, drape, cap, liftLid, putLid, smear, top, dunk, stamp, stick, letter },
  {
    wrap: ['paper wrap'],
    tie: ['paper wrap', 'tied band', 'hanging line'],
    unwrap: ['paper wrap'],
    untie: ['tied band'],
    drape: ['draped sheet'],
    liftLid: ['dish cover'],
    putLid: ['dish cover'],
    smear: ['soft blob'],
    top: ['soft blob', 'strewn bits'],
    dunk: ['soft blob'],
    stamp: ['stamp mark'],
  },
);
