/** The handlers stay, because npm passes on a Ctrl-C that the terminal has sent already. */
export const stopSignal = (): Promise<unknown> => new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));

/** A reader that has gone, such as `head`, is no reason to stop serving. */
export function ignoreClosedOutput(): void {
  for (const output of [process.stdout, process.stderr]) output.on('error', () => {});
}
