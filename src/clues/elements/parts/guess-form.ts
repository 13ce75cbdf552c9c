import { html, type TemplateResult } from 'lit';
import type { Feedback } from '../client/feedback.ts';
import { field, inputOf, submitButton } from './forms.ts';

interface Guessing {
  label: string;
  /** No guess can be sent just now, though the next can be typed. */
  waiting?: boolean;
  guess(text: string): Promise<void>;
  extra?: TemplateResult;
}

export function guessForm(feedback: Feedback, { label, waiting, guess, extra }: Guessing): TemplateResult {
  const submit = async (form: HTMLFormElement) => {
    const input = inputOf(form, 'guess');
    const text = input.value;
    // What was typed stays if the guess was refused, or if more has been typed since.
    if ((await feedback.run('guess', () => guess(text))) && input.value === text) input.value = '';
  };
  const off = waiting || feedback.isBusy('guess');
  const beside = html`${submitButton('Guess', submit, { kind: 'primary', off })}${extra}`;
  return html`<form class="guess panel">
    ${field(feedback, { name: 'guess', label, placeholder: 'Film title', first: true, beside })}
  </form>`;
}
