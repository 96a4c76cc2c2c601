import { writeFileSync } from 'node:fs';
import { buildApp } from '../src/http/app.ts';

const app = await buildApp();
await app.ready();
writeFileSync(new URL('../openapi/openapi.json', import.meta.url), `${JSON.stringify(app.swagger(), null, 2)}\n`);
await app.close();
