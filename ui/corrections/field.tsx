import type { Card, Change, Editable } from '../api/types.ts';
import { reveal } from '../text/invisible.ts';
import { Text } from '../text/text.tsx';
import { lookUp, t, wordField, wordValue } from '../words/index.ts';
import { isLines, nameOf, textOf } from './values.ts';

/** These hold prose, however short they are now. */
const PROSE = /comment|body|desc|steps|environment|spec/i;
const ONE_LINE = 80;

interface FieldProps {
  card: Card;
  field: Editable;
  text: string;
  isRefused: boolean;
  onType(text: string): void;
}

export function Field({ card, field, text, isRefused, onType }: FieldProps) {
  const name = field.path.at(-1) ?? '';
  const { tracker } = card.connection;
  const change = changeFor(card, field);
  const given = textOf(field);
  const choices = field.type === 'boolean' ? ['true', 'false'] : field.type === 'array' ? undefined : field.choices;
  const isProse = PROSE.test(name) || given.length > ONE_LINE || given.includes('\n') || field.type === 'array';
  const control = {
    value: text,
    'data-field': nameOf(field),
    'aria-invalid': isRefused,
    'aria-describedby': isRefused ? `problem-${card.id}` : undefined,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onType(currentTarget.value),
  };
  const wordChoice = (choice: string) =>
    field.type === 'boolean' && choice
      ? t(choice === 'true' ? 'edit.yes' : 'edit.no')
      : reveal(wordValue(tracker, change?.field ?? name, choice));
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: each branch below is a control.
    <label class="entry">
      <span>
        <Text>{labelOf(tracker, field.path, change)}</Text> {isLines(field) && <small>{t('edit.lines')}</small>}
      </span>
      {choices ? (
        <select {...control}>
          {[...new Set([given, ...choices])].map((choice) => (
            <option value={choice}>{wordChoice(choice)}</option>
          ))}
        </select>
      ) : isProse ? (
        <textarea {...control} rows={Math.min(12, text.split('\n').length + 1 + Math.floor(text.length / 120))} />
      ) : (
        <input {...control} />
      )}
    </label>
  );
}

/** The change that an argument leads to. Their names may differ, as a story's `type` is its category. */
function changeFor({ connection: { tracker }, changes }: Card, { path, value, choices }: Editable): Change | undefined {
  const name = path.at(-1)?.toLowerCase();
  const isNamed = ({ field, label }: Change) => [field, label].some((own) => own.toLowerCase() === name);
  const isChosen = ({ field, after }: Change) =>
    typeof after === 'string' && choices?.includes(after) && lookUp(`${tracker}.value.${field}.${after}`);
  const holding = changes.filter(({ after }) => typeof value === 'string' && after === value);
  return changes.find(isNamed) ?? changes.find(isChosen) ?? (holding.length === 1 ? holding[0] : undefined);
}

/** As the card calls it, where the card shows it. */
function labelOf(tracker: string, path: string[], change: Change | undefined): string {
  const name = path.at(-1) ?? '';
  const spelt = name.replaceAll('_', ' ').replace(/^./, (initial) => initial.toUpperCase());
  const label = wordField(tracker, change ?? { field: name, label: lookUp(`argument.${name}`) ?? spelt });
  const action = path.length > 1 && lookUp(`argument.${path[0]}`);
  return action ? `${label} (${action})` : label;
}
