import type { Phrase } from '../../engine/sentences/phrase.ts';

/** How one check came out. */
export interface Finding {
  status: 'passed' | 'failed' | 'unchecked';
  phrase: Phrase;
  seq?: number;
}

export const passed = (phrase: Phrase): Finding => ({ status: 'passed', phrase });
export const failed = (phrase: Phrase, seq?: number): Finding => ({ status: 'failed', phrase, seq });
export const unchecked = (phrase: Phrase): Finding => ({ status: 'unchecked', phrase });
