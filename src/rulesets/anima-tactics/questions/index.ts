import { attackQuestion, chargeQuestion } from './attack.ts';
import { escapeQuestion, seekQuestion } from './single-rolls.ts';

export const questions = [attackQuestion, chargeQuestion, escapeQuestion, seekQuestion];
