import type { Drift, FieldValue } from '../api/types.ts';
import { Chips, isLong, Passage, wordsOf } from '../card/changes.tsx';
import { Diff } from '../text/diff.tsx';
import { Text } from '../text/text.tsx';
import { t, wordField } from '../words/index.ts';

/** Each field as it was, as it is now and as proposed. Long text is marked with how it differs from what it was. */
export function DriftTable({ tracker, drift }: { tracker: string; drift: Drift[] }) {
  const cell = ({ field, was }: Drift, column: 'was' | 'now' | 'proposed', value?: FieldValue) => {
    if (value === undefined) return <span class="nothing">{t('drift.notSet')}</span>;
    if (!isLong(value)) return <Chips words={wordsOf(tracker, field, value)} />;
    return column !== 'was' && typeof was === 'string' ? <Diff before={was} after={value} /> : <Passage text={value} />;
  };
  const columns = ['was', 'now', 'proposed'] as const;
  return (
    <table class="drift">
      <thead>
        <tr>
          <th scope="col">{t('drift.field')}</th>
          {columns.map((column) => (
            <th scope="col">{t(`drift.${column}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {drift.map((row) => (
          <tr>
            <th scope="row">
              <Text>{wordField(tracker, row)}</Text>
            </th>
            {columns.map((column) => (
              <td class={column} data-label={t(`drift.${column}`)}>
                {cell(row, column, row[column])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
