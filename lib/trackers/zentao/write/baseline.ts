/** What a step notes just before it is sent, to tell new from old afterwards. */
export interface Baseline {
  /** The item's newest history row or attachment or, for a new bug, the product's newest bug. */
  newestId?: number;
  /** The sign-in under which an upload is sent. */
  signInId?: string;
}
