import { ask as adviceOn, type Query } from '../../engine/ask/ask.ts';
import type { Question } from '../../engine/ask/question.ts';
import { wordedAdvice } from '../../present/advice.ts';
import { adviceText } from '../../present/text/advice.ts';
import { voiceOf } from '../../present/voice.ts';
import type { Job } from '../pool/job.ts';
import { type ReplyFormat, type Written, writtenAnswer } from '../written.ts';

/** A query may hold definitions, which are read again for each ruling that goes into the answer. */
const QUERY_BYTE_COST = 200;

export const ask: Job<{ rulesetId: string; questionId: string; query: Query; replyFormat: ReplyFormat }, Written> = {
  weigh: ({ query }) => JSON.stringify(query).length * QUERY_BYTE_COST,
  run({ rulesetId, questionId, query, replyFormat }, rulesets) {
    const { language } = replyFormat;
    const ruleset = rulesets.withId(rulesetId);
    const advice = adviceOn(
      ruleset,
      ruleset.questions.find(({ id }) => id === questionId) as Question,
      query,
      language,
    );
    return writtenAnswer(replyFormat, wordedAdvice(advice, voiceOf(ruleset, language)), (json) =>
      adviceText(json, { ruleset, language }, advice),
    );
  },
};
