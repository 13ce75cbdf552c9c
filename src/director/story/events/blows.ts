import { add } from '../../../library/modelling/placement.ts';
import type { Damage } from '../../../library/verbs/verb.ts';
import { span, X } from '../../block/group.ts';
import type { Body } from '../body.ts';
import { type Side } from '../spots.ts';
import type { Story } from '../story.ts';
import { colorOf, ground, remove, spill, topple } from './damage.ts';
import { flinch } from './flinch.ts';

function shatter(story: Story, body: Body, side: Side): void {
  if (body.host) ground(story, body, side);
  // Rubble lies about the foot of a thing that is upright.
  if (body.place.tilt) story.adjust(body, 0.1, { tilt: undefined });
  spill(story, body, side);
  story.puff('crumbs', body.center, body.length * 0.8, { color: colorOf(body) });
  story.puff('dust', add(body.place.position, [0, 0.4, 0.8]), body.length * 0.55, {}, 0.3);
  story.sound(body.thing.metres > 1 ? 'crash' : 'shatter');
  body.keep('ruin', story.now, { kind: 'pose', motion: 'rubble', blend: 0.55 });
  for (const worn of story.guestsOf(body, 'worn')) story.meanwhile(() => remove(story, worn, 0.2));
  story.wait(0.7);
}

/** Two copies, each half as wide, lean apart. */
function split(story: Story, body: Body, side: Side): void {
  if (body.place.mount) ground(story, body, side);
  const twin = story.enlistUnseen(body.actor, body.length, body.place.position);
  if (!twin) return shatter(story, body, side);
  const isLengthwise = span(body.box, X) < body.length * 0.8;
  const whole = {
    ...body.place,
    yaw: isLengthwise ? 90 : 0,
    squash: isLengthwise ? ([1, 1, 0.5] as const) : ([0.5, 1, 1] as const),
  };
  const { host, bond } = body;
  story.members.get(body.actor.id ?? '')?.push(twin);
  twin.cues.push(...body.cues.filter(({ kind }) => kind === 'tint'));
  twin.keepUp(body);
  story.sound('hit');
  story.puff('crumbs', body.center, body.length * 0.6, { color: colorOf(body) });
  story.together([body, twin], (half, index) => {
    const toward = index ? 1 : -1;
    story.move(half, 0, { ...whole, position: add(whole.position, [toward * body.length * 0.2, 0, 0]) });
    const tilt = isLengthwise ? ([toward * 18, 0] as const) : ([0, -toward * 24] as const);
    story.move(
      half,
      0.4,
      { ...whole, position: add(whole.position, [toward * body.length * 0.48, 0, 0]), tilt },
      { arc: 0.3, ease: 'out' },
    );
    Object.assign(half, { host, bond });
  });
}

/** A firework goes up before it bursts. */
function goOff(story: Story, rocket: Body): void {
  story.coverage.holdBack();
  story.sound('rise');
  if (!rocket.place.aloft)
    story.move(rocket, 0.9, {
      ...rocket.freePlace,
      position: add(rocket.freePlace.position, [0, 4, 0]),
      aloft: true,
    });
  const { center } = rocket;
  story.coverage.see({ min: add(center, [-2.5, 0, 0]), max: add(center, [2.5, 2, 0]) });
  remove(story, rocket, 0.06);
  story.sound('boom');
  for (const x of [0, -1.5, 1.5]) {
    story.puff('stars', add(center, [x, 0, 0]), 1.8);
    story.puff('sparkles', add(center, [x, 0, 0]), 2, {}, 0.6);
    story.wait(0.35);
  }
}

/** What a blow from one side leaves of a body. Nothing living is cut up: it is knocked down instead. */
export function suffer(story: Story, body: Body, damage: Damage, side: Side): void {
  const harm = body.isLiving && damage !== 'flinch' && damage !== 'flatten' ? 'topple' : damage;
  if (damage === 'explode' && body.actor.name === 'firecracker') return goOff(story, body);
  if (damage === 'explode') {
    story.puff('fire', body.center, body.length * 0.8);
    story.puff('smoke', body.center, body.length * 0.6, {}, 0.7);
    story.sound('boom');
  }
  switch (harm) {
    case 'flinch':
      return flinch(story, body, side);
    case 'topple':
      story.feel(body, 'surprised', 2);
      return topple(story, body, side);
    case 'split':
      return split(story, body, side);
    case 'flatten':
      spill(story, body, side);
      story.puff('dust', add(body.freePlace.position, [0, 0.2, 0.4]), body.length * 0.6);
      return story.adjust(body, 0.3, { squash: [1.3, 0.25, 1.3] }, { ease: 'out' });
    case 'pop':
      story.adjust(body, 0.18, { scale: body.place.scale * 1.2 });
      story.sound('pop');
      story.puff('crumbs', add(body.center, [0, body.height * 0.2, 0]), body.length * 0.9, {
        color: colorOf(body),
      });
      story.puff('stars', body.center, body.length * 0.5);
      remove(story, body, 0.06);
      return story.wait(0.5);
    default:
      return shatter(story, body, side);
  }
}
