import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect } from 'vitest';

const inPointer = (key) => encodeURIComponent(key.replaceAll('/', '~1'));

/** Holds values to one OpenAPI document. */
export function holdingTo(openapi) {
  const ajv = new Ajv2020({ strict: false, validateFormats: false });
  ajv.addSchema(JSON.parse(JSON.stringify(openapi)), 'api');

  function documentedPath(method, url) {
    const [path] = url.split('?');
    const fits = (template) => new RegExp(`^${template.replace(/\{\w+\}/g, '[^/]+')}/?$`, 'i').test(path);
    return Object.keys(openapi.paths).find((template) => fits(template) && openapi.paths[template][method]);
  }

  /** Fails unless the OpenAPI document allows this status, media type and body for the route. */
  function expectDocumented(method, url, { status, type, body }) {
    const verb = method.toLowerCase();
    const path = documentedPath(verb, url);
    if (!path && status < 400) return;
    const responses = path ? openapi.paths[path][verb].responses : {};
    const code = status in responses ? String(status) : `${Math.floor(status / 100)}XX`;
    const [media] = type.split(';');
    const offered = Object.keys(responses[code]?.content ?? {});
    if (path) expect(offered, `${method} ${url} answered ${status}`).toContain(media);
    if (!path && !media.endsWith('json')) return;
    const keys = path
      ? ['paths', path, verb, 'responses', code, 'content', media, 'schema']
      : ['components', 'schemas', 'Problem'];
    const validate = ajv.getSchema(`api#/${keys.map(inPointer).join('/')}`);
    expect(validate(body) || validate.errors, `${method} ${url} fits its schema`).toBe(true);
  }

  /** What keeps a value from fitting one of the document's named schemas. */
  function faultsAgainst(component, value) {
    const validate = ajv.getSchema(`api#/components/schemas/${component}`);
    return validate(value) ? [] : validate.errors;
  }

  return { expectDocumented, faultsAgainst };
}
