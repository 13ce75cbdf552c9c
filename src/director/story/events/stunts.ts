import { add } from '../../../library/modelling/placement.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { X, Y, Z } from '../../block/group.ts';
import type { Body } from '../body.ts';
import type { FamilyEvent } from '../deed.ts';
import { along, freeSpot, isVehicle, roomySide, standingAt, yawToward } from '../spots.ts';
import type { Story } from '../story.ts';
import { gaitOf, rouse, touchDown, travel } from '../travel.ts';
import { goAlong, vehicleOf } from './go-along.ts';

const TYRE_MARKS = { dots: 26, size: 0.07, color: '#26262e' } as const;
const SNOW = ['#ffffff', '#a8d4ff'] as const;
const LOOP = { radius: 1.5, steps: 8 };

const heelOf = ({ center, box }: Body): Vec3 => [center[X], box.min[Y] + 0.15, box.max[Z]];

/** Two dark lines on the ground, laid over some seconds. */
function markGround(story: Story, from: Vec3, to: Vec3, seconds: number): void {
  for (let dot = 0; dot < TYRE_MARKS.dots * 2; dot++) {
    const share = (dot >> 1) / TYRE_MARKS.dots;
    const at = add(add(from, add(to, from, -1), share), [0, 0.05, dot % 2 ? 0.6 : -0.1]);
    const time = story.now + seconds * share * share;
    story.puffs.push({
      stuff: 'ink',
      at,
      size: TYRE_MARKS.size,
      color: TYRE_MARKS.color,
      from: time,
      to: time,
    });
  }
}

/** Slides on with its feet or wheels locked, turned by `slew` degrees. */
function skid(story: Story, body: Body, distance: number, slew: number): void {
  const side = body.heading ?? roomySide(body);
  const { place } = body;
  const end = freeSpot(story, body, { ...place, position: along(story, body, side, distance) });
  const seconds = 0.5 + distance * 0.25;
  story.sound('scrape');
  if (body.thing.plan === 'wheeled')
    markGround(story, add(place.position, [-side * body.length * 0.6, 0, 0]), end.position, seconds);
  story.puff(place.aloft ? 'water' : 'dust', heelOf(body), body.length * 0.25, {}, seconds * 0.6);
  if ([body, ...story.guestsOf(body, 'riding')].some(({ thing }) => thing.habitat === 'snow')) {
    const ahead = add(end.position, [side * body.length * 0.45, 0.3, 0.6]);
    for (const color of SNOW)
      story.puff('dust', ahead, 1.1, { color, toward: add(ahead, [side * 1.8, 1.6, 0]) }, seconds + 0.4);
  }
  const tilt = [isVehicle(body) ? 6 : body.isLiving ? -12 : 0, 0] as const;
  story.move(body, seconds, { ...end, yaw: place.yaw - side * slew, tilt }, { ease: 'out' });
  story.adjust(body, 0.3, { tilt: undefined }, { ease: 'spring' });
}

function swerve(story: Story, body: Body): void {
  const side = roomySide(body);
  const { place } = body;
  const position = along(story, body, side, 7);
  const via = [0.25, 0.5, 0.75].map((share, turn) =>
    add(add(place.position, add(position, place.position, -1), share), [0, 0, turn % 2 ? -1.2 : 1.4]),
  );
  story.coverage.needsDepth = true;
  travel(story, body, freeSpot(story, body, { ...place, position, yaw: yawToward(body, side) }), {
    via,
    seconds: 2.4,
  });
}

function wheelie(story: Story, body: Body): void {
  const side = roomySide(body);
  const yaw = yawToward(body, side);
  const gait = gaitOf(story, body, body.place);
  story.move(body, 0.4, { ...body.place, yaw, tilt: [-40, 0] });
  story.puff('dust', heelOf(body), 0.8);
  story.move(body, 1.5, freeSpot(story, body, { ...body.place, position: along(story, body, side, 3) }), {
    gait,
  });
  story.adjust(body, 0.25, { tilt: undefined }, { ease: 'in' });
  touchDown(story, body);
}

/** An upright circle, which a dotted line keeps in sight. */
function loop(story: Story, body: Body): void {
  const side = roomySide(body);
  const { place } = body;
  const end = along(story, body, side, 2.5);
  const pointAt = (share: number): Vec3 =>
    add(
      add(place.position, add(end, place.position, -1), share),
      [side * Math.sin(share * Math.PI * 2), 1 - Math.cos(share * Math.PI * 2), 0],
      LOOP.radius,
    );
  const via = Array.from({ length: LOOP.steps - 1 }, (_, step) => pointAt((step + 1) / LOOP.steps));
  story.adjust(body, 0.2, { yaw: yawToward(body, side) });
  story.coverage.holdBack();
  story.sound('whoosh');
  for (let dot = 0; dot < 40; dot++) {
    const time = story.now + (dot / 40) * 2.2 + 0.1;
    story.puffs.push({
      stuff: 'ink',
      at: add(pointAt(dot / 40), [0, body.height / 2, 0]),
      size: 0.06,
      color: '#ffffff',
      from: time,
      to: time,
    });
  }
  story.move(body, 2.2, { ...body.place, position: end }, { via, ease: 'steady', turns: [-1, 0, 0] });
}

/** Gets on a wheel or a belt, and runs without getting anywhere. */
function tread(story: Story, body: Body, mill: Body, isSlow: boolean): void {
  if (body.host !== mill) goAlong(story, body, { where: 'onto', anchor: mill });
  story.adjust(body, 0.2, { yaw: 80 });
  story.play(body, isSlow ? 'walk' : 'run', 2.2);
  if (!isSlow) story.puff('air', add(body.center, [-body.length * 0.4, 0, 0.4]), body.length * 0.3, {}, 2);
  story.wait(2.3);
}

/** Showy ways to go, and to stop going. */
export const stunt: FamilyEvent = (story, { verb, beat, doer, what, to, where }) => {
  const rider = doer ?? what;
  if (!rider?.isShown) return 'impossible';
  const body = vehicleOf(rider);
  if (verb.kind === 'act') {
    const isOnTheFloor = !body.host && !body.isFallen && body.place.position[Y] < 0.5;
    // Whoever stops is first seen going.
    if (isOnTheFloor && !body.heading && !body.cameFrom) {
      const side = roomySide(body);
      const place = standingAt(story, body, along(story, body, side, 7), yawToward(body, side));
      if (story.now < 1) story.now = 0;
      rouse(story, body);
      travel(story, body, freeSpot(story, body, place), { gait: 'run', seconds: 1.8, ease: 'steady' });
    }
    if (isOnTheFloor) skid(story, body, 1, 0);
    return story.wait(0.7);
  }
  const mill = to ?? body.host;
  if (verb.kind === 'go' && !verb.family && verb.gait !== 'glide' && mill)
    return tread(story, body, mill, beat.pace === 'slow' || verb.gait === 'walk');
  rouse(story, body);
  if (beat.does === 'skid') skid(story, body, 3.5, 55);
  else if (beat.does === 'wheelie') wheelie(story, body);
  else if (beat.does === 'swerve') swerve(story, body);
  else loop(story, body);
  if (to) goAlong(story, rider, { where, anchor: to });
};
