/** The page's address is its fragment, `#/view?parameters`, which a browser never sends to the server. */
import { useEffect, useRef, useState } from 'preact/hooks';

export const VIEWS = ['ask', 'table', 'game'] as const;
export type View = (typeof VIEWS)[number];
export type Parameters = Record<string, string>;

export interface ViewProps {
  /** What the view was opened with. */
  parameters: Parameters;
  /** Keeps the address bar a link to what is on the screen. */
  publish(parameters: Parameters): void;
}

interface Visit {
  parameters: Parameters;
  /** Changes when a link opens the view afresh. */
  key: number;
}

export const addressOf = (view: View, parameters: Parameters = {}): string =>
  `#/${view}?${new URLSearchParams(parameters)}`.replace(/\?$/, '');

function currentAddress(): { view: View; parameters: Parameters } {
  const [, name, query] = /^#\/?(\w+)\??(.*)$/.exec(location.hash) ?? [];
  return {
    view: VIEWS.find((view) => view === name) ?? 'table',
    parameters: Object.fromEntries(new URLSearchParams(query)),
  };
}

/** The view in front, and every view opened so far: they keep their state while another is shown. */
export function useViews() {
  const [front, setFront] = useState(() => currentAddress().view);
  const [visits, setVisits] = useState<Partial<Record<View, Visit>>>(() => ({
    [front]: { parameters: currentAddress().parameters, key: 0 },
  }));
  const published = useRef<Partial<Record<View, string>>>({ [front]: location.hash });

  useEffect(() => {
    const follow = () => {
      const { view, parameters } = currentAddress();
      const last = published.current[view];
      setFront(view);
      if (last && (last === location.hash || Object.keys(parameters).length === 0)) {
        history.replaceState(null, '', last);
        return;
      }
      published.current[view] = location.hash;
      setVisits((before) => ({ ...before, [view]: { parameters, key: (before[view]?.key ?? 0) + 1 } }));
    };
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  const publish = (view: View, parameters: Parameters) => {
    published.current[view] = addressOf(view, parameters);
    if (currentAddress().view === view) history.replaceState(null, '', published.current[view]);
  };
  return { front, visits, publish };
}
