import type { components } from '../../generated/review/api.ts';

export type * from '../../lib/queue/review/types.ts';

type Schemas = components['schemas'];
export type Category = Schemas['Category'];
export type Change = Schemas['Change'];
export type Drift = Schemas['Drift'];
export type FieldValue = Schemas['FieldValue'];
export type FrozenFile = Schemas['FrozenFile'];
export type Note = Schemas['Note'];
export type State = Schemas['State'];
export type StepView = Schemas['StepView'];
