import { define } from '../shared/define.ts';
import { AiPanel } from './ai-panel.ts';

define('pf-ai-panel', AiPanel);

declare global {
  interface HTMLElementTagNameMap {
    'pf-ai-panel': AiPanel;
  }
}
