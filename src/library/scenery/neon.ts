import type { Vec3 } from '../../screenplay/screenplay.ts';
import type { Particles } from '../world.ts';

export const CYAN = '#35e6ff';
export const MAGENTA = '#ff4fd0';
export const YELLOW = '#ffe066';

/** The coloured specks that drift through every neon world. */
export const neonDust = (
  velocity: Vec3,
  colors: Particles['colors'] = [CYAN, MAGENTA, YELLOW],
): Particles => ({
  count: 220,
  colors,
  size: 0.09,
  velocity,
});
