import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import type { MenuStack } from "../../ui/home/menu-stack";
import { HomeMode } from "../../ui/screen/modes/home-mode";
import { QUIT, type Mode } from "../../ui/screen/modes/mode";
import { openGame } from "../../ui/screen/modes/open-game";
import { WaitingMode } from "../../ui/screen/modes/waiting-mode";
import type { Session } from "../session";

/** Returns the full screen's first mode for a session. The screen quits if the settings ask for lines. */
export function firstMode(session: Session): Mode {
  const { menus, saved, pending } = session;
  if (pending) {
    const after = (act: () => void) => (): Mode => {
      act();
      return firstMode(session);
    };
    const cancel = (): void => (session.pending = undefined);
    return new WaitingMode(pending.task, after(pending.start), after(cancel));
  }
  return saved && !menus
    ? gameMode(saved.game, session)
    : homeMode(menus ?? session.openMenu(), session);
}

function gameMode(first: RecordedPlaythrough, session: Session): Mode {
  let game = first;
  return openGame(game, {
    get keymap() {
      return session.display.keymap;
    },
    get settings() {
      return session.display.settings;
    },
    get controls() {
      return session.display.device.controls;
    },
    hasShell: session.display.device.isTerminal,
    notices: session.notices,
    coach: session.coach,
    nextGame: (map) => (game = session.startAfter(game, map)),
    sequelTo: (played) => session.catalog.sequelTo(played),
    prepare: (map) => session.catalog.prepareNext(map),
    home: (from) => homeMode(session.openMenu(), session, from),
  });
}

function homeMode(menus: MenuStack, session: Session, from?: Mode): Mode {
  const before = session.saved;
  return new HomeMode(menus, () => {
    if (session.display.mode !== "screen") return QUIT;
    if (!menus.isClosed) return undefined;
    return from && session.saved === before && !session.pending ? from : firstMode(session);
  });
}
