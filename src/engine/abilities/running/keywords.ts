import type { Game } from '../../game.ts';
import type { Play } from '../../play/play.ts';
import { nameKey } from '../reading/printed.ts';
import { standingAbout } from './in-force.ts';

/** A model's keywords, but for those that an ability disowns. */
export function keywordsOf<G extends Game>(play: Play<G>, { id, keywords = [] }: G['model']): readonly string[] {
  if (!play.table.abilities.survey.mayHave('disown')) return keywords;
  const found = standingAbout(play as unknown as Play, 'disown', { subject: id });
  const disowned = found.flatMap(({ clause }) => clause.disown ?? []).map(nameKey);
  return keywords.filter((keyword) => !disowned.includes(nameKey(keyword)));
}
