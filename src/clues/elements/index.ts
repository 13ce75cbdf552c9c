import { ClipElement } from '../../elements/clip/clip.ts';
import { define } from '../../elements/shared/define.ts';
import { CountdownElement } from './parts/countdown.ts';
import { ThreeCluesElement } from './three-clues.ts';

// Sharing the clip's own `index.ts` with the game would make it a file, and a request, by itself.
define('pf-clip', ClipElement);
define('pf-clues-countdown', CountdownElement);
define('pf-three-clues', ThreeCluesElement);

declare global {
  interface HTMLElementTagNameMap {
    'pf-three-clues': ThreeCluesElement;
  }
}
