import { define } from '../shared/define.ts';
import { SaveMenu } from './save-menu.ts';

define('pf-save-menu', SaveMenu);

declare global {
  interface HTMLElementTagNameMap {
    'pf-save-menu': SaveMenu;
  }
}
