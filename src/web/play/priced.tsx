import { useWords } from '../words/language.ts';

/** An action or an answer, with its cost if it has one. */
export function Priced({ text, ap }: { text: string; ap?: number }) {
  const words = useWords();
  return (
    <>
      <span>{text}</span>
      {ap ? <small>{words.ap(ap)}</small> : null}
    </>
  );
}
