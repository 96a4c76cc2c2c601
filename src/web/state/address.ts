/**
 * The page's address is its fragment, `#/view?parameters`, which a browser never sends to the server.
 * Only this module touches the browser's history, so the address and the screen cannot part.
 */
import { useLayoutEffect, useState } from 'preact/hooks';
import { keep, kept } from './kept.ts';

export const TABS = ['ask', 'table', 'game', 'host'] as const;
const VIEWS = [...TABS, 'match'] as const;
export type View = (typeof VIEWS)[number];
export type Params = Record<string, string>;

export interface Address {
  view: View;
  parameters: Params;
  /** The dialog that is open over the view, as `kind:value`. */
  overlay?: string;
  /** It is a link that the view has yet to take up, and not the view's own record of itself. */
  isNew: boolean;
}

/** What the page notes on an entry of the history that it has written. */
interface Note {
  isNew: boolean;
  /** It is a dialog, and the entry before it is the view underneath. */
  isOverView: boolean;
}

/** Browsers refuse to rewrite an address too often: Safari past 100 times in 30 seconds. */
const [FREE_WRITES, WRITE_PACE_MS] = [20, 400];

export const hrefOf = (view: View, parameters: Params = {}, overlay?: string): string =>
  `#/${view}?${new URLSearchParams({ ...parameters, ...(overlay && { show: overlay }) })}`.replace(/\?$/, '');

/** A link to give to somebody else. */
export const linkTo = (view: View, parameters?: Params, overlay?: string): string =>
  location.origin + location.pathname + hrefOf(view, parameters, overlay);

/** What a view last showed, so that its tab leads back there. */
export const lastParameters = (view: View): Params => kept<Params>(`address:${view}`) ?? {};

/** An entry with no note comes from outside, unless `isOurs`. */
function read(isOurs = false): Address {
  const { isNew = !isOurs }: Partial<Note> = history.state ?? {};
  const [, name, query] = /^#\/?(\w+)\??(.*)$/.exec(location.hash) ?? [];
  const { show: overlay, ...parameters } = Object.fromEntries(new URLSearchParams(query));
  return { view: VIEWS.find((view) => view === name) ?? 'table', parameters, overlay, isNew };
}

// A reload that overtakes a write loses the entry's note.
const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
let current = read(arrival?.type === 'reload');
let isOverView: boolean = history.state?.isOverView ?? false;
let lateWrite: number | undefined;
let writtenUpTo = 0;
const watchers = new Set<(address: Address) => void>();

function write(how: 'pushState' | 'replaceState'): void {
  clearTimeout(lateWrite);
  lateWrite = undefined;
  writtenUpTo = Math.max(writtenUpTo, Date.now() - FREE_WRITES * WRITE_PACE_MS) + WRITE_PACE_MS;
  const note: Note = { isNew: current.isNew, isOverView };
  history[how](note, '', hrefOf(current.view, current.parameters, current.overlay));
}

function become(address: Address): void {
  current = address;
  keep(`address:${address.view}`, address.parameters);
  for (const watcher of watchers) watcher(address);
}

function replace(address: Address): void {
  become(address);
  if (writtenUpTo < Date.now()) write('replaceState');
  else lateWrite ??= setTimeout(() => write('replaceState'), WRITE_PACE_MS);
}

function push(address: Address): void {
  if (lateWrite !== undefined) write('replaceState');
  // What is reached from a dialog takes its place, so that Back does not open it again.
  const how = isOverView && current.overlay ? 'replaceState' : 'pushState';
  isOverView = address.overlay !== undefined;
  become(address);
  write(how);
}

addEventListener('popstate', () => {
  const [next, wasOverView] = [read(), isOverView];
  isOverView = history.state?.isOverView ?? false;
  // What was changed from inside a dialog stays changed when it closes.
  const isClosing = wasOverView && !next.isNew && next.view === current.view;
  replace(isClosing ? { ...next, parameters: current.parameters } : next);
});
replace(current);

/** A step that Back undoes. */
export const go = (view: View, parameters: Params = {}): void => push({ view, parameters, isNew: false });

/** The same, as if by a link from outside: the view reads it afresh. */
export function follow(view: View, parameters: Params): void {
  (view === current.view ? replace : push)({ view, parameters, isNew: true });
}

/** Keeps the address a link to what `view` shows, with no step for Back. It does nothing once the view is left. */
export function amend(view: View, parameters: Params): void {
  if (view === current.view) replace({ ...current, parameters, isNew: false });
}

export function useAddress(): Address {
  const [, redraw] = useState(current);
  useLayoutEffect(() => {
    watchers.add(redraw);
    redraw(current);
    return () => watchers.delete(redraw);
  }, []);
  return current;
}

function closeOverlay(): void {
  if (current.overlay === undefined) return;
  // The dialog goes at once, so a second call cannot go back twice.
  (isOverView ? become : replace)({ ...current, overlay: undefined });
  if (isOverView) history.back();
}

/** A dialog as a part of the address: Back closes it, and a reload or a link opens it again. */
export function useOverlay(kind: string) {
  const { overlay } = useAddress();
  const prefix = `${kind}:`;
  return {
    value: overlay?.startsWith(prefix) ? overlay.slice(prefix.length) : undefined,
    open: (value = '') => push({ ...current, overlay: prefix + value, isNew: false }),
    close: closeOverlay,
  };
}

/** Reads a parameter that stands before the fragment, and takes the query out of the address. */
export function takeFromQuery(name: string): string | null {
  const value = new URLSearchParams(location.search).get(name);
  if (value !== null) history.replaceState(history.state, '', location.pathname + location.hash);
  return value;
}
