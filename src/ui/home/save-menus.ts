import { printable } from "../../support/user-text";
import { count } from "../wording/names";
import { ago, titleOf, whereText, type Save } from "../wording/records/saves";
import type { House } from "./house";
import { opening, type Entry, type Menu } from "./menu";
import type { Walk } from "./walk";

export function unfinishedMenu(house: House): Menu {
  const title = "Continue";
  if (!house.isSaving)
    return { title, text: ["Saved games are left alone with --no-save."], entries: [] };
  const saves = house.saves();
  const unfinished = saves.filter(({ outcome }) => outcome === undefined);
  const finished = saves.length - unfinished.length;
  const others: Entry = {
    label: `Finished games (${finished})`,
    about: "Look at how they ended, or remove them.",
    choose: opening(() => finishedMenu(house)),
  };
  return {
    title,
    isWide: unfinished.length > 0,
    text:
      unfinished.length > 0
        ? []
        : ["There is no unfinished game. Every turn that you play is saved."],
    entries: [...listOf(unfinished, "unfinished", house), ...(finished > 0 ? [others] : [])],
    start: unfinished.findIndex(({ isOpen }) => !isOpen),
  };
}

function finishedMenu(house: House): Menu {
  const finished = house.saves().filter(({ outcome }) => outcome !== undefined);
  return {
    title: "Finished games",
    isWide: finished.length > 0,
    text: finished.length > 0 ? [] : ["None is left."],
    entries: listOf(finished, "finished", house),
  };
}

function listOf(saves: readonly Save[], sort: string, house: House): Entry[] {
  const closed = saves.filter(({ isOpen }) => !isOpen);
  const all: Entry = {
    label: "Remove all of these",
    about: "You are asked first. A game that is open stays.",
    choose: asking(`Remove ${count(closed.length, `${sort} game`)}?`, closed, house),
  };
  return [...saves.map((save) => entryFor(save, house)), ...(closed.length > 1 ? [all] : [])];
}

/** A game is read only when its row is shown. */
function entryFor(save: Save, house: House): Entry {
  const when = save.isOpen ? "open now" : ago(save, house.now);
  const seed = save.header ? `Seed ${printable(save.header.seed)}. ` : "";
  return {
    label: titleOf(save),
    get notes() {
      return [whereText(save), when];
    },
    about: `${seed}From a shell: mario-cli resume ${printable(save.id)}`,
    choose(walk) {
      if (save.fault === undefined) {
        house.resume(save);
        walk.play();
      } else walk.open(() => damageMenu(save, house));
    },
    remove(walk) {
      if (save.isOpen) walk.said = "This game is open. Start or open another first.";
      else asking(`Remove ${titleOf(save)} (${whereText(save)}, ${when})?`, [save], house)(walk);
    },
  };
}

function damageMenu(save: Save, house: House): Menu {
  const recover = (walk: Walk): void => {
    house.recover(save);
    walk.play();
  };
  return {
    title: "This game cannot be opened",
    isWide: true,
    text: [printable(save.fault ?? "")],
    entries: [
      { label: "Leave it", choose: (walk) => walk.back() },
      { label: "Try to go on from its last good turn, in a copy", choose: recover },
    ],
  };
}

/** Keeping comes first, so that one Enter too many removes nothing. */
function asking(question: string, saves: readonly Save[], house: House): (walk: Walk) => void {
  const remove = (walk: Walk): void => {
    const said = house.remove(saves);
    walk.back();
    walk.said = said;
  };
  const linked = saves.some(({ isLinked }) => isLinked);
  return opening(() => ({
    title: "Remove",
    isWide: true,
    text: [
      question,
      "This cannot be undone. Scores and the guide stay.",
      ...(linked ? ["A file in a folder of your own stays too, and only leaves this list."] : []),
    ],
    entries: [
      { label: "No, keep", choose: (walk) => walk.back() },
      { label: "Yes, remove", isGrave: true, choose: remove },
    ],
  }));
}
