import { define } from '../shared/define.ts';
import { ShareMenu } from './share-menu.ts';

define('pf-share-menu', ShareMenu);

declare global {
  interface HTMLElementTagNameMap {
    'pf-share-menu': ShareMenu;
  }
}
