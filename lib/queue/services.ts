import type { Clock } from '../model/clock.ts';
import type { Logger } from '../model/options.ts';
import type { Secrets } from '../policy/secrets.ts';
import type { Store } from '../store/store.ts';
import type { Accounts } from '../trackers/accounts.ts';
import type { Catalogue } from '../trackers/catalogue.ts';
import type { GatewayOptions } from '../trackers/registry.ts';

/** What the parts of one gateway share. */
export interface Services {
  options: GatewayOptions & { retryCount: number };
  logger: Logger;
  secrets: Secrets;
  catalogue: Catalogue;
  accounts: Accounts;
  clock: Clock;
  /** Fires when the gateway closes. */
  closing: AbortSignal;
}

/** The same, for the parts that need the database. */
export interface QueueServices extends Services {
  store: Store;
}
