import { add } from '../../library/modelling/placement.ts';
import { enclose } from '../block/group.ts';
import type { Body } from './body.ts';
import type { Story } from './story.ts';

/** From its left side, through its face, to its right. */
const YAWS = { from: -85, to: 80 };
const SECONDS = 4.5;

/** Opens a story on one figure as it slowly turns round. Returns how long that takes. */
export function showOff(story: Story, body?: Body): number {
  if (!body?.isShown || body.host) return 0;
  const { place } = body;
  const { min, max } = enclose([YAWS.from, YAWS.to].map((yaw) => body.boxAt({ ...place, yaw })));
  const depth = (max[2] - min[2]) * 0.3;
  story.coverage.study(0, { min: add(min, [0, 0, depth]), max: add(max, [0, 0.2, -depth]) });
  body.figure.yaw = YAWS.from;
  story.meanwhile(() => story.adjust(body, SECONDS, { yaw: YAWS.to }, { ease: 'steady' }));
  return SECONDS;
}
