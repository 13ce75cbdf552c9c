export { exportFormats, exportVideo } from './video.ts';
export { snapshot } from './snapshot.ts';
