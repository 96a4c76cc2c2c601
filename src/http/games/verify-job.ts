import { verdictText } from '../../games/present/text.ts';
import { verifyExport } from '../../games/verify/verify.ts';
import { parseJson } from '../../input/json.ts';
import { fileSizeOf, type Job, type WithFile } from '../pool/job.ts';
import { type ReplyFormat, type Written, writtenAnswer } from '../written.ts';

/** The weight of parsing one byte, and of putting it into canonical form for the signature and for the chain. */
const EXPORT_BYTE_COST = 10;

export const verify: Job<WithFile & { trustedKeys: string[]; replyFormat: ReplyFormat }, Promise<Written>> = {
  weigh: (input) => (fileSizeOf(input) ?? 0) * EXPORT_BYTE_COST,
  async run({ file, trustedKeys, replyFormat }, { all: rulesets }) {
    const { language } = replyFormat;
    const verdict = await verifyExport(parseJson(Buffer.concat(file.splice(0))), { trustedKeys, rulesets, language });
    return writtenAnswer(replyFormat, verdict, () => verdictText(verdict, language));
  },
};
