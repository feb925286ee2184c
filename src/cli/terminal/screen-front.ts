import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import type { MenuStack } from "../../ui/home/menu-stack";
import { HomeMode } from "../../ui/screen/modes/home-mode";
import { QUIT, type Mode } from "../../ui/screen/modes/mode";
import { open } from "../../ui/screen/modes/opening";
import { sequelTo } from "../files/puzzles";
import type { Session } from "../session";

/** The mode in which the full screen takes up a session. It quits if the settings ask for lines. */
export function firstMode(session: Session): Mode {
  const { menus, saved } = session;
  return saved && !menus
    ? gameMode(saved.game, session)
    : homeMode(menus ?? session.openHome(), session);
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

function homeMode(menus: MenuStack, session: Session, from?: Mode): Mode {
  const before = session.saved;
  return new HomeMode(menus, () => {
    if (session.display.mode !== "screen") return QUIT;
    if (!menus.isClosed) return undefined;
    return from && session.saved === before ? from : firstMode(session);
  });
}
