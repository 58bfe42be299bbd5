import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { ROW_STEPS } from './controls';

export interface Tab {
  readonly name: string;
  /** How many things in it are new. */
  readonly fresh?: number;
  readonly content: ComponentChildren;
}

interface TabsProps {
  readonly label: string;
  readonly tabs: readonly Tab[];
  readonly open: string;
  readonly onOpen: (name: string) => void;
}

export function NewCount({ count }: { count: number }): JSX.Element {
  return (
    <span class="badge">
      {count}
      <span class="spoken"> new</span>
    </span>
  );
}

export function Tabs({ label, tabs, open, onOpen }: TabsProps): JSX.Element {
  const id = useId();
  const step = (event: KeyboardEvent, index: number): void => {
    const by = ROW_STEPS[event.key];
    if (by === undefined) return;
    const { name } = tabs[(index + by + tabs.length) % tabs.length];
    onOpen(name);
    document.getElementById(`${id}-${name}`)?.focus();
  };
  return (
    <section class="tabs card" aria-label={label}>
      <div role="tablist">
        {tabs.map(({ name, fresh = 0 }, index) => (
          <button
            key={name}
            id={`${id}-${name}`}
            role="tab"
            aria-selected={name === open}
            aria-controls={`${id}-${name}-panel`}
            tabIndex={name === open ? 0 : -1}
            onClick={() => onOpen(name)}
            onKeyDown={(event) => step(event, index)}
          >
            {name}
            {fresh > 0 && <NewCount count={fresh} />}
          </button>
        ))}
      </div>
      {tabs.map(({ name, content }) => (
        <div
          key={name}
          id={`${id}-${name}-panel`}
          role="tabpanel"
          aria-labelledby={`${id}-${name}`}
          hidden={name !== open}
        >
          {content}
        </div>
      ))}
    </section>
  );
}
