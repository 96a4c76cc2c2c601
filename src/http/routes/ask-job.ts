import { ask as adviceOn, type Query } from '../../engine/ask/ask.ts';
import type { Question } from '../../engine/ask/question.ts';
import { wordedAdvice } from '../../present/advice.ts';
import { adviceText } from '../../present/text/advice.ts';
import { voiceOf } from '../../present/voice.ts';
import { rulesetOf } from '../../rulesets/index.ts';
import type { Job } from '../pool/job.ts';
import { type Wish, type Written, writtenAnswer } from '../written.ts';

export const ask: Job<{ rulesetId: string; questionId: string; query: Query; wish: Wish }, Written> = {
  run({ rulesetId, questionId, query, wish }) {
    const { language } = wish;
    const ruleset = rulesetOf(rulesetId);
    const advice = adviceOn(
      ruleset,
      ruleset.questions.find(({ id }) => id === questionId) as Question,
      query,
      language,
    );
    return writtenAnswer(wish, wordedAdvice(advice, voiceOf(ruleset, language)), (json) =>
      adviceText(json, { ruleset, language }, advice),
    );
  },
};
