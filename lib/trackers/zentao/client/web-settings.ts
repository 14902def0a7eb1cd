import type { Reply } from '../../../model/request.ts';
import { documentOf } from './replies.ts';

export interface WebSettings {
  version: string | undefined;
  /** Pages are `index.php?m=bug&f=view`, not `bug-view-1.html`. */
  usesQueries: boolean | undefined;
  uploadBytes: number;
}

export function webSettingsIn(reply: Reply | undefined): WebSettings {
  const { version, requestType, maxUploadSize } = (reply && documentOf(reply)) ?? {};
  const [, amount, unit = ''] = /^([1-9]\d*)([KMG])$/i.exec(String(maxUploadSize)) ?? [];
  return {
    version: version?.toString(),
    usesQueries: requestType ? requestType === 'GET' : undefined,
    uploadBytes: amount ? Number(amount) * 1024 ** ('KMG'.indexOf(unit.toUpperCase()) + 1) : Infinity,
  };
}
