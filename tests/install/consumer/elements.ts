import 'prompt-flicks';
import type { GameState, PfClipElement } from 'prompt-flicks';
import 'prompt-flicks/arcade';
import { direct, type Screenplay } from 'prompt-flicks/director';
import 'prompt-flicks/three-clues';

const game = document.createElement('prompt-flicks');
game.getGameState() satisfies GameState;
game.addEventListener('clip-rendered', ({ detail }) => detail.tokens satisfies string[]);
game.addEventListener('ready', ({ detail }) => detail satisfies object);
game.addEventListener('click', (event) => event.clientX);
// @ts-expect-error No such field.
game.addEventListener('clip-rendered', ({ detail }) => detail.bonus);
// @ts-expect-error No such format.
await game.exportVideo({ format: 'avi' });

const clip: PfClipElement = document.createElement('pf-clip');
clip.addEventListener('ready', ({ detail }) => detail satisfies object);
clip.addEventListener('object-selected', ({ detail }) => detail.label satisfies string);
(await clip.stats()).thread satisfies 'worker' | 'page';
// @ts-expect-error It is read-only.
clip.duration = 1;

document.addEventListener('game-over', ({ detail }) => detail.score satisfies number);
document.createElement('pf-arcade').play();
document.createElement('pf-three-clues').server = 'https://example.com';

(await direct('a red dragon', { seed: 7 })) satisfies Screenplay;
