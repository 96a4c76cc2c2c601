import { render } from 'preact';
import { App } from './app.tsx';
import { ignoreSecondTaps } from './controls/second-tap.ts';

ignoreSecondTaps();
render(<App />, document.body);
