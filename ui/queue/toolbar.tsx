import type { Category } from '../api/types.ts';
import { Choice, SearchBox, TrackerChoice } from '../shell/controls.tsx';
import { t } from '../words/index.ts';
import { filter, isFiltered, matching, setFilter } from './filter.ts';
import { SelectMany } from './select-many.tsx';

const KINDS: Category[] = [
  'fields',
  'customFields',
  'workflow',
  'attachments',
  'comments',
  'worklogs',
  'loose',
  'structure',
];

export function Toolbar() {
  const { text, tracker, risk, kind } = filter.value;
  const label = t(isFiltered.value ? 'select.matching' : 'select.all', { n: matching.value.length });
  const risks = [
    ['', t('filter.anyRisk')],
    ['low', t('level.low')],
    ['low medium', t('filter.notHigh')],
    ['medium', t('level.medium')],
    ['high', t('level.high')],
  ];
  const kinds = [['', t('filter.anyKind')], ...KINDS.map((name) => [name, t(`kind.${name}`)])];
  return (
    <div class="toolbar" data-row>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: SelectMany is the control. */}
      <label class="all">
        <SelectMany cards={matching.value} label={label} shortcut="a" />
        {label}
      </label>
      <SearchBox label={t('filter.text')} value={text} onChange={(text) => setFilter({ text })} />
      <TrackerChoice value={tracker} onChange={(tracker) => setFilter({ tracker })} />
      <Choice label={t('detail.risk')} value={risk} choices={risks} onChange={(risk) => setFilter({ risk })} />
      <Choice label={t('filter.kind')} value={kind} choices={kinds} onChange={(kind) => setFilter({ kind })} />
    </div>
  );
}
