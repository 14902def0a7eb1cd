import type { ToolOutput } from '../../../model/tool.ts';
import type { Reader } from '../reader.ts';

export async function health(reader: Reader): Promise<ToolOutput> {
  const { profile } = await reader.json('getMe', {}, 'your profile');
  const { version, timeZone } = await reader.site();
  const { baseUrl, scope } = reader;
  const onlyProducts = scope.members?.map(Number);
  return {
    data: { ok: true, baseUrl, account: profile.account, name: profile.realname, version, timeZone, onlyProducts },
  };
}
