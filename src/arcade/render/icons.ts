import type { Pickup } from '../rules/state.ts';

/** Line icons on a 24-unit grid, for the canvas and the HUD alike. */
export const PICKUP_ICONS: Record<Pickup, string> = {
  spread: 'M12 20V4M9.5 20 4 7M14.5 20 20 7',
  rapid: 'M6 11l6-6 6 6M6 19l6-6 6 6',
  pierce: 'M12 21V3M8 7l4-4 4 4M5 14h3M16 14h3',
  shield: 'M12 3l7 3v5c0 5-3 8-7 10-4-2-7-5-7-10V6z',
  heart: 'M12 20.5C5 15.5 3 12 3 9a4.7 4.7 0 0 1 9-1.8A4.7 4.7 0 0 1 21 9c0 3-2 6.5-9 11.5z',
};
