// Builds the table page into dist/web, after generating the API types that it is written against.
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import openapiTypes, { astToString } from 'openapi-typescript';

const at = (path) => new URL(`../${path}`, import.meta.url);

// A field with a default may be left out of a request.
const types = await openapiTypes(at('openapi/openapi.json'), { defaultNonNullable: false, silent: true });
mkdirSync(at('src/web/generated'), { recursive: true });
writeFileSync(at('src/web/generated/api.d.ts'), astToString(types));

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
