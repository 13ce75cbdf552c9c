import { add } from '../../../library/modelling/placement.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Body } from '../body.ts';
import { mouthOf } from '../hands.ts';
import type { Story } from '../story.ts';

const TONGUE = { beads: 36, color: '#ff5c8a' } as const;

/** Shoots a tongue out to a point. It does not wait. */
export function stickOutTongue(story: Story, body: Body, tip: Vec3): void {
  const mouth = mouthOf(body);
  const way = add(tip, mouth, -1);
  story.sound('whoosh');
  for (let bead = 0; bead <= TONGUE.beads; bead++) {
    const share = bead / TONGUE.beads;
    const from = story.now + share * 0.15;
    story.puffs.push({
      stuff: 'wake',
      at: add(mouth, way, share),
      size: 0.13,
      color: TONGUE.color,
      from,
      to: from,
    });
  }
}
