export { ArcadeElement } from './arcade/elements/index.ts';
export { readShareLink, shareFragment } from './game/share-link.ts';
export { takeOf } from './game/prompt.ts';
