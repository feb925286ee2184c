import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import type { Walk } from "../../ui/home/walk";
import { HomeMode } from "../../ui/screen/modes/home-mode";
import { QUIT, type Mode } from "../../ui/screen/modes/mode";
import { open } from "../../ui/screen/modes/opening";
import { sequelTo } from "../files/puzzles";
import type { Session } from "../session";

/** The mode in which the full screen takes up a session. It quits if the settings ask for lines. */
export function firstMode(session: Session): Mode {
  const { walk, saved } = session;
  return saved && !walk
    ? gameMode(saved.game, session)
    : homeMode(walk ?? session.openHome(), session);
}

function gameMode(first: RecordedPlaythrough, session: Session): Mode {
  let game = first;
  return open(game, {
    get keymap() {
      return session.display.keymap;
    },
    get isAnimated() {
      return session.display.isAnimated;
    },
    get confirmsHarm() {
      return session.display.confirmsHarm;
    },
    get tiles() {
      return session.display.tiles;
    },
    notices: session.display.notices,
    nextGame: (map) => (game = session.startAfter(game, map)),
    sequelTo,
    home: (from) => homeMode(session.openHome(), session, from),
  });
}

function homeMode(walk: Walk, session: Session, from?: Mode): Mode {
  const before = session.saved;
  return new HomeMode(walk, () => {
    if (session.display.mode !== "screen") return QUIT;
    if (!walk.isOver) return undefined;
    return from && session.saved === before ? from : firstMode(session);
  });
}
