import type { RulingRequest } from '../../engine/game.ts';
import type { Language } from '../../engine/phrase.ts';
import type { Ruleset } from '../../engine/ruleset.ts';

export type DiagramRequest = Omit<RulingRequest, 'action'> & Partial<Pick<RulingRequest, 'action'>>;

export function diagram(_ruleset: Ruleset, _request: DiagramRequest, _language: Language): string {
  throw new Error('Diagrams are not drawn yet');
}
