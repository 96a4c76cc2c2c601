/**
 * Runs each page's `sh` blocks that use curl, in order, in one shell and against one server. A `text` block straight
 * after one must be its output. With UPDATE_DOCS=1 those outputs are rewritten instead.
 */

import { execFile, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { newFolder, startUmpire } from '../support/umpire.ts';

const root = new URL('../../', import.meta.url);
const pages = [
  'README.md',
  ...readdirSync(new URL('docs', root))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const textOf = (page) => readFileSync(new URL(page, root), 'utf8');

const BLOCK = /```sh\n((?:(?!```)[\s\S])*)```(?:\n\n```text\n([\s\S]*?)```)?/g;
const END = '<<end of block>>';
const PRELUDE = 'set -eo pipefail\n';

const blocksOf = (page) => [...textOf(page).matchAll(BLOCK)].filter(([, commands]) => commands.includes('curl'));

async function run(script, server, cwd) {
  const { host } = new URL(server.origin);
  const { stdout } = await promisify(execFile)('bash', ['-c', PRELUDE + script.replaceAll('localhost:3000', host)], {
    cwd,
    timeout: 60_000,
  });
  return stdout.replaceAll(host, 'localhost:3000');
}

const hasTools = process.env.CI || spawnSync('bash', ['-c', 'command -v curl && command -v jq']).status === 0;
if (!hasTools) process.stderr.write("Skipped the manual's commands: curl or jq is not installed.\n");

describe.runIf(hasTools)('the commands of the manual', () => {
  const folder = newFolder();
  symlinkSync(new URL('examples', root), join(folder, 'examples'));
  let server;
  beforeAll(async () => {
    server = await startUmpire({ UMPIRE_API_KEYS: 'club=a-long-secret-of-your-own' }, folder);
    await server.ready();
  });
  afterAll(() => server.stop().then(() => rmSync(folder, { recursive: true })));

  it.for(pages.filter((page) => blocksOf(page).length > 0))('in %s run, and print what it shows', async (page) => {
    const blocks = blocksOf(page);
    const outputs = (
      await run(blocks.map(([, commands]) => `${commands}printf '${END}'\n`).join(''), server, folder)
    ).split(END);
    for (const [index, [whole, commands, shown]] of blocks.entries()) {
      const printed = `${outputs[index].trimEnd()}\n`;
      if (shown === undefined) expect(printed, commands).not.toMatch(/about:blank|^Error \d{3}/m);
      else if (!process.env.UPDATE_DOCS) expect(printed, commands).toBe(shown);
      else
        writeFileSync(
          new URL(page, root),
          textOf(page).replace(whole, () => `\`\`\`sh\n${commands}\`\`\`\n\n\`\`\`text\n${printed}\`\`\``),
        );
    }
  });

  it('and those of the guide at / can be pasted', async () => {
    const guide = await run('curl -s localhost:3000', server, folder);
    const commands = guide
      .split('\n\n')
      .filter((part) => part.includes('  curl'))
      .map((part) => part.replace(/^.*\n/, ''));
    expect(commands).toHaveLength(5);
    for (const command of commands)
      expect(await run(command, server, folder), command).toMatch(/\[[a-z-]+\]$|ask\/attack/m);
  });
});
