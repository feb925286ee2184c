import type { WorldPlan } from "../../game/content/plan";
import { VERSION } from "../../support/version";
import type { GameSource } from "../game-source";
import { FORMAT, type Header } from "./format";

/** Makes the first line of a new game's file. */
export function newHeader(
  { source, plan }: { readonly source: GameSource; readonly plan: WorldPlan },
  { id, seed, map, ...marks }: Pick<Header, "id" | "seed" | "map" | "daily" | "practice">,
): Header {
  const edition = plan.content.edition.name;
  const signature = { game: "mario-cli", format: FORMAT, version: VERSION } as const;
  return { ...signature, id, seed, map, edition, ...marks, world: source };
}
