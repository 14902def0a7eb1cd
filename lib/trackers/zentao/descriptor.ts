import { tools } from '../../../generated/zentao/tools.ts';
import type { Descriptor } from '../../model/descriptor.ts';
import { deletes } from './deletion.ts';
import { settings, type ZentaoOptions } from './site-options.ts';

export const zentao: Descriptor<ZentaoOptions> = {
  label: 'ZenTao',
  tools,
  settings,
  credentials: ({ token, password, network }) => ({ token, password, network }),
  deletes,
  guides: async () => (await import('./guides.ts')).guides,
  setup: async () => (await import('./setup.ts')).setup,
  load: () => import('./index.ts'),
};
