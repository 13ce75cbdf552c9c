import type { Frame } from '../frame.ts';
import { Geometry } from '../gpu/geometry.ts';
import { clamp, TAU } from '../maths.ts';
import { Placard, type Sketchpad } from '../words/placard.ts';
import { wrapText } from './wrap-text.ts';

const MAX_LINES = 2;
const OUTLINE = ['#3de8ff', '#ff5fd2', '#ffe45c'];
// In ems of the card's type.
const LINE_HEIGHT = 1.3;
const PADDING_X = 1.1;
const PADDING_Y = 0.62;
const MARGIN = 0.6;

/** The prompt on a floating card. */
export class TitleCard extends Placard {
  /** A unit square, on which every placard is drawn. */
  readonly geometry = new Geometry([0, 1, 3, 0, 3, 2], [0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0]).with(
    'uv',
    [0, 0, 1, 0, 0, 1, 1, 1],
    2,
  );
  /** The share of the frame's height, from the top, that the HUD and the card take together. */
  bottom = 0;
  private letteredWidth = 0;
  private letteredHeight = 0;

  constructor(
    private readonly text: string,
    pad: Sketchpad,
  ) {
    super('title card', pad);
  }

  /** `loop` runs from 0 to 1 through the whole clip. */
  place(frame: Frame, loop: number): void {
    const { width, height, inset } = frame;
    const em = clamp(Math.round(Math.min(height * 0.034, width * 0.042)), 4, 96);
    if (width !== this.letteredWidth || height !== this.letteredHeight)
      this.letter(em, Math.min(width * 0.9, em * 34));
    this.letteredWidth = width;
    this.letteredHeight = height;

    const top = (inset?.top ?? 0) + (em * MARGIN * (inset?.top ? 1 : 2)) / height;
    const bob = Math.sin(loop * TAU * 2) * em * 0.14;
    this.moveTo(frame, Math.round((width - this.pad.width) / 2), top * height + bob);
    this.bottom = top + this.rect.height;
  }

  dispose(): void {
    this.geometry.dispose();
    this.texture.dispose();
  }

  private letter(em: number, maxWidth: number): void {
    const { pad, pen } = this;
    const font = `600 ${em}px Inter, system-ui, sans-serif`;
    pen.font = font;
    const widthOf = (text: string): number => pen.measureText(text).width;
    const lines = wrapText(this.text, maxWidth - 2 * PADDING_X * em, MAX_LINES, widthOf);
    this.resize(
      Math.max(0, ...lines.map(widthOf)) + 2 * PADDING_X * em,
      (lines.length * LINE_HEIGHT + 2 * PADDING_Y) * em,
    );

    const stroke = Math.max(1, em / 11);
    const outline = pen.createLinearGradient(0, 0, pad.width, 0);
    OUTLINE.forEach((color, index) => outline.addColorStop(index / (OUTLINE.length - 1), color));
    Object.assign(pen, { font, textAlign: 'center', textBaseline: 'middle', lineWidth: stroke });
    pen.roundRect(stroke, stroke, pad.width - 2 * stroke, pad.height - 2 * stroke, em * 0.8);
    pen.fillStyle = 'rgb(7 10 30 / 0.76)';
    pen.fill();
    pen.strokeStyle = outline;
    pen.stroke();
    pen.fillStyle = '#f4f7ff';
    lines.forEach((line, index) =>
      pen.fillText(line, pad.width / 2, (PADDING_Y + (index + 0.53) * LINE_HEIGHT) * em),
    );
  }
}
