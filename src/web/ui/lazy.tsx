import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button, ErrorMessage } from './controls';

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  return function Lazy(props): JSX.Element {
    const [outcome, setOutcome] = useState<'loaded' | 'failed'>();
    useLayoutEffect(() => {
      if (Loaded) return;
      load().then(
        (component) => {
          Loaded = component;
          setOutcome('loaded');
        },
        () => setOutcome('failed'),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (outcome !== 'failed') return <p class="note">Loading…</p>;
    // A browser remembers a failed import, and an upgraded server no longer has the old file.
    return (
      <div class="card stack narrow">
        <ErrorMessage text="This part of the page could not be loaded. The server is out of reach, or has been upgraded." />
        <Button onClick={() => location.reload()}>Reload</Button>
      </div>
    );
  };
}
