import { Matrix4 } from 'three';
import type { Frame, ObjectInView } from '../frame.ts';
import { Texture } from '../gpu/texture.ts';

export type Sketchpad = OffscreenCanvas | HTMLCanvasElement;
export type Rect = ObjectInView['rect'];

/** A flat picture in front of the scene, painted at the very pixels that it covers so that it stays sharp. */
export class Placard {
  readonly texture: Texture;
  /** From its own unit square to clip space. */
  readonly transform = new Matrix4();
  readonly rect: Rect = { x: 0, y: 0, width: 0, height: 0 };
  protected readonly pen: OffscreenCanvasRenderingContext2D;

  constructor(
    public label: string,
    protected readonly pad: Sketchpad,
  ) {
    // Kept off the GPU: starting a second accelerated context costs more than the lettering.
    this.pen = pad.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
    this.texture = new Texture(pad);
  }

  /** Gives it a blank sheet. A texture's storage cannot change size, so the old one is let go. */
  protected resize(width: number, height: number): void {
    this.pad.width = Math.ceil(width);
    this.pad.height = Math.ceil(height);
    this.texture.dispose();
  }

  /** Puts its top left corner on a pixel. `rect` leaves out a `margin` all round. */
  protected moveTo({ width, height }: Frame, left: number, top: number, margin = 0, zoom = 1): void {
    const { rect, pad } = this;
    rect.x = (left + margin) / width;
    rect.y = (top + margin) / height;
    rect.width = (pad.width - 2 * margin) / width;
    rect.height = (pad.height - 2 * margin) / height;
    const across = (pad.width * zoom) / width;
    const down = (pad.height * zoom) / height;
    this.transform
      .makeScale(2 * across, -2 * down, 1)
      .setPosition(2 * rect.x + rect.width - across - 1, 1 - 2 * rect.y - rect.height + down, 0);
  }
}
