import { define } from '../shared/define.ts';
import { Toolbar } from './toolbar.ts';

define('pf-toolbar', Toolbar);

declare global {
  interface HTMLElementTagNameMap {
    'pf-toolbar': Toolbar;
  }
}
