import { html, nothing, type TemplateResult } from 'lit';
import { HUD_MESSAGES } from '../text/hud-messages.ts';
import { speak } from '../text/locale.ts';
import type { Crew } from './crew.ts';
import type { Extras } from './extras.ts';
import { renderCaption, renderProblem } from './feedback.view.ts';

/** The picture, and the HUD's parts over it. */
export function renderHud(crew: Crew, { studio, autosave, remake }: Extras): TemplateResult {
  const { host, clip, game, feedback, language, layout } = crew;
  const { state, challenge } = game;
  const { locale, translation } = language;
  if (game.isRemake) {
    const waiting = html`<div class="frame">
      <div class="middle">${renderProblem(feedback, locale)}</div>
    </div>`;
    return html`<div class="shape"><div class="bounds">${remake?.render() ?? waiting}</div></div>`;
  }
  const tray = studio?.renderTray(locale);
  const hasPlayed = state.clips > 0;
  // The player and the page have been told of a failure already.
  const submit = ({ detail }: CustomEvent<{ prompt: string }>): unknown =>
    host.generate(detail.prompt).catch(() => {});
  return html`<div class="shape">
    <div class="bounds">
      <div
        class="frame"
        ?data-editing=${!!tray}
        lang=${translation || host.messages ? locale.tag : 'en'}
        dir=${translation?.dir ?? nothing}
      >
        <div class="top">
          <div part="brand" class="brand glass">
            <slot name="brand">Prompt <span>Flicks</span></slot>
          </div>
          <pf-challenge-card
            exportparts="challenge"
            .locale=${locale}
            .challenge=${challenge.title}
            .compact=${hasPlayed}
            ><slot name="help">${speak(locale, HUD_MESSAGES)('help')}</slot></pf-challenge-card
          >
          <pf-score-pills
            exportparts="pill"
            .locale=${locale}
            .score=${state.score}
            .clips=${state.clips}
            .streak=${state.streak}
          ></pf-score-pills>
        </div>
        ${clip}
        <div class="middle">
          ${renderCaption(feedback, clip.script)}${renderProblem(feedback, locale)}${studio?.editing.workbench?.renderPanels(locale)}
        </div>
        <div class="bottom">
          <slot name="banner"></slot>
          ${tray}
          <pf-ai-panel
            exportparts="panel,progress,chip,caveats"
            .locale=${locale}
            .ai=${state.ai}
            .reading=${studio?.reading}
            .compact=${!state.ai.active && (hasPlayed || !layout.isRoomy || !!tray)}
          ></pf-ai-panel>
          <pf-prompt-dock
            exportparts="dock,input,create"
            .locale=${locale}
            .busy=${state.ai.active}
            @prompt-submit=${studio?.editing.onSubmit ?? submit}
            @prompt-replay=${studio?.onPromptReplay}
          >
            <div class="tools">${studio?.renderToolbar(locale)}</div>
          </pf-prompt-dock>
        </div>
        ${studio?.renderMenu(locale, autosave?.isFailing)}
        <p class="unseen" role="status">${feedback.announcement}</p>
      </div>
    </div>
  </div>`;
}
