import type { Body, Kind } from '../rules/bodies.ts';
import type { Cell } from '../rules/grid.ts';
import { COLUMNS, ROWS } from '../rules/grid.ts';

export type Pen = CanvasRenderingContext2D;

/** Everything is drawn in units of which a cell is this many; the canvas scales them. */
export const CELL = 64;
/** Room at each side for sprites, which overhang their cells. */
const MARGIN = 0.4;
export const BOARD_WIDTH = (COLUMNS + 2 * MARGIN) * CELL;
export const BOARD_HEIGHT = ROWS * CELL;
export const TURN = 2 * Math.PI;

export const COLORS: Record<Kind, string> = {
  player: '#3de8ff',
  bolt: '#3de8ff',
  lance: '#c9a2ff',
  shot: '#ff4d6d',
  obstacle: '#8fb0ff',
  basic: '#ff5fd2',
  armoured: '#dce6ff',
  gunner: '#ff7a3d',
  diver: '#b07cff',
  carrier: '#ffe45c',
  boss: '#ff4d6d',
  spread: '#ffe45c',
  rapid: '#7dff9b',
  pierce: '#c9a2ff',
  shield: '#6cc4ff',
  heart: '#ff6b9d',
};

const SECOND_PLAYER_COLOR = '#7dff9b';

export const colorOf = ({ kind, id }: Body): string =>
  kind === 'player' && id === 1 ? SECOND_PLAYER_COLOR : COLORS[kind];

export const pointOf = ({ x, y }: Cell): [x: number, y: number] => [
  (x + 0.5 + MARGIN) * CELL,
  (ROWS - 0.5 - y) * CELL,
];

/** The column under a share of the board's width. */
export const columnAt = (share: number): number => Math.floor((share * BOARD_WIDTH) / CELL - MARGIN);

export function newSheet(width: number, height = width): Pen {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
}

const glows = new Map<string, HTMLCanvasElement>();

/** A soft light, from a picture made once for each colour: blurring on every frame is far too slow for a phone. */
export function glow(pen: Pen, color: string, x: number, y: number, radius: number): void {
  if (!glows.has(color)) {
    const sheet = newSheet(64);
    const gradient = (sheet.fillStyle = sheet.createRadialGradient(32, 32, 0, 32, 32, 32));
    gradient.addColorStop(0, `${color}d0`);
    gradient.addColorStop(0.4, `${color}48`);
    gradient.addColorStop(1, `${color}00`);
    sheet.fillRect(0, 0, 64, 64);
    glows.set(color, sheet.canvas);
  }
  pen.drawImage(glows.get(color)!, x - radius, y - radius, 2 * radius, 2 * radius);
}

export function arc(pen: Pen, color: string, width: number, radius: number, from = 0, to = TURN): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.beginPath();
  pen.arc(0, 0, radius, from, to);
  pen.stroke();
}

export function disc(pen: Pen, color: string, radius: number, x = 0, y = 0): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.fill();
}

export function pill(pen: Pen, color: string, x: number, y: number, width: number, height: number): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.roundRect(x, y, width, height, Math.min(width, height) / 2);
  pen.fill();
}

export function label(pen: Pen, text: string, color: string, size: number, y = 0): void {
  pen.font = `800 ${size}px Inter, system-ui, sans-serif`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.lineWidth = size / 5;
  pen.strokeStyle = '#060918';
  pen.strokeText(text, 0, y);
  pen.fillStyle = color;
  pen.fillText(text, 0, y);
}

/** Draws with the origin at a cell's centre, and leaves the pen as it was. */
export function at(pen: Pen, cell: Cell, draw: () => void): void {
  pen.save();
  pen.translate(...pointOf(cell));
  draw();
  pen.restore();
}
