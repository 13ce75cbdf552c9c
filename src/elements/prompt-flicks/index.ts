import '../ai-panel/index.ts';
import '../challenge-card/index.ts';
import '../clip/index.ts';
import '../prompt-dock/index.ts';
import '../score-pills/index.ts';
import { define } from '../shared/define.ts';
import { PromptFlicks } from './prompt-flicks.ts';

define('prompt-flicks', PromptFlicks);

declare global {
  interface HTMLElementTagNameMap {
    'prompt-flicks': PromptFlicks;
  }
}
