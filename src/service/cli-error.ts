/** Something that whoever ran the command can mend. It is shown as one line, without a stack. */
export class CliError extends Error {
  override readonly name = 'CliError';
}

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? (error as Error).message;
