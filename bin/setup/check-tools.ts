import { Catalogue } from '../../lib/trackers/catalogue.ts';
import type { GatewayOptions } from '../../lib/trackers/registry.ts';

const KEPT_BY_ALL_CLIENTS = 40;

/** A warning, when the trackers together offer more tools than some clients take. */
export function tooManyTools(options: GatewayOptions): string | undefined {
  const names = new Catalogue(options).tools.map(({ listing }) => listing.name);
  if (names.length <= KEPT_BY_ALL_CLIENTS) return undefined;
  return (
    `${names.length} tools are listed, and some clients drop those past ${KEPT_BY_ALL_CLIENTS}: ` +
    `${names.slice(KEPT_BY_ALL_CLIENTS).join(', ')}. If yours does, set TICKETGATE_TOOLS to the tools that you use, ` +
    'separated by commas, and only those are listed.'
  );
}
