import type { ApiRequest } from '../../model/request.ts';
import { namesIn } from '../../policy/deletion.ts';

/** An edit removes the attachments that it lists under this name. */
export function deletes(request: ApiRequest): boolean {
  return namesIn(request).some((name) => name.startsWith('deletefiles'));
}
