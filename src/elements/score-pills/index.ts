import { define } from '../shared/define.ts';
import { ScorePills } from './score-pills.ts';

define('pf-score-pills', ScorePills);

declare global {
  interface HTMLElementTagNameMap {
    'pf-score-pills': ScorePills;
  }
}
