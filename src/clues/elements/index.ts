import '../../elements/clip/index.ts';
import { define } from '../../elements/shared/define.ts';
import { CountdownElement } from './parts/countdown.ts';
import { ThreeCluesElement } from './three-clues.ts';

define('pf-clues-countdown', CountdownElement);
define('pf-three-clues', ThreeCluesElement);

declare global {
  interface HTMLElementTagNameMap {
    'pf-three-clues': ThreeCluesElement;
  }
}
