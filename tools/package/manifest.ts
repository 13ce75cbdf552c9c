import { readFileSync } from 'node:fs';

/** An attribute, member, parameter, event, slot, part or custom property. */
export interface Feature {
  name: string;
  description?: string;
  type?: { text: string };
  default?: string;
  kind?: 'field' | 'method';
  /** Of an attribute: the property that it sets. */
  fieldName?: string;
  /** Of a property: the attribute that sets it. */
  attribute?: string;
  readonly?: boolean;
  optional?: boolean;
  parameters?: Feature[];
  return?: { type: { text: string } };
}

type Features = 'attributes' | 'members' | 'events' | 'slots' | 'cssParts' | 'cssProperties';
export type ElementEntry = { name: string; tagName: string; description: string } & Partial<
  Record<Features, Feature[]>
>;

/** The elements that a page uses, each with the package export that registers it. The rest are their parts. */
export const EXPORT_OF: Readonly<Record<string, string>> = {
  'prompt-flicks': 'prompt-flicks',
  'pf-clip': 'prompt-flicks',
  'pf-three-clues': 'prompt-flicks/three-clues',
  'pf-arcade': 'prompt-flicks/arcade',
};

/** The elements of custom-elements.json. */
export function readElements(): { main: ElementEntry[]; parts: ElementEntry[] } {
  const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8')) as {
    modules: { declarations: ElementEntry[] }[];
  };
  const elements = modules.flatMap(({ declarations }) => declarations);
  return {
    main: Object.keys(EXPORT_OF).map((tag) => elements.find(({ tagName }) => tagName === tag)!),
    parts: elements.filter(({ tagName }) => !(tagName in EXPORT_OF)),
  };
}
