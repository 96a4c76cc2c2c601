import type { AnchorHTMLAttributes } from 'preact';
import { go, hrefOf, type Params, type View } from '../state/address.ts';

/** Runs `inPlace` for a plain click on a link. One that asks for a new tab is left to the browser. */
export const onPlainClick = (inPlace: () => void) => (event: MouseEvent) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  inPlace();
};

interface Props extends Omit<AnchorHTMLAttributes, 'href' | 'role'> {
  view: View;
  parameters?: Params;
}

export function Link({ view, parameters, ...rest }: Props) {
  return <a href={hrefOf(view, parameters)} onClick={onPlainClick(() => go(view, parameters))} {...rest} />;
}
