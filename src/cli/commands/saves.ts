import { SaveList } from "../../app/saves/save-list";
import { jsonLine } from "../../playthrough/game-file/format";
import { printable } from "../../support/user-text";
import {
  ago,
  buildText,
  removalText,
  setupOf,
  titleOf,
  whereText,
  type Save,
} from "../../ui/wording/records/saves";
import { table } from "../../ui/wording/table";
import { EXIT } from "../exit-status";
import { saveNamed } from "../games/game-names";
import { DiskStorage } from "../storage/disk-storage";
import { Output } from "../terminal/output";

export interface SavesFlags {
  readonly json?: boolean;
  readonly remove?: readonly string[];
  readonly removeFinished?: boolean;
}

export async function saves({ json, remove, removeFinished }: SavesFlags): Promise<void> {
  const list = new SaveList(new DiskStorage());
  const all = list.list();
  const output = new Output(process.stdout);
  if (!remove && !removeFinished) {
    if (json) output.add(all.map((save) => jsonLine(jsonOf(save))).join(""));
    const lines = json ? [] : listLines(all);
    list.close();
    return output.print(lines);
  }
  // All names are looked up first, so that nothing is removed if one of them is wrong.
  const named = (remove ?? []).map((id) => saveNamed(id, all));
  const { removed, refusals } = list.remove(
    all.filter((save) => named.includes(save) || (removeFinished && save.outcome)),
  );
  await output.print([removalText(removed)]);
  await new Output(process.stderr).print(
    refusals.map(({ message }) => `mario-cli: ${printable(message)}`),
  );
  if (refusals.length > 0) process.exitCode = EXIT.wrongCall;
}

function listLines(all: readonly Save[]): string[] {
  if (all.length === 0) return ["There is no saved game."];
  const now = Date.now();
  return [
    ...table([
      ["Id", "Game", "Where", "Played", all.some(buildText) ? "Badges" : ""],
      ...all.map((save) => [
        printable(save.id),
        titleOf(save),
        whereText(save),
        ago(save, now),
        buildText(save),
      ]),
    ]),
    "",
    "Go on with one: mario-cli resume ID",
    "Remove some: mario-cli saves --remove ID..., or --remove-finished",
  ];
}

function jsonOf(save: Save): object {
  const { id, path, isLinked, header, outcome, turn, place, quest, playedAt, fault } = save;
  const { hero, rank } = header ? setupOf(header) : {};
  return {
    id,
    path,
    linked: isLinked,
    map: header?.map,
    seed: header?.seed,
    daily: header?.daily,
    hero,
    rank,
    outcome: outcome ?? "playing",
    turn,
    place,
    stop: quest?.stop,
    badges: quest?.badges,
    date: (playedAt !== 0 && new Date(playedAt).toJSON()) || undefined,
    fault,
  };
}
