import type { ReactiveController } from 'lit';
import { FlicksError } from '../../screenplay/error.ts';
import type { ClipElement } from '../clip/clip.ts';
import { loaded } from '../shared/loaded.ts';
import { ENGLISH, type Locale, type Translation } from '../text/locale.ts';
import type { Feedback } from './feedback.ts';
import type { GameHost } from './host.ts';

function parseMessages(given: GameHost['messages']): Locale['messages'] {
  try {
    return { ...(typeof given === 'string' ? (JSON.parse(given.trim() || '{}') as object) : given) };
  } catch {
    throw new FlicksError('bad-messages', 'messages must be JSON, such as {"create":"Go"}.');
  }
}

/** The nearest `lang` at or above `element`, through shadow roots. */
const languageOf = (element?: Element): string | undefined =>
  element &&
  (element.closest<HTMLElement>('[lang]')?.lang ?? languageOf((element.getRootNode() as ShadowRoot).host));

function wellFormed(tag = ''): string {
  try {
    // Pages write "pt_BR" as often as "pt-BR".
    return Intl.getCanonicalLocales(tag.trim().replaceAll('_', '-'))[0]!;
  } catch {
    return ENGLISH.tag;
  }
}

/** Follows the page's language: numbers always, and text where a translation ships or the page gives its own. */
export class Language implements ReactiveController {
  locale = ENGLISH;
  translation?: Translation;

  private given?: GameHost['messages'];
  private own?: Locale['messages'];
  private readonly observer = new MutationObserver(() => this.host.requestUpdate());

  constructor(
    private readonly host: GameHost,
    private readonly clip: ClipElement,
    private readonly feedback: Feedback,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    // A game inside a shadow root is not under the document's watch.
    for (const node of [this.host.ownerDocument, this.host.getRootNode()]) {
      this.observer.observe(node, { attributeFilter: ['lang'], subtree: true });
    }
  }

  hostDisconnected(): void {
    this.observer.disconnect();
  }

  hostUpdate(): void {
    const { host, feedback } = this;
    const tag = wellFormed(languageOf(host));
    if (tag === this.locale.tag && host.messages === this.given) return;
    this.given = host.messages;
    feedback.check('bad-messages', () => (this.own = parseMessages(host.messages)));
    const locale = this.use(tag, tag === this.locale.tag ? this.translation : undefined);
    if (/^en\b/.test(tag) && !host.messages && !this.clip.text) return;
    void feedback.attempt(async () => {
      const { translationFor, clipTextOf } = await loaded(import('../text/translate.ts'));
      const translation = await loaded(translationFor(tag));
      if (locale !== this.locale) return;
      this.clip.text = clipTextOf(this.use(tag, translation));
      host.requestUpdate();
    });
  }

  private use(tag: string, translation?: Translation): Locale {
    this.translation = translation;
    return (this.locale = { tag, messages: { ...translation?.messages, ...this.own } });
  }
}
