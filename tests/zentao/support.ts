import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE_PNG, ZentaoStandIn, zentaoAccount } from '../../lib/sandbox/zentao/index.ts';
import { startGateway, tempDir } from '../support/gateway.ts';
import { useMsw } from '../support/sites.ts';

export const VERSIONS = ['22.4', '18.10'];

/** Call once at the top of a test file. The result starts a stand-in, and a gateway that is signed in to it. */
export function useZentao() {
  const serve = useMsw();
  return (version = '22.4', options = {}, gatewayOptions = {}) => {
    const zentao = new ZentaoStandIn({ version });
    const site = serve(zentao);
    const baseUrl = `${site.origin}/zentao`;
    const settings = typeof options === 'function' ? options({ zentao, baseUrl }) : { ...zentaoAccount, ...options };
    const gateway = startGateway({ zentao: { baseUrl, ...settings }, ...gatewayOptions });
    return { ...gateway, zentao, site, baseUrl };
  };
}

export function revoke(zentao, ...privileges) {
  const user = zentao.user(zentaoAccount.account);
  user.privileges = user.privileges.filter((privilege) => !privileges.includes(privilege));
}

export function fileHolding(bytes = SAMPLE_PNG, name = '截图 1.png') {
  const path = join(tempDir(), name);
  writeFileSync(path, bytes);
  return path;
}

export const resolving = (bugId, rest = {}) => ['resolveBug', { bugId, resolution: { resolution: 'fixed', ...rest } }];
export const EVERY_WRITE = [
  resolving(101, { comment: 'a<b' }),
  ['activateBug', { bugId: 108 }],
  ['assignBug', { bugId: 102, assignedTo: '陆航' }],
  ['confirmBug', { bugId: 103 }],
  ['closeBug', { bugId: 107 }],
  ['addComment', { storyId: 31, comment: 'x' }],
  ['createBug', { productId: 1, title: 'new & <odd>' }],
  ['updateTask', { taskId: 41, action: 'start' }],
  ['updateTask', { taskId: 42, action: 'log', hours: 1 }],
  ['updateTask', { taskId: 43, action: 'finish' }],
];
