import type { Stuff } from '../../../screenplay/cues.ts';
import type { Hex, Vec3 } from '../../../screenplay/space.ts';
import type { Story } from '../story.ts';

/** The size of a stream of liquid, as a share of the splash that it makes. */
const BORE = 0.2;

/** Runs stuff from one point to another. A liquid runs unbroken, and splashes where it lands. It does not wait. */
export function runStream(
  story: Story,
  stuff: Stuff,
  from: Vec3,
  toward: Vec3,
  size: number,
  seconds: number,
  color?: Hex,
): void {
  if (stuff !== 'water') return story.puff(stuff, from, size, { toward, color }, seconds);
  story.puff('stream', from, size * BORE, { toward, color }, seconds);
  story.meanwhile(() => {
    story.wait(0.5);
    story.puff('water', toward, size * 0.6, { color }, seconds - 0.3);
  });
}
