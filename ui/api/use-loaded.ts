import { useEffect, useState } from 'preact/hooks';
import { steadily } from '../state/steady.ts';

/** Loads again when `inputs` change. The last answer stays meanwhile, and a late one is dropped. */
export function useLoaded<Data>(load: () => Promise<Data>, inputs: unknown[]) {
  const [loaded, setLoaded] = useState<{ data?: Data; error?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    const show = (answer: typeof loaded) => {
      if (wanted) steadily(() => setLoaded(answer));
    };
    load().then(
      (data) => show({ data }),
      (error) => show({ error }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return loaded;
}
