import { request } from '../../../generated/zentao/client.ts';
import type { Reader } from './reader.ts';
import { documentOf, unlessUnavailable } from './replies.ts';

export interface WebSettings {
  version: string | undefined;
  /** Pages are `index.php?m=bug&f=view`, not `bug-view-1.html`. */
  usesQueries: boolean | undefined;
  uploadBytes: number;
}

/** What the site's web side says of itself. Single sign-on may cover that side but not the API. */
export function webSettings(reader: Reader): Promise<WebSettings> {
  return reader.remember('web', async () => {
    const asking = request('getIndex', { query: { mode: 'getconfig' } });
    const reply = await reader.context.get(asking).catch(unlessUnavailable);
    const { version, requestType, maxUploadSize } = (reply && documentOf(reply)) ?? {};
    const [, amount, unit = ''] = /^([1-9]\d*)([KMG])$/i.exec(String(maxUploadSize)) ?? [];
    return {
      version: version?.toString(),
      usesQueries: requestType ? requestType === 'GET' : undefined,
      uploadBytes: amount ? Number(amount) * 1024 ** ('KMG'.indexOf(unit.toUpperCase()) + 1) : Infinity,
    };
  });
}
