import { define } from '../shared/define.ts';
import { ClipElement } from './clip.ts';

define('pf-clip', ClipElement);

declare global {
  interface HTMLElementTagNameMap {
    'pf-clip': ClipElement;
  }
}
