import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { clamp } from '../../block/group.ts';
import type { Body } from '../body.ts';
import { freeSpot } from '../spots.ts';
import type { Story } from '../story.ts';

export const CHANGE_SECONDS = 1.5;
/** The longest side that anything grows to, in stage units. */
const LARGEST = 8;

export function resize(story: Story, body: Body, factor: number, seconds = CHANGE_SECONDS): void {
  const by = clamp(factor, 0.5 / body.length, Math.max(1.15, LARGEST / body.length));
  story.sound(by > 1 ? 'rise' : 'sink');
  story.coverage.needsStillness = true;
  story.coverage.holdBack();
  body.size *= by;
  const [x, y, z] = body.place.position;
  // What floats keeps the same share of itself under water.
  const position: Vec3 = y < 0 && !body.place.mount ? [x, y * by, z] : [x, y, z];
  const resized = { ...body.place, position, scale: body.place.scale * by };
  story.adjust(body, seconds, body.host ? resized : freeSpot(story, body, resized));
}
