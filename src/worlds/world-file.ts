import * as v from "valibot";
import { EDITIONS } from "../editions/editions";
import { USUAL_EDITION } from "../editions/usual";
import { Content } from "../game/content/content";
import type { Edition } from "../game/content/edition";
import type { WorldPlan } from "../game/content/plan";
import { refuse } from "../support/input-error";
import { LIMITS } from "../support/limits";
import { FaultList } from "../support/toml/fault-list";
import { parseToml, type Table } from "../support/toml/parse";
import { tomlLocator, type Locator } from "../support/toml/positions";
import { A_WORD, aTable, aText, aWholeNumber } from "../support/toml/schemas";
import { unknown } from "../support/user-text";
import type { Drawing } from "./reading/grid";
import { readLegend } from "./reading/legend";
import { placeMario } from "./reading/mario-start";
import { readRules } from "./reading/numbers";
import { readOwnKinds } from "./reading/own-kinds";
import { linkPipes } from "./reading/pipe-links";
import { readZones } from "./reading/zones";

export const WORLD_SYNTAXES = ["toml", "grid"] as const;

/** A world's whole text. A game file keeps it, and so needs no other file. */
export interface WorldSource {
  readonly syntax: (typeof WORLD_SYNTAXES)[number];
  readonly text: string;
}

export interface WorldReading {
  readonly plan: WorldPlan;
  readonly drawings: readonly Drawing[];
  readonly faults: FaultList;
  readonly locate: Locator;
  /** Whether every zone and kind was understood, so that the plan is worth a closer look. */
  readonly isWhole: boolean;
}

const WORLD = {
  edition: A_WORD,
  name: aText(LIMITS.nameLength),
  description: aText(LIMITS.textLength),
  goal: A_WORD,
  hero: A_WORD,
  par: aWholeNumber(1, LIMITS.par),
  clock: aWholeNumber(1, LIMITS.runNumber),
  rules: aTable("[rules] mario.hp = 150"),
  kinds: aTable(`[kinds.sniper] like = "goomba"`),
  legend: aTable(`[legend] "@" = ["floor", "mario"]`),
  zone: v.unknown(),
};

/** The world, or an InputError for its first fault. */
export function readWorld(source: WorldSource, editions?: readonly Edition[]): WorldPlan {
  const { plan, faults } = readLeniently(source, editions);
  faults.throwFirst();
  return plan;
}

/** Reads as far as it can. Only broken TOML or an unknown edition stops it. */
export function readLeniently(
  { syntax, text }: WorldSource,
  editions?: readonly Edition[],
): WorldReading {
  const isToml = syntax === "toml";
  if (!isToml && text.includes("[[zone]]")) {
    refuse("this looks like a TOML world, so its name must end in .toml", { line: 1, column: 1 });
  }
  const document: Table = isToml ? parseToml(text) : { zone: [{ map: text }] };
  const locate = isToml ? tomlLocator(text) : locateInGrid;
  const faults = new FaultList(locate);

  const world = faults.fields(WORLD, document, []);
  const { name = "Unnamed world", description = "", edition: wanted = USUAL_EDITION.name } = world;
  const edition = editionNamed(wanted, editions, locate);
  const { par, clock } = world;
  /** One of the edition's, by default the first. */
  const choose = <T extends { readonly name: string }>(
    key: "goal" | "hero",
    all: readonly [T, ...T[]],
  ): T => {
    const written = world[key];
    const chosen = all.find((known) => known.name === written);
    if (written !== undefined && !chosen) {
      const known = all.map((some) => some.name);
      faults.add([key], `${unknown(key, written, known)} (the edition is ${edition.name})`);
    }
    return chosen ?? all[0];
  };
  const goal = choose("goal", edition.goals);
  const hero = choose("hero", edition.heroes);
  if (par !== undefined && edition.hasDice)
    faults.add(["par"], `${edition.name} has dice, so it can have no par`);
  if (clock !== undefined && !edition.tables.some((table) => table.name === "clock"))
    faults.add(["clock"], `${edition.name} has no clock`);
  const rules = readRules(world.rules, edition, faults);

  const faultsBeforeKinds = faults.count;
  const own = readOwnKinds(world.kinds, new Content(edition, rules, [], hero), faults);
  const { content } = own;
  const legend = readLegend(world.legend, own, faults);
  const isLegendSound = faults.count === faultsBeforeKinds;
  const read = readZones(world.zone, legend, faults);
  const drawings = read ?? [];
  const zones = placeMario(drawings, content.hero, faults);
  const pipes = linkPipes(drawings, faults);
  const isWhole = isLegendSound && read !== undefined;
  return {
    plan: { name, description, content, goal, par, clock, zones, pipes },
    drawings,
    faults,
    locate,
    isWhole,
  };
}

function editionNamed(
  name: string,
  among: readonly Edition[] | undefined,
  locate: Locator,
): Edition {
  if (!among && name === USUAL_EDITION.name) return USUAL_EDITION;
  const editions = among ?? EDITIONS;
  const names = editions.map((known) => known.name);
  return (
    editions[names.indexOf(name)] ??
    refuse(unknown("edition", name, names), locate({ path: ["edition"] }))
  );
}

const locateInGrid: Locator = ({ cell = { row: 0, offset: 0 } }) => ({
  line: cell.row + 1,
  column: cell.offset + 1,
});
