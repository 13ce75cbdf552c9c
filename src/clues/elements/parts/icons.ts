import { icon } from '../../../elements/shared/controls.ts';

export const BACK = icon('M15 5l-7 7 7 7');
export const CHECK = icon('M5 13l4 4L19 7');
export const LOCK = icon('M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3');
export const CLAPPER = icon('M4 10h16v10H4zM4 10 3 6l15-3 1 4zM8 5l2 4M13 4l2 4');
export const TICKET = icon('M3 7h18v3a2 2 0 0 0 0 4v3H3v-3a2 2 0 0 0 0-4zM15 7v2M15 11v2M15 15v2');
export const TROPHY = icon(
  'M7 4h10v5a5 5 0 0 1-10 0zM7 6H4v1a4 4 0 0 0 4 4M17 6h3v1a4 4 0 0 1-4 4M12 14v6M8 20h8',
);
