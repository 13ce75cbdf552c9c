import { findProgram, startProgram } from '../support/programs.js';

/** A virtual screen, since these browsers have no WebGL without one. `env` sends a program to it. */
export async function startDisplay() {
  const xvfb = await startProgram(
    findProgram('Xvfb', 'xvfb libgl1-mesa-dri'),
    ['-displayfd', '1', '-screen', '0', '1400x1000x24', '-nolisten', 'tcp'],
    { ready: /^(\d+)$/m },
  );
  return { env: { DISPLAY: `:${xvfb.match[1]}`, GDK_BACKEND: 'x11' }, stop: xvfb.stop };
}
