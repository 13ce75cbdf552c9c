import { formStyles } from './forms.ts';
import { frameStyles } from './frame.ts';
import { lobbyStyles } from './lobby.ts';
import { peopleStyles } from './people.ts';
import { resultStyles } from './results.ts';
import { roundStyles } from './round.ts';
import { textStyles } from './text.ts';

export const styles = [
  frameStyles,
  textStyles,
  formStyles,
  peopleStyles,
  roundStyles,
  lobbyStyles,
  resultStyles,
];
