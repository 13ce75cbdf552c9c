import { EXPORT_OF, type ElementEntry, type Feature } from '../package/manifest.ts';
import { code, table } from './markdown.ts';

const typeOf = ({ type }: Feature): string => code(type?.text.replace(/ \| (null|undefined)\b/g, ''));

/** A default that is the name of a constant would tell a reader nothing. */
const defaultOf = (feature: Feature): string =>
  /^[A-Z_]+$/.test(feature.default!) ? '' : code(feature.default);

function parameterOf({ name, optional, default: fallback, type }: Feature): string {
  if (!type) return name.startsWith('{') ? name : `${name} = ${fallback}`;
  return `${name.startsWith('{') ? 'options' : name}${optional || fallback ? '?' : ''}: ${type.text}`;
}

const callOf = ({ name, parameters = [] }: Feature): string =>
  code(`${name}(${parameters.map(parameterOf).join(', ')})`);

const detailOf = ({ type }: Feature): string => code(/^CustomEvent<(.*)>$/.exec(type?.text ?? '')?.[1]);

const nameOf = ({ name }: Feature): string => code(name) || '(default)';

/** One element's section. `depth` is its heading's. */
export function describeElement(element: ElementEntry, depth: number): string {
  const { tagName, description, members = [], events, slots, cssParts, cssProperties } = element;
  const list = (
    title: string,
    headings: string[],
    features: Feature[] = [],
    cells: (feature: Feature) => string[],
  ) =>
    table(
      `${'#'.repeat(depth + 1)} ${title}`,
      [...headings, 'Meaning'],
      features.map((feature) => [...cells(feature), feature.description ?? '']),
    );
  const fields = members.filter(({ kind }) => kind === 'field');
  const methods = members.filter(({ kind }) => kind === 'method');
  const from = EXPORT_OF[tagName];
  return [
    `${'#'.repeat(depth)} \`<${tagName}>\``,
    description,
    from && `Registered by \`${from.split('/').at(-1)}.js\`, or \`import '${from}'\`.`,
    list('Attributes and properties', ['Attribute', 'Property', 'Type', 'Default'], fields, (field) => [
      code(field.attribute),
      code(field.name) + (field.readonly ? ' (read-only)' : ''),
      typeOf(field),
      defaultOf(field),
    ]),
    list('Methods', ['Method', 'Returns'], methods, (method) => [
      callOf(method),
      code(method.return?.type.text),
    ]),
    list('Events', ['Event', '`detail`'], events, (event) => [code(event.name), detailOf(event)]),
    list('Slots', ['Slot'], slots, (slot) => [nameOf(slot)]),
    list('CSS parts', ['Part'], cssParts, (part) => [nameOf(part)]),
    list('CSS custom properties', ['Property', 'Default'], cssProperties, (each) => [
      nameOf(each),
      defaultOf(each),
    ]),
  ]
    .filter(Boolean)
    .join('\n\n');
}
