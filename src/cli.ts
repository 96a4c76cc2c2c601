#!/usr/bin/env node
import { inspect, parseArgs } from 'node:util';
import { safeLine, safeText } from './present/safe-text.ts';
import { CliError } from './service/cli-error.ts';
import { readSettings } from './service/settings.ts';
import { ignoreClosedOutput, stopSignal } from './service/signals.ts';
import { VERSION } from './version.ts';

const HELP = `Umpire ${VERSION}, an unofficial referee for Dark Age and Anima Tactics.

  umpire serve                   Serve the API and the table page
  umpire verify FILE --key KEY   Check an exported game offline; - is stdin
      --key KEY                  A public key that you trust; it may be repeated
      --lang en|ru               The language of the verdict
      --json                     The verdict as JSON
  umpire import [GAME] FILE...   Read catalogues, rosters or sheets as models
      --ruleset GAME             dark-age or anima-tactics (else by the files)
      --counts                   Only what is left out, and how much is whole
      --lang en|ru, --json       As for verify
  umpire --help | --version

Exit status: 0 if all is well, 1 for an invalid export, 2 for any other fault.

serve takes its settings from the environment:
  HOST, PORT              Where to listen (127.0.0.1, 3000)
  DATABASE_URL            A PostgreSQL server (else an embedded database)
  UMPIRE_DATABASE_TIMEOUT Seconds that a request waits for the database (5)
  UMPIRE_DATA_DIR         The embedded database's folder (.umpire)
  UMPIRE_API_KEYS         name=secret pairs, comma-separated
  UMPIRE_SECRET           The root of the signing key and the tokens
  UMPIRE_WEBHOOKS         name=URL|whsec_secret entries, comma-separated
  UMPIRE_RATE_LIMIT       Requests a minute for each caller (6000); 0 is off
  UMPIRE_TRUST_PROXY      The addresses or ranges of your reverse proxies
  UMPIRE_CLIENT_TIMEOUT   Seconds that a slow client is given (60)
  UMPIRE_PROCESSES        Processes that serve requests, with PostgreSQL (1)
  UMPIRE_WORKERS          Threads for heavy work (2 to 4, by the cores)
  UMPIRE_LOG_LEVEL        debug, info, warn, error or silent (info)
`;

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  key: { type: 'string', multiple: true },
  lang: { type: 'string' },
  json: { type: 'boolean' },
  ruleset: { type: 'string' },
  counts: { type: 'boolean' },
} as const;

function readArguments() {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new CliError(`${(error as Error).message.split(/\.\s/)[0]}. See umpire --help`);
  }
}

/** Each command loads its own code, so that help and a bad setting answer at once. */
async function run(): Promise<number> {
  const {
    values: { help, version, ...options },
    positionals: [command, file, ...extra],
  } = readArguments();
  if (version || help || command === undefined || command === 'help') {
    process.stdout.write(version ? `${VERSION}\n` : HELP);
    return 0;
  }
  if (command === 'serve' && file === undefined && Object.keys(options).length === 0) {
    const [settings, stopped] = [readSettings(process.env), stopSignal()];
    if (settings.processes === 1) await (await import('./service/serve.ts')).serve(settings, stopped);
    else await (await import('./service/cluster/primary.ts')).serveInProcesses(settings, stopped);
    // Work that was given up may have left a timer behind.
    setTimeout(() => process.exit(), 100).unref();
    return 0;
  }
  if (command === 'verify' && file !== undefined && extra.length === 0) {
    return (await (await import('./service/verify-file.ts')).verifyFile(file, options)) ? 0 : 1;
  }
  if (command === 'import' && file !== undefined) {
    await (await import('./service/import-files.ts')).importFiles([file, ...extra], options);
    return 0;
  }
  throw new CliError('Run "umpire serve", "umpire import FILE" or "umpire verify FILE --key KEY". See umpire --help');
}

ignoreClosedOutput();

try {
  process.exitCode = await run();
} catch (error) {
  console.error(error instanceof CliError ? `umpire: ${safeLine(error.message)}` : safeText(inspect(error)));
  process.exitCode = 2;
}
