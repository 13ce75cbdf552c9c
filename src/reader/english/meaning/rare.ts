import { onDemand } from '../words/dictionary.ts';

/** The code that most sentences do without. */
export const rare = {
  alive: onDemand(() => import('./alive.ts')),
  anatomy: onDemand(() => import('./anatomy.ts')),
  backdrop: onDemand(() => import('./backdrop.ts')),
  body: onDemand(() => import('./body.ts')),
  changes: onDemand(() => import('./changes.ts')),
  epithets: onDemand(() => import('./epithets.ts')),
  others: onDemand(() => import('./others.ts')),
  props: onDemand(() => import('./props.ts')),
  speech: onDemand(() => import('./speech.ts')),
  substances: onDemand(() => import('./substances.ts')),
};
