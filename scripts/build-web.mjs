// Builds the table page into dist/web, after generating the API types that it is written against, and its forms.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import openapiTypes, { astToString } from 'openapi-typescript';
import { formSchemasModule } from './form-schemas.mjs';

const at = (path) => new URL(`../${path}`, import.meta.url);

// A field with a default may be left out of a request.
const types = await openapiTypes(at('openapi/openapi.json'), { defaultNonNullable: false, silent: true });
mkdirSync(at('src/web/generated'), { recursive: true });
writeFileSync(at('src/web/generated/api.d.ts'), astToString(types));
const openapi = JSON.parse(readFileSync(at('openapi/openapi.json'), 'utf8'));
writeFileSync(at('src/web/generated/forms.ts'), formSchemasModule(openapi));

await build({
  absWorkingDir: fileURLToPath(at('src/web')),
  entryPoints: ['index.html', 'icon.svg', 'page.tsx', { in: 'styles/index.css', out: 'page' }],
  outdir: fileURLToPath(at('dist/web')),
  loader: { '.html': 'copy', '.svg': 'copy' },
  bundle: true,
  minify: true,
  format: 'esm',
  charset: 'utf8',
  target: ['chrome111', 'firefox121', 'safari16.4'],
  logLevel: 'warning',
});
