import { describe, expect, it } from 'vitest';
import { rulesets } from '../../src/rulesets/index.ts';
import { get } from '../support/api.ts';
import { latinIn } from '../support/latin.ts';

const WORDED = /^(text|titles?|summary|question|answer|earlier|house|published)$/;
const DATA = /^(request|board)$/;

/** The rule of an ability gives its name, and those of models, as a card prints them. */
const PRINTED = /\b([A-Z][\w.']*|id)/g;

/** Keywords are typed as a card prints them. */
const KEYWORDS = /\b(Leader|Agent|Light|Dark|Character|Unique|Affinity)\b/g;

const read = async (path) => (await get(path, { accept: 'application/json', 'accept-language': 'ru' })).body;

function textsIn(value, key = '') {
  if (typeof value === 'string') return WORDED.test(key) ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((item) => textsIn(item, key));
  return Object.entries(value ?? {}).flatMap(([name, child]) => (DATA.test(name) ? [] : textsIn(child, name)));
}

const notRussian = (texts) => [...new Set(texts)].filter((text) => latinIn(text.replace(KEYWORDS, '')).length > 0);

describe.each(rulesets)('in Russian, $name has no Latin word', ({ id, faq, rulebook, language }) => {
  const readEach = (route, ids) => Promise.all(Object.keys(ids).map((each) => read(`/v1/${id}/${route}/${each}`)));

  it('in a quick question, its fields or its answer', async () => {
    const { items } = await read(`/v1/${id}/ask`);
    const rolled = items.map(({ example }) => read(example.includes('faces') ? example : `${example}&faces=7,9,9`));
    expect(notRussian(textsIn([items, await Promise.all(rolled)]))).toEqual([]);
  });

  it('in a common question, its answer or its reason', async () => {
    expect(notRussian(textsIn(await readEach('faq', faq)))).toEqual([]);
  });

  it('in a rule, its options or its worked example, but for API fields and printed names', async () => {
    const abilities = language.library.entries.map(({ definition }) => definition.id);
    const texts = (await readEach('rules', rulebook)).flatMap((rule) =>
      textsIn(rule)
        .map((text) => text.replace(/`[^`]*`/g, ''))
        .map((text) => (abilities.includes(rule.id) ? text.replace(PRINTED, '') : text)),
    );
    expect(notRussian(texts)).toEqual([]);
  });
});
