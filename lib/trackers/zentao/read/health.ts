import type { ToolOutput } from '../../../model/tool.ts';
import type { Reader } from '../client/reader.ts';
import { missingWrites } from '../client/versions.ts';
import { note } from '../messages.ts';

export async function healthCheck(_args: unknown, reader: Reader<'getMe'>): Promise<ToolOutput> {
  const { profile } = await reader.json('getMe', {}, note('zentao.the.profile'));
  const { version, dialect } = await reader.site();
  const timeZone = await reader.timeZone(profile);
  const { baseUrl, scope } = reader;
  const onlyProducts = scope.members?.map(Number);
  const missing = missingWrites(dialect);
  const cannot = missing.length > 0 ? missing : undefined;
  return {
    data: {
      ok: true,
      baseUrl,
      account: profile.account,
      name: profile.realname,
      version,
      timeZone,
      onlyProducts,
      cannot,
    },
  };
}
