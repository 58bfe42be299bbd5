import { render } from 'preact';
import { App } from './app';
import { ignoreDoubleTaps } from './ui/double-tap';

ignoreDoubleTaps();
render(<App />, document.getElementById('app') ?? document.body);
