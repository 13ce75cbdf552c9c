import type { Body } from '../body.ts';
import { reachFor } from '../hands.ts';
import { sideOf } from '../spots.ts';
import type { Story } from '../story.ts';
import { approach } from '../travel.ts';

/** Comes to the far side of what another is busy with, and works at it too. */
export function lendAHand(story: Story, helper: Body, work: Body): void {
  approach(story, helper, work, 0.1, { side: work.host ? sideOf(helper.center, work.center) : 1 });
  reachFor(story, helper, work.center, 1.8);
  story.pose(helper, 'toil', 1.8, { upper: true });
}
