/** Runs `start` on first use and shares its result. A failure is not kept, so a later use tries again. */
export function once<T>(start: () => Promise<T>): { (): Promise<T>; started(): Promise<T> | undefined } {
  let result: Promise<T> | undefined;
  const get = () => {
    result ??= start().catch((error) => {
      result = undefined;
      throw error;
    });
    return result;
  };
  return Object.assign(get, { started: () => result });
}
