import type { Track } from '../../library/model.ts';
import { wrap } from '../../screenplay/timing.ts';

/** The harmonic mean of the slopes either side, or level at a peak or a hold: the curve never overshoots. */
const slopeBetween = (before: number, after: number): number =>
  before * after > 0 ? (2 * before * after) / (before + after) : 0;

/** A track's value at `cycle`, which counts its motion's cycles. */
export function valueAt({ keys, ramp, gain = 0, rate = 1, delay = 0 }: Track, cycle: number): number {
  const count = keys.length;
  const share = wrap(cycle * rate - delay);
  if (ramp) return keys[0]! + (keys[1]! - keys[0]!) * share;

  const index = Math.floor(share * count);
  const t = share * count - index;
  const from = keys[index % count]!;
  const to = keys[(index + 1) % count]! + (index + 1 >= count ? gain : 0);
  const rise = to - from;
  const slopeIn = slopeBetween(from - keys[(index + count - 1) % count]! + (index === 0 ? gain : 0), rise);
  const slopeOut = slopeBetween(rise, keys[(index + 2) % count]! + (index + 2 >= count ? gain : 0) - to);
  return from + t * (slopeIn + t * (3 * rise - 2 * slopeIn - slopeOut + t * (slopeIn + slopeOut - 2 * rise)));
}
