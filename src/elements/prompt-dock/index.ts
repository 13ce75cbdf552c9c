import { define } from '../shared/define.ts';
import { PromptDock } from './prompt-dock.ts';

define('pf-prompt-dock', PromptDock);

declare global {
  interface HTMLElementTagNameMap {
    'pf-prompt-dock': PromptDock;
  }
}
