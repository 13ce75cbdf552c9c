import type { Screenplay } from '../../screenplay/screenplay.ts';
import type { ObjectInView } from '../../projector/cue.ts';

/** The words that `<pf-clip>` shows or speaks. */
export interface ClipText {
  /** The picture, for those who cannot see it. */
  describe(screenplay: Screenplay): string;
  /** Read out when the picture takes the focus. */
  keys: string;
  play: string;
  pause: string;
  retry: string;
  error(code: string, message: string): string;
}

export interface ClipObject extends Omit<ObjectInView, 'rect'> {
  /** In CSS pixels from the element's corner. */
  rect: { x: number; y: number; width: number; height: number };
}

export interface ClipErrorDetail {
  code: string;
  message: string;
}

export interface TakeOptions {
  /** Left out, the element's own. */
  seed?: number;
}
