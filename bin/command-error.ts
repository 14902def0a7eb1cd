/** Ends a command with a sentence for the terminal, and no stack. What can reach the page is a `GateError` instead. */
export class CommandError extends Error {
  override readonly name = 'CommandError';
}
