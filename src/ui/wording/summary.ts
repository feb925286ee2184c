import type { Content } from "../../game/content/content";
import type { Objective } from "../../game/objectives";
import type { Header } from "../../playthrough/game-file/format";
import type { Replay } from "../../playthrough/game-file/replay";
import type { View } from "../../playthrough/view";
import { printable } from "../../support/user-text";
import { a, count, named, starring } from "./names";
import { shellOption } from "./shell";

export function lossText(cause: string | null | undefined, content: Content): string {
  return `killed by ${a(named(cause ?? "mystery", content))}`;
}

const FEATS: Readonly<Record<Objective["name"], string>> = {
  rescue: "freed Peach",
  flag: "reached the flag",
  clear: "cleared the room",
  sweep: "cleared the room",
  escort: "brought Peach home",
};

/** A game or its recording. */
interface Played {
  readonly header: Header;
  readonly undos: number;
  readonly hints: number;
}

export function summaryText(view: View, { header, undos, hints }: Played): string[] {
  const { seed, map, daily } = header;
  const { outcome, causeOfDeath, turn, enemiesDefeated, coins, coinsEarned } = view;
  const ending =
    outcome === "won"
      ? FEATS[view.goal.name]
      : lossText(causeOfDeath, view.content) + (view.level ? ` in ${view.level.name}` : "");
  const feats = `${count(enemiesDefeated, "enemy", "enemies")} defeated, $${coinsEarned} in coins`;
  const world = map === "classic" ? "" : ` ${shellOption("--map", map)}`;
  const hasDice = view.content.edition.hasDice || view.level !== undefined;
  const { hero, rank } = header.world.syntax === "run" ? header.world : {};
  const setup = (hero ? ` ${shellOption("--hero", hero)}` : "") + (rank ? ` --rank ${rank}` : "");
  const again = `mario-cli${hasDice ? ` ${shellOption("--seed", seed)}` : ""}${world}${setup}`;
  const turns = count(turn, "turn");
  const help = count(undos, "undo") + (hints > 0 ? `, ${count(hints, "hint")}` : "");
  return [
    starring(
      outcome === "won"
        ? `Victory! Mario ${ending} in ${turns}.${parText(view)}`
        : `Mario was ${ending} after ${turns}.`,
      view.content,
    ),
    `${feats} collected ($${coins} left), ${help}.`,
    `Play ${hasDice ? "this seed" : "it"} again: ${again}`,
    ...(daily ? [`mario-cli daily ${printable(seed)}: ${ending}, ${turns}, ${help}`] : []),
  ];
}

function parText({ par, turn, mario }: View): string {
  if (par === undefined) return "";
  return turn === par && mario.hp === mario.maxHp ? " That is par!" : ` Par is ${par}, unhurt.`;
}

export const NO_WIN_LEFT = "No win is left from here.";

export function driftText(turn: number): string {
  return `From turn ${turn} on, today's rules play this game differently than it was recorded.`;
}

/** What a viewer should know at this point of a replay. */
export function replayNotes({ game, recording, driftsAt }: Replay): string[] {
  return [
    ...(driftsAt === undefined
      ? []
      : [`${driftText(driftsAt)} The replay goes on from the next snapshot, if there is one.`]),
    ...(game.isOver ? summaryText(game.view(), recording) : []),
  ];
}
