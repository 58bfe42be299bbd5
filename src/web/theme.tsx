import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useStoredState } from './storage';

type Theme = 'light' | 'dark' | 'system';

export function ThemeButton(): JSX.Element {
  const [theme, setTheme] = useStoredState<Theme>('localStorage', 'theme', 'system');
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  const toggle = (): void => {
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    const other = system === 'dark' ? 'light' : 'dark';
    setTheme(theme === other ? 'system' : other);
  };
  return (
    <button class="quiet" onClick={toggle} aria-label="Theme: switch between light and dark">
      Theme
    </button>
  );
}
