import type { PropertyValues } from 'lit';
import { QUALITIES, type Quality } from '../../projector/cue.ts';
import { FlicksError } from '../../screenplay/error.ts';
import type { ClipHost } from './host.ts';
import { parseSeed } from './seed.ts';

function parseQuality(text: string | null): Quality {
  const asked =
    String(text ?? '')
      .trim()
      .toLowerCase() || 'auto';
  const quality = QUALITIES.find((name) => name === asked);
  if (!quality)
    throw new FlicksError(
      'bad-quality',
      `The quality must be auto, high or low, not "${asked.slice(0, 40)}".`,
    );
  return quality;
}

/** A bad attribute is reported once, when it is set, and from then on read as absent. */
function read<Value>(parse: () => Value, errors?: FlicksError[]): Value | undefined {
  try {
    return parse();
  } catch (error) {
    errors?.push(error as FlicksError);
    return undefined;
  }
}

export const seedOf = (clip: Pick<ClipHost, 'seed'>, errors?: FlicksError[]): number | undefined =>
  read(() => parseSeed(clip.seed), errors);

export const qualityOf = (clip: ClipHost, errors?: FlicksError[]): Quality =>
  read(() => parseQuality(clip.quality), errors) ?? 'auto';

export function attributeErrors(clip: ClipHost, changed: PropertyValues<ClipHost>): FlicksError[] {
  const errors: FlicksError[] = [];
  if (changed.has('seed')) seedOf(clip, errors);
  if (changed.has('quality')) qualityOf(clip, errors);
  return errors;
}
