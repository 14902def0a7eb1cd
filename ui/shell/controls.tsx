import type { ComponentChildren } from 'preact';
import { t, trackers, wordTracker } from '../words/index.ts';
import { Icon, type IconName } from './icon.tsx';

interface Control {
  label: string;
  value: string;
  onChange(value: string): void;
}

export function SearchBox({ label, value, onChange }: Control) {
  return (
    <label class="search">
      <Icon name="search" />
      <input
        type="search"
        aria-label={label}
        aria-keyshortcuts="/"
        placeholder={label}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** `choices` are pairs of value and label. The empty value means "any". */
export function Choice({ label, value, onChange, choices }: Control & { choices: string[][] }) {
  return (
    <select
      class={value && 'set'}
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {choices.map(([choice, text]) => (
        <option value={choice}>{text}</option>
      ))}
    </select>
  );
}

export function TrackerChoice(props: Omit<Control, 'label'>) {
  const named = trackers.value.map((tracker) => [tracker, wordTracker(tracker)]);
  const choices = [['', t('filter.anyTracker')], ...named];
  return <Choice {...props} label={t('filter.tracker')} choices={choices} />;
}

export function Option(props: { isOn: boolean; onChange(isOn: boolean): void; children: string }) {
  return (
    <label class="option">
      <input type="checkbox" checked={props.isOn} onChange={(event) => props.onChange(event.currentTarget.checked)} />
      {props.children}
    </label>
  );
}

export function Blank({ icon, title, children }: { icon: IconName; title: string; children: ComponentChildren }) {
  return (
    <div class="blank">
      <Icon name={icon} />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function NoMatch({ onClear }: { onClear(): void }) {
  return (
    <Blank icon="search" title={t('filter.none')}>
      <button type="button" onClick={onClear}>
        {t('filter.clear')}
      </button>
    </Blank>
  );
}
