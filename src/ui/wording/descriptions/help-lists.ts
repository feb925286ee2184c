import type { Content } from "../../../game/content/content";
import { Status } from "../../../game/status";
import type { Kind } from "../../../game/content/kind";
import type { Playthrough } from "../../../playthrough/playthrough";
import type { Visible } from "../../../playthrough/tile-view";
import { padded, wrap } from "../../../support/cells";
import { shortName } from "../choices/labels";
import { withHeroName } from "../names";

// These lists are drawn from a world's kinds. Each edition arranges its help from them.

const ABOUT_COLUMN = 20;
export const INDENT = " ".repeat(9);

/** Lists each item's letter. Badges are left out, because the menu shows theirs where it is needed. */
export function letterLines({ kinds }: Content): string[] {
  const letters = kinds.flatMap(({ prototype }) => {
    const { appearance } = prototype;
    const isListed = appearance.letter !== undefined && !prototype.hasCapability(Status.Badge);
    return isListed ? `${appearance.letter ?? ""}\u00a0${shortName(appearance)}` : [];
  });
  // The no-break space keeps each letter on the line of its item.
  const lines = wrap(letters.join(", "), 80 - INDENT.length);
  return lines.map((line) => INDENT + line.replaceAll("\u00a0", " "));
}

/** Gives the names of the kinds in Mario's zone and in his hands. */
export function kindsHere(game: Playthrough): Set<string> {
  const view = game.view();
  const things = [
    view.mario,
    ...view.actors,
    ...view.inventory,
    ...view.features.flatMap(({ ground, items }) => [ground, ...items]),
    ...(game.plan.zones[view.depth]?.grounds ?? []),
  ];
  return new Set(things.map(({ kind }) => kind));
}

/** Gives each kind's glyph, name and description, which is wrapped to fit a width. */
export function kindLines(
  kinds: readonly Kind[],
  content: Content,
  glyphOf: (thing: Visible) => string,
  width = Infinity,
): string[] {
  return kinds.flatMap(({ prototype }) => {
    const { name, about } = prototype.appearance;
    const heading = `${padded(glyphOf(prototype), 2)} ${name}`;
    return wrap(withHeroName(about, content), width - ABOUT_COLUMN).map(
      (line, row) => `${padded(row === 0 ? heading : "", ABOUT_COLUMN - 1)} ${line}`,
    );
  });
}
