/** A word such as `end-activation`, as it stands in a schema's title. */
export const pascalCase = (word: string) => word.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
