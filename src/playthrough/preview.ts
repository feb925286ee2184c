import type { GameEvent } from "../game/events";
import { opensBlock } from "../game/world/copy";
import type { ActorView } from "./actor-view";
import type { MenuEntry, Playthrough } from "./playthrough";

/** A choice, played on a copy that holds only what the player can see. */
export interface Preview {
  readonly entry: MenuEntry;
  /**
   * The game to show. A copy ends with its level. For a choice that takes Mario to another zone,
   * which the player may not have seen, this is the game as it stands.
   */
  readonly board: Playthrough;
  readonly events: readonly GameEvent[];
  readonly leavesZone: boolean;
  /** Those who would be gone, each where it stands now. */
  readonly fallen: readonly ActorView[];
  /** A block would open. The copy has a coin in place of whatever it holds. */
  readonly opensBlock: boolean;
}

const known = new WeakMap<MenuEntry, Preview>();

/** Whether a game's choices can be previewed. With dice, a copy would give the rolls away. */
export const hasPreviews = ({ content }: Playthrough): boolean => !content.edition.hasDice;

/** Previews an entry of the game's present menu, or throws a Refusal if it cannot be played. */
export function previewOf(entry: MenuEntry, game: Playthrough): Preview {
  const preview = known.get(entry) ?? playOnCopy(entry, game);
  known.set(entry, preview);
  return preview;
}

function playOnCopy(entry: MenuEntry, game: Playthrough): Preview {
  const copy = game.fork();
  const events = copy.step(entry.id);
  const [before, after] = [game.view(), copy.view()];
  if (after.depth !== before.depth)
    return { entry, board: game, events: [], leavesZone: true, fallen: [], opensBlock: false };
  const left = new Set(after.actors.map(({ id }) => id));
  const isReset = events.some(({ type }) => type === "reset");
  return {
    entry,
    board: copy,
    events,
    leavesZone: false,
    fallen: isReset ? [] : before.actors.filter(({ id }) => !left.has(id)),
    opensBlock: opensBlock(events, game.content),
  };
}
