import { adviseInSteps } from "../../bot/play";
import { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import type { Playthrough } from "../../playthrough/playthrough";
import { LIMITS } from "../../support/limits";
import type { Work } from "../../support/task";
import { DEFAULT_SETTINGS } from "../settings/settings";
import { FIRST_REPEAT_MS } from "./keys/held-keys";
import { Keymap } from "./keys/keymap";
import type { Style } from "./layout/lay-out";
import type { Window } from "./layout/pictures/picture-size";
import { openGame } from "./modes/open-game";
import type { PicturePainter } from "./paint/picture-painter";
import { Screen } from "./screen";

const TURNS = 40;

/**
 * Plays some turns of a second game in the same world, on a screen that nobody sees. Code that has
 * never run is several times slower, and this spares the player's first keys from paying for that.
 */
export function* rehearse(
  shown: RecordedPlaythrough,
  window: Window,
  style: Style,
  pictures?: PicturePainter,
): Work<void> {
  // A puzzle's own search for a win warms the code.
  if (shown.plan.par !== undefined || !isSmall(shown)) return;
  const game = new RecordedPlaythrough(shown.header, shown.plan);
  game.journal = () => undefined;
  yield;
  const keymap = new Keymap();
  const settings = { ...DEFAULT_SETTINGS, confirm: false };
  const mode = openGame(game, { keymap, settings, notices: [], nextGame: () => game });
  let now = 0;
  const screen = new Screen(mode, window, { ...style, keymap }, true, () => now);
  if (pictures) screen.usePictures(pictures);
  for (let turn = 0; turn < TURNS && !game.isOver; turn++) {
    for (const key of yield* keysOfATurn(game)) {
      yield;
      // After such a pause no key is taken for a held one.
      now += 2 * FIRST_REPEAT_MS;
      screen.take([{ key }]);
      yield;
      screen.render();
    }
  }
}

/** In a large world one step would be long enough to delay a key. */
function isSmall(game: Playthrough): boolean {
  const tiles = game.plan.zones.reduce((sum, { grounds }) => sum + grounds.length, 0);
  return tiles <= LIMITS.cornerTiles && game.view().thingCount <= LIMITS.cornerThings;
}

/** Enter takes a pick, and closes the screen between two levels. */
function* keysOfATurn(game: Playthrough): Work<string[]> {
  const keys = (yield* adviseInSteps(game, 1))?.entry.key.split("") ?? [];
  return [...(game.levelLeft() ? ["enter"] : []), ...keys, ...(game.plan.pick ? ["enter"] : [])];
}
