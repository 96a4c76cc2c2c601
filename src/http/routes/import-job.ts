import { importCards } from '../../import/import-cards.ts';
import { importText } from '../../import/report.ts';
import { filesOfForm } from '../multipart.ts';
import { fileSizeOf, type Job, type WithFile } from '../pool/job.ts';
import { type ReplyFormat, type Written, writtenAnswer } from '../written.ts';

/** The weight of one byte as it is sent, which may be one of many once it is unzipped. */
const FILE_BYTE_COST = 50;

export const importFiles: Job<
  WithFile & { rulesetId: string; contentType: string; replyFormat: ReplyFormat },
  Promise<Written>
> = {
  weigh: (input) => (fileSizeOf(input) ?? 0) * FILE_BYTE_COST,
  async run({ file, rulesetId, contentType, replyFormat }, rulesets) {
    const bytes = Buffer.concat(file.splice(0));
    const files = /^multipart\//i.test(contentType) ? await filesOfForm(bytes, contentType) : [{ bytes }];
    const imported = await importCards(rulesets.withId(rulesetId), files, replyFormat.language);
    return writtenAnswer(replyFormat, imported, () => importText(imported, replyFormat.language));
  },
};
