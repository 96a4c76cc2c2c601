import { expect, it } from 'vitest';
import { get } from '../support/api.ts';

it('says what each version corrected, in JSON', async () => {
  const [darkAge] = (await get('/v1/rulesets')).body.items;
  const [{ version, errata, options }] = darkAge.corrections;
  expect(version).toBe(2);
  expect(errata).toContainEqual({ id: 'pierce-needs-sight', rule: 'pierce', text: expect.stringContaining('sight') });
  expect(options).toContainEqual(
    expect.objectContaining({ option: 'sameEffect', before: 'adds', default: 'replaces' }),
  );
});

it('says so in text and in Russian too', async () => {
  const { body } = await get('/v1/rulesets?format=text&lang=ru');
  expect(body).toMatch(/Dark Age, исправления версии 2:.*Пробиванием.*\[pierce\].*sameEffect/s);
});
