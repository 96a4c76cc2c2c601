import { safeLine, withUnsafe } from '../safe-text.ts';

/** Markup that is already safe. Any plain string given to `element` is text, and is escaped. */
export interface Markup {
  readonly xml: string;
}

export type Attributes = Record<string, string | number | undefined>;
type Child = Markup | string | undefined | false | readonly Child[];

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

const escaped = (text: string) => text.replace(/[&<>"'\ufffe\uffff]/g, (character) => ESCAPES[character] ?? '\ufffd');

/** Programs match attributes to ids, so a reference stands for an unsafe character and keeps the value. */
const attributeOf = (text: string) => withUnsafe(escaped(text), (hex) => `&#x${hex};`);

function xmlOf(child: Child): string {
  if (!child) return '';
  if (typeof child === 'string') return escaped(safeLine(child));
  return 'xml' in child ? child.xml : child.map(xmlOf).join('');
}

export const shortNumber = (value: number): number => Number(value.toFixed(4));

export function element(name: string, attributes: Attributes, ...children: Child[]): Markup {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${typeof value === 'number' ? shortNumber(value) : attributeOf(value ?? '')}"`);
  const inner = xmlOf(children);
  return { xml: `<${name}${written.join('')}${inner ? `>${inner}</${name}>` : '/>'}\n` };
}
