import type { ReactiveController, ReactiveElement } from 'lit';
import { FlicksError } from '../../screenplay/error.ts';
import type { ClipElement } from '../clip/clip.ts';
import { loaded } from '../shared/loaded.ts';
import { clipTextOf } from '../text/clip-text.ts';
import { ENGLISH, type Messages, type Translation } from '../text/locale.ts';
import type { Feedback } from './feedback.ts';

const TRANSLATIONS = import.meta.glob<Translation>('../text/translations/*.ts', { import: 'default' });

type Host = ReactiveElement & { messages?: Partial<Messages> | string };

function parseMessages(given: Host['messages']): Partial<Messages> | undefined {
  if (typeof given !== 'string') return given;
  try {
    return JSON.parse(given.trim() || '{}') as Partial<Messages>;
  } catch {
    throw new FlicksError('bad-messages', 'messages is not valid JSON. Write it like {"create":"Go"}.');
  }
}

/** The nearest `lang` at or above `element`, through shadow roots. */
function languageOf(element?: Element): string | undefined {
  if (!element) return undefined;
  return (
    element.closest('[lang]')?.getAttribute('lang') ?? languageOf((element.getRootNode() as ShadowRoot).host)
  );
}

function wellFormed(tag = ''): string {
  try {
    // Pages write "pt_BR" as often as "pt-BR".
    return Intl.getCanonicalLocales(tag.trim().replaceAll('_', '-'))[0]!;
  } catch {
    return ENGLISH.tag;
  }
}

/** Follows the page's language: numbers always, and text where a translation ships. */
export class Language implements ReactiveController {
  locale = ENGLISH;
  translation?: Translation;

  private given?: Host['messages'];
  private own?: Partial<Messages>;
  private readonly observer = new MutationObserver(() => this.follow());

  constructor(
    private readonly host: Host,
    private readonly clip: ClipElement,
    private readonly feedback: Feedback,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.observer.observe(this.host.ownerDocument, { attributeFilter: ['lang'], subtree: true });
    this.observer.observe(this.host, { attributeFilter: ['lang'] });
    this.follow();
  }

  hostDisconnected(): void {
    this.observer.disconnect();
  }

  hostUpdate(): void {
    if (this.given === this.host.messages) return;
    this.given = this.host.messages;
    this.feedback.check('bad-messages', () => (this.own = parseMessages(this.given)));
    this.use(this.locale.tag, this.translation);
  }

  private follow(): void {
    const tag = wellFormed(languageOf(this.host));
    if (tag === this.locale.tag) return;
    this.use(tag);
    const load = TRANSLATIONS[`../text/translations/${tag.split('-')[0]}.ts`];
    if (!load) return;
    void this.feedback.attempt(async () => {
      const translation = await loaded(load());
      if (tag === this.locale.tag) this.use(tag, translation);
    });
  }

  private use(tag: string, translation?: Translation): void {
    this.translation = translation;
    this.locale = { tag, messages: { ...translation?.messages, ...this.own } };
    this.clip.text = clipTextOf(this.locale);
    this.host.requestUpdate();
  }
}
