import { html, type TemplateResult } from 'lit';
import type { Answer } from '../../rules/film.ts';

export const answerCard = (lead: string, { title, year, language }: Answer): TemplateResult => html`
  <div class="marquee">
    <p class="eyebrow">${lead}</p>
    <h2 tabindex="-1" dir="ltr">${title}</h2>
    <p class="muted">${year} · ${language}</p>
  </div>
`;
