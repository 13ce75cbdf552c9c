import { readdirSync, readFileSync } from 'node:fs';
import { appendFile, writeFile } from 'node:fs/promises';
import { EXPORT_OF, readElements, type ElementEntry, type Feature } from './manifest.ts';

const HEADER = `import type { Attributes, Events, Listeners, Tag } from './templates.js';`;

/** How each framework learns of the tags. `import 'prompt-flicks/react'` brings in the first. */
const FRAMEWORKS = {
  react: `import type { DetailedHTMLProps, HTMLAttributes } from 'react';
type Common<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element>;
type Elements = { [T in Tag]: Common<HTMLElementTagNameMap[T]> & Attributes[T] & Listeners<T> };
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}`,
  preact: `import type { HTMLAttributes } from 'preact';
type Elements = { [T in Tag]: HTMLAttributes<HTMLElementTagNameMap[T]> & Attributes[T] & Listeners<T> };
declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}`,
  vue: `import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
type Elements = {
  [T in Tag]: new () => HTMLElementTagNameMap[T] & {
    $props: HTMLAttributes & PublicProps & Attributes[T];
    $emit: EmitFn<{ [Type in keyof Events[T]]: (event: Events[T][Type]) => void }>;
  };
};
declare module 'vue' {
  interface GlobalComponents extends Elements {}
}`,
  svelte: `import type { HTMLAttributes } from 'svelte/elements';
type Elements = { [T in Tag]: HTMLAttributes<HTMLElementTagNameMap[T]> & Attributes[T] & Listeners<T> };
declare module 'svelte/elements' {
  interface SvelteHTMLElements extends Elements {}
}`,
};

const entryFile = (tag: string): string => EXPORT_OF[tag]!.split('/').at(-1)!;

const field = ({ name, description }: Feature, type: string, mark = ''): string =>
  `    /** ${description} */\n    '${name}'${mark}: ${type};\n`;

/** The manifest names an event's detail as its source does; the entry exports those names. */
const eventField = (event: Feature, tag: string): string =>
  field(event, event.type!.text.replace(/<(\w+)>/, `<import('./${entryFile(tag)}.js').$1>`));

function attributeFields({ tagName, members = [] }: ElementEntry): string[] {
  return members
    .filter(({ kind, readonly }) => kind === 'field' && !readonly)
    .flatMap((member) =>
      [...new Set([member.attribute ?? member.name, member.name])].map((name) =>
        field({ ...member, name }, `HTMLElementTagNameMap['${tagName}']['${member.name}']`, '?'),
      ),
    );
}

/** What a template may put on each tag, for any framework. */
function templateTypes(elements: ElementEntry[]): string {
  const byTag = (fieldsOf: (element: ElementEntry) => string[]): string =>
    elements.map((element) => `  '${element.tagName}': {\n${fieldsOf(element).join('')}  };\n`).join('');
  const entries = new Set(elements.map(({ tagName }) => `import './${entryFile(tagName)}.js';\n`));
  return `${[...entries].join('')}
export interface Attributes {\n${byTag(attributeFields)}}
export interface Events {\n${byTag(({ tagName, events = [] }) => events.map((event) => eventField(event, tagName)))}}
export type Tag = keyof Attributes;
export type Listeners<T extends Tag> = {
  [Type in keyof Events[T] & string as \`on\${Type}\`]?: (event: Events[T][Type]) => unknown;
};
`;
}

/** These events bubble, so any element and the document may listen. Other libraries have a `ready` of their own. */
function globalEvents({ tagName, events = [] }: ElementEntry): string {
  const fields = events
    .filter(({ name }) => name.includes('-'))
    .map((event) => eventField(event, tagName))
    .join('');
  return fields && `declare global {\n  interface GlobalEventHandlersEventMap {\n${fields}  }\n}\n`;
}

/** Types `ready` on the element alone, by merging with its class in whichever file the bundler put that. */
async function addReadyEvent({ name, events }: ElementEntry, folder: string): Promise<void> {
  const ready = events?.find((event) => event.name === 'ready');
  if (!ready) return;
  const path = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => `${folder}/${file}`)
    .find((file) => file.endsWith('.ts') && readFileSync(file, 'utf8').includes(`declare class ${name} `));
  const overload = `(type: 'ready', listener: (event: ${ready.type!.text}) => unknown, options?: boolean | AddEventListenerOptions) => void`;
  const methods = ['addEventListener', 'removeEventListener'].map(
    (method) => `  ${method}: (${overload}) & HTMLElement['${method}'];\n`,
  );
  await appendFile(path!, `interface ${name} {\n${methods.join('')}}\n`);
}

/** Adds the manifest's events and template types to the declarations in `folder`. */
export async function writeFrameworkTypes(folder: string): Promise<void> {
  const { main } = readElements();
  for (const element of main) {
    await appendFile(`${folder}/${entryFile(element.tagName)}.d.ts`, globalEvents(element));
    await addReadyEvent(element, folder);
  }
  await writeFile(`${folder}/templates.d.ts`, templateTypes(main));
  for (const [name, types] of Object.entries(FRAMEWORKS)) {
    await writeFile(`${folder}/${name}.d.ts`, `${HEADER}\n${types}\n`);
  }
}
