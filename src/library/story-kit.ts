// What only a clip with events needs, as one file that is fetched on demand.
export { withBroadCoat } from './materials/coats.ts';
export { gesturesOf } from './motions/events.ts';
export { STUFFS } from './stuffs.ts';
