import { define } from '../shared/define.ts';
import { ChallengeCard } from './challenge-card.ts';

define('pf-challenge-card', ChallengeCard);

declare global {
  interface HTMLElementTagNameMap {
    'pf-challenge-card': ChallengeCard;
  }
}
