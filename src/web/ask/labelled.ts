import type { Language } from '../api/types.ts';
import type { Question } from './values.ts';

const MENTION = /("?)\b([a-z][A-Za-z]*)\b\1(?:=([a-z-]*))?/g;

/** The API's notes and errors name a parameter as a query spells it. A player knows it by its label. */
export function labelled(text: string, question: Question, language: Language, quoted: (label: string) => string) {
  const parameters = [...question.parameters, ...question.options];
  const explained = parameters.reduce(
    (told, { name, text: label }) =>
      told.replaceAll(`${name}= (${label})`, `${name}=`).replaceAll(`${name} (${label})`, `${name}=`),
    text,
  );
  return explained.replace(MENTION, (mention, _quote, name: string, word?: string) => {
    const parameter = parameters.find((known) => known.name === name);
    // Many a name, such as "as" or "cover", is also a plain English word.
    const mayBeProse = language === 'en' && word === undefined && /^(as|[a-z]{3,})$/.test(name);
    if (!parameter || mayBeProse) return mention;
    const title = parameter.titles?.[parameter.words?.indexOf(word ?? '') ?? -1] ?? word;
    return quoted(title ? `${parameter.text}: ${title}` : parameter.text);
  });
}
