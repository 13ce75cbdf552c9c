import { define } from '../shared/define.ts';
import { Reel } from './reel.ts';

define('pf-reel', Reel);

declare global {
  interface HTMLElementTagNameMap {
    'pf-reel': Reel;
  }
}
