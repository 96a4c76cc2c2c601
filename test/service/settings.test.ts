import { expect, it } from 'vitest';
import { readSettings } from '../../src/service/settings.ts';

it('needs no settings, and takes an empty variable as unset', () => {
  const defaults = {
    host: '127.0.0.1',
    port: 3000,
    dataFolder: '.umpire',
    rateLimit: 6000,
    apiKeys: [],
    receivers: [],
  };
  expect(readSettings({})).toMatchObject(defaults);
  expect(readSettings({ PORT: '', DATABASE_URL: ' ', UMPIRE_API_KEYS: '' })).toEqual(readSettings({}));
});

it('reads keys, webhooks and proxies as people type them', () => {
  const settings = readSettings({
    DATABASE_URL: 'postgresql://umpire@/umpire?host=/run/postgresql&schema=public',
    UMPIRE_API_KEYS: 'club=YWJj==, клуб = second,club=next,',
    UMPIRE_WEBHOOKS: 'club=https://example.org/hook?a=b|whsec_c2VjcmV0',
    UMPIRE_TRUST_PROXY: 'loopback, 10.0.0.0/8,fd00::/64',
  });
  expect(settings.apiKeys.map(({ name, secret }) => `${name} ${secret}`)).toEqual([
    'club YWJj==',
    'клуб second',
    'club next',
  ]);
  expect(settings.receivers).toEqual([
    { owner: 'club', url: 'https://example.org/hook?a=b', secret: 'whsec_c2VjcmV0' },
  ]);
  expect(settings.trustProxy).toEqual(['loopback', '10.0.0.0/8', 'fd00::/64']);
});

it.each([
  ['PORT', 'eighty', /whole number/],
  ['PORT', '70000', /whole number/],
  ['UMPIRE_RATE_LIMIT', '-1', /whole number/],
  ['UMPIRE_CLIENT_TIMEOUT', '0', /whole number/],
  ['UMPIRE_DATABASE_TIMEOUT', '5s', /whole number/],
  ['UMPIRE_PROCESSES', 'all', /whole number/],
  ['UMPIRE_PROCESSES', '2', /embedded database.*DATABASE_URL/],
  ['UMPIRE_LOG_LEVEL', 'loud', /one of/],
  ['UMPIRE_TRUST_PROXY', '10.0.0.0/40', /addresses/],
  ['DATABASE_URL', 'mysql://me:hidden@host/db', /postgresql:/],
  ['DATABASE_URL', 'postgres://me:hidden@host/db?schema=other', /schema/],
  ['UMPIRE_API_KEYS', 'hidden', /name=secret/],
  ['UMPIRE_API_KEYS', 'a=hidden,b=hidden', /twice/],
  ['UMPIRE_WEBHOOKS', 'default=https://example.org/hidden', /whsec_/],
  ['UMPIRE_WEBHOOKS', 'default=ftp://example.org|whsec_c2VjcmV0', /https/],
  ['UMPIRE_WEBHOOKS', 'default=https://example.org|hidden!', /base64/],
  ['UMPIRE_WEBHOOKS', 'default=https://me:hidden@example.org|whsec_c2VjcmV0', /password/],
  ['UMPIRE_WEBHOOKS', 'clab=https://example.org|whsec_c2VjcmV0', /not a key/],
])('explains %s=%s in one line, without its secret', (name, value, cause) => {
  const reading = () => readSettings({ [name]: value });
  expect(reading).toThrow(cause);
  expect(reading).toThrow(new RegExp(`^${name} (?!.*hidden)[^\\n]+$`));
});
