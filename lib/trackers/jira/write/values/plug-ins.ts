// Plug-ins' fields, many of which are written in another shape than they are read in.
import type { Field } from '../../client/types.ts';
import { kindOf } from '../../lookup/fields.ts';
import { isPluginShape, listOf } from '../../lookup/raw-values.ts';
import { partsOf } from '../../lookup/values.ts';

const JIRAS_OWN = /^(com\.atlassian\.jira\.plugin\.system\.customfieldtypes|com\.pyxis\.greenhopper\.jira):/;
/** A plug-in's field of one of these types is written like Jira's own. */
const STANDARD_TYPES = ['date', 'datetime', 'number', 'user', 'group', 'option', 'version', 'issuelink'];
const ISSUE_KEY = /^\p{L}[\p{L}\p{N}_]*-\d+$/u;

/** Advanced Roadmaps' field for the level above an epic. */
export const PARENT_LINK = 'jpo-custom-field-parent';

/** Tempo's account and team, Advanced Roadmaps' team and a service desk's organisations take a bare id. */
const BY_ID: Record<string, ((id: unknown) => string | number) | undefined> = {
  'com.tempoplugin.tempo-accounts:accounts.customfield': String,
  'com.tempoplugin.tempo-teams:team.customfield': String,
  'com.atlassian.teams:rm-teams-custom-field-team': String,
  'com.atlassian.servicedesk:sd-customer-organizations': Number,
};

const isAssets = ({ schema }: Field) => Boolean(kindOf(schema)?.startsWith('rlabs-customfield'));
const isPlugins = ({ schema }: Field) => schema?.custom !== undefined && !JIRAS_OWN.test(schema.custom);

export const takesBareId = ({ schema }: Field) => BY_ID[schema?.custom ?? ''] !== undefined;

/** One member as it was read, or its id, in the shape that a known plug-in takes. Undefined for any other. */
export function pluginWire(field: Field, held: unknown): unknown {
  // Assets reads as "label (key)".
  const key = isAssets(field) && typeof held === 'string' && /\(([^()]+)\)$/.exec(held)?.[1];
  if (key) return { key };
  const id = partsOf(held).id ?? held;
  return /^\d+$/.test(String(id)) ? BY_ID[field.schema?.custom ?? '']?.(id) : undefined;
}

/** Whether we know how to write back what the field reads as. A wrong guess would fail a whole clone. */
export function isWritableAsRead(field: Field, held: unknown): boolean {
  if (!isPlugins(field) || kindOf(field.schema) === PARENT_LINK) return true;
  const isStandard = STANDARD_TYPES.includes(field.schema?.items ?? field.schema?.type ?? '');
  return listOf(held).every(
    (one) => pluginWire(field, one) !== undefined || (isStandard && !isPluginShape(field.id, one)),
  );
}

/** Whatever in a plug-in's value looks like an issue's key, as in an issue picker. An asset's key only looks like one. */
export function issueKeysIn(field: Field, given: unknown): string[] {
  if (!isPlugins(field) || isAssets(field)) return [];
  if (typeof given === 'string')
    return given
      .split(/\s*,\s*/)
      .map((part) => part.trim())
      .filter((part) => ISSUE_KEY.test(part));
  return Object.values(partsOf(given)).flatMap((part) => issueKeysIn(field, part));
}
