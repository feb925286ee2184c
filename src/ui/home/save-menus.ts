import { printable } from "../../support/user-text";
import { count } from "../wording/names";
import { ago, buildText, titleOf, whereText, type Save } from "../wording/records/saves";
import { opensMenu, type Entry, type Menu } from "./menu";
import type { MenuHost } from "./menu-host";
import type { MenuStack } from "./menu-stack";

export function unfinishedMenu(host: MenuHost): Menu {
  const title = "Continue";
  if (!host.isSaving)
    return { title, text: ["Saved games are left alone with --no-save."], entries: [] };
  const saves = host.saves();
  const unfinished = saves.filter(({ outcome }) => outcome === undefined);
  const finished = saves.length - unfinished.length;
  const others: Entry = {
    label: `Finished games (${finished})`,
    about: "Look at how they ended, or remove them.",
    choose: opensMenu(() => finishedMenu(host)),
  };
  return {
    title,
    isWide: unfinished.length > 0,
    text:
      unfinished.length > 0
        ? []
        : ["There is no unfinished game. Every turn that you play is saved."],
    entries: [...entriesFor(unfinished, "unfinished", host), ...(finished > 0 ? [others] : [])],
    start: unfinished.findIndex(({ isOpen }) => !isOpen),
  };
}

function finishedMenu(host: MenuHost): Menu {
  const finished = host.saves().filter(({ outcome }) => outcome !== undefined);
  return {
    title: "Finished games",
    isWide: finished.length > 0,
    text: finished.length > 0 ? [] : ["None is left."],
    entries: entriesFor(finished, "finished", host),
  };
}

function entriesFor(saves: readonly Save[], sort: string, host: MenuHost): Entry[] {
  const closed = saves.filter(({ isOpen }) => !isOpen);
  const all: Entry = {
    label: "Remove all of these",
    about: "You are asked first. A game that is open stays.",
    choose: confirmRemoval(`Remove ${count(closed.length, `${sort} game`)}?`, closed, host),
  };
  return [...saves.map((save) => entryFor(save, host)), ...(closed.length > 1 ? [all] : [])];
}

/** The texts are getters, so that a game's file is read only when its row is shown. */
function entryFor(save: Save, host: MenuHost): Entry {
  const when = save.isOpen ? "open now" : ago(save, host.now);
  return {
    get label() {
      return titleOf(save);
    },
    get notes() {
      return [whereText(save), when];
    },
    get about() {
      const seed = save.header ? `Seed ${printable(save.header.seed)}. ` : "";
      const build = buildText(save);
      const command = host.hasShell ? `From a shell: mario-cli resume ${printable(save.id)}` : "";
      return `${build && `Badges: ${build}. `}${seed}${command}`;
    },
    choose(menus) {
      if (save.fault === undefined) {
        host.resume(save);
        menus.close();
      } else menus.open(() => damageMenu(save, host));
    },
    remove(menus) {
      if (save.isOpen) menus.message = "This game is open. Start or open another first.";
      else
        confirmRemoval(
          `Remove ${titleOf(save)} (${whereText(save)}, ${when})?`,
          [save],
          host,
        )(menus);
    },
  };
}

function damageMenu(save: Save, host: MenuHost): Menu {
  const recover = (menus: MenuStack): void => {
    host.recover(save);
    menus.close();
  };
  return {
    title: "This game cannot be opened",
    isWide: true,
    text: [printable(save.fault ?? "")],
    entries: [
      { label: "Leave it", choose: (menus) => menus.back() },
      { label: "Try to go on from its last good turn, in a copy", choose: recover },
    ],
  };
}

/** "No" is the first entry, so that pressing Enter once too often removes nothing. */
function confirmRemoval(
  question: string,
  saves: readonly Save[],
  host: MenuHost,
): (menus: MenuStack) => void {
  const remove = (menus: MenuStack): void => {
    const message = host.remove(saves);
    menus.back();
    menus.message = message;
  };
  const linked = saves.some(({ isLinked }) => isLinked);
  return opensMenu(() => ({
    title: "Remove",
    isWide: true,
    text: [
      question,
      "This cannot be undone. Scores and the guide stay.",
      ...(linked ? ["A file in a folder of your own stays too, and only leaves this list."] : []),
    ],
    entries: [
      { label: "No, keep", choose: (menus) => menus.back() },
      { label: "Yes, remove", isDestructive: true, choose: remove },
    ],
  }));
}
