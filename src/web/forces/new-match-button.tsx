import { go } from '../state/address.ts';
import { useForceWords } from './words.ts';

export function NewMatchButton({ ruleset, look }: { ruleset: string; look: 'primary' | 'quiet' }) {
  return (
    <button type="button" class={look} onClick={() => go('match', { ruleset })}>
      {useForceWords().newMatch}
    </button>
  );
}
