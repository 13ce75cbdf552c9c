import { add } from '../../../library/modelling/placement.ts';
import type { Body } from '../body.ts';
import type { Story } from '../story.ts';

const CHARRED = '#2a2522';

/** Flames on a body for a while, which leave it black. */
export function burn(story: Story, body: Body, seconds: number): void {
  story.sound('flame');
  story.puff('fire', add(body.center, [0, -body.height * 0.2, 0]), body.length * 0.45, {}, seconds);
  story.puff('smoke', add(body.center, [0, body.height * 0.3, 0]), body.length * 0.35, {}, seconds + 0.6);
  if (body.isLiving) story.gesture(body, 'flinch', 0.7);
  story.feel(body, 'scared', seconds + 1);
  if (!body.isLiving)
    body.cues.push({ kind: 'tint', tint: CHARRED, from: story.now + 0.3, to: story.now + seconds });
}
