export type Fault =
  | 'settings'
  | 'database'
  | 'address'
  | 'DNS'
  | 'connection'
  | 'proxy'
  | 'TLS'
  | 'SSO'
  | 'sign-in'
  | 'privilege'
  | 'tracker';

/** What one check saw, and for a fault, what to do about it. */
export interface Finding {
  text: string;
  fault?: Fault;
  fix?: string;
}

export function show(subject: string, { text, fault, fix }: Finding): void {
  // Part of the text can be a server's, and a terminal obeys control characters.
  const plain = text.replace(/\p{Cc}/gu, ' ');
  console.log(fault ? `FAIL  ${subject} (${fault}): ${plain}` : `ok    ${subject}: ${plain}`);
  if (fix) console.log(`      Fix: ${fix}`);
}
