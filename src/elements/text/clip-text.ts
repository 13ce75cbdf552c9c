import type { ClipElement } from '../clip/clip.ts';
import { speak, type Locale } from './locale.ts';
import { understoodIn } from './reading.ts';

/** The locale's text in the form that `<pf-clip>` takes. */
export function clipTextOf(locale: Locale): ClipElement['text'] {
  const { description, keys, retry, loadFailed, noWebgl } = locale.messages;
  const errors = new Map([
    ['load-failed', loadFailed],
    ['no-webgl', noWebgl],
  ]);
  return {
    ...(keys && { keys }),
    ...(retry && { retry }),
    ...(description && {
      describe: (screenplay) =>
        speak(locale, { description })('description', { things: understoodIn(screenplay) }),
    }),
    error: (code, message) => errors.get(code) ?? message,
  };
}
