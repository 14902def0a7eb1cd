const RING = 'M8 1.75a6.25 6.25 0 1 0 0 12.5a6.25 6.25 0 0 0 0-12.5';

const PATHS = {
  ban: `${RING}M3.6 12.4l8.8-8.8`,
  bell: 'M4 7a4 4 0 0 1 8 0v3l1.2 1.8H2.8L4 10zM6.8 13.8h2.4',
  branch: 'M4 3v4.5a2 2 0 0 0 2 2h6.5M10 7l2.5 2.5L10 12',
  check: `${RING}M5.3 8.2l1.9 1.9 3.5-4`,
  chevron: 'M4.5 6.5L8 10l3.5-3.5',
  clip: 'M13 7.5l-5 5a3.2 3.2 0 0 1-4.5-4.5l5.3-5.3a2.1 2.1 0 0 1 3 3L6.6 11a1.05 1.05 0 0 1-1.5-1.5l4.6-4.6',
  clock: `${RING}M8 4.8V8l2.2 1.4`,
  close: 'M4 4l8 8M12 4l-8 8',
  code: 'M5.5 4.5L2 8l3.5 3.5M10.5 4.5L14 8l-3.5 3.5',
  cross: `${RING}M5.8 5.8l4.4 4.4M10.2 5.8l-4.4 4.4`,
  danger: 'M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.01',
  down: 'M8 3v10M4 9l4 4 4-4',
  grip: 'M6 4h.01M10 4h.01M6 8h.01M10 8h.01M6 12h.01M10 12h.01',
  info: `${RING}M8 7.5V11M8 5.2v.01`,
  into: 'M9 3h4v10H9M2 8h7.5M7 5.5L9.5 8 7 10.5',
  out: 'M7 3H3v10h4M6.5 8H14M11.5 5.5L14 8l-2.5 2.5',
  pause: `${RING}M6.5 6v4M9.5 6v4`,
  pencil: 'M3 13l.6-3L11 2.6 13.4 5 6 12.4zM9.5 4.1l2.4 2.4',
  question: `${RING}M6.2 6.4a1.8 1.8 0 1 1 2.6 1.6c-.5.3-.8.6-.8 1.1M8 11.2v.01`,
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 0 0 0-9M10.4 10.4L14 14',
  spinner: 'M8 1.75A6.25 6.25 0 1 1 1.75 8',
  theme: 'M13.5 9.6A5.8 5.8 0 0 1 6.4 2.5a5.8 5.8 0 1 0 7.1 7.1',
  undo: 'M5.5 3.5L3 6l2.5 2.5M3 6h6.5a3.5 3.5 0 0 1 0 7H7',
  up: 'M8 13V3M4 7l4-4 4 4',
};
export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton(props: { icon: IconName; label: string; shortcut?: string; onClick(): void }) {
  const { icon, label, shortcut, onClick } = props;
  return (
    <button type="button" class="quiet" title={label} aria-label={label} aria-keyshortcuts={shortcut} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
