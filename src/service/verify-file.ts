/** `umpire verify`: needs no server, no database and no network. */

import { PUBLIC_KEY } from '../games/keyring.ts';
import { verdictText } from '../games/present/text.ts';
import { verifyExport } from '../games/verify/verify.ts';
import { InputError } from '../input/input-error.ts';
import { parseJson } from '../input/json.ts';
import { safeText } from '../present/safe-text.ts';
import { rulesets } from '../rulesets/index.ts';
import { bytesAt, languageIn } from './arguments.ts';
import { CliError } from './cli-error.ts';

export interface VerifyOptions {
  key?: string[];
  lang?: string;
  json?: boolean;
}

/** Prints the verdict, and gives whether the export is valid. */
export async function verifyFile(path: string, { key = [], lang, json }: VerifyOptions): Promise<boolean> {
  const trustedKeys = key.map((each) => each.trim().toLowerCase());
  if (trustedKeys.length === 0 || !trustedKeys.every((each) => PUBLIC_KEY.test(each))) {
    throw new CliError('--key must be a public key that you trust: 64 hex digits, from /v1/signing-keys on the server');
  }
  const language = languageIn(lang);
  const bytes = await bytesAt(path);
  try {
    const verdict = await verifyExport(parseJson(bytes), { trustedKeys, rulesets, language });
    process.stdout.write(safeText(json ? `${JSON.stringify(verdict)}\n` : verdictText(verdict, language)));
    return verdict.valid;
  } catch (error) {
    throw error instanceof InputError ? new CliError(`${path}: ${error.wording[language]}`) : error;
  }
}
