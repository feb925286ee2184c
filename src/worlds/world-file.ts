import * as v from "valibot";
import { EDITIONS } from "../editions/editions";
import { DEFAULT_EDITION } from "../editions/default-edition";
import { Content } from "../game/content/content";
import type { Edition } from "../game/content/edition";
import type { WorldPlan } from "../game/content/plan";
import type { Bonus } from "../game/objectives";
import { refuse } from "../support/input-error";
import { LIMITS } from "../support/limits";
import { FaultList } from "../support/toml/fault-list";
import { parseToml, type Table } from "../support/toml/parse";
import { tomlLocator, type Locator } from "../support/toml/positions";
import { A_WORD, aTable, aText, aWholeNumber } from "../support/toml/schemas";
import { unknown } from "../support/user-text";
import type { ParsedZone } from "./reading/grid";
import { readLegend, type GlyphTable } from "./reading/legend";
import { placeMario } from "./reading/mario-start";
import { readRules } from "./reading/numbers";
import { readOwnKinds } from "./reading/own-kinds";
import { linkPipes } from "./reading/pipe-links";
import { readZones } from "./reading/zones";

export const WORLD_SYNTAXES = ["toml", "grid"] as const;

/** The whole text of a world. A game file keeps it, and so needs no other file. */
export interface WorldSource {
  readonly syntax: (typeof WORLD_SYNTAXES)[number];
  readonly text: string;
}

export interface ParsedWorld {
  readonly plan: WorldPlan;
  readonly parsedZones: readonly ParsedZone[];
  readonly faults: FaultList;
  readonly locate: Locator;
  /** Whether every zone and kind could be read. Only then can the checker judge the plan. */
  readonly isComplete: boolean;
  readonly legend: GlyphTable;
}

const WORLD = {
  edition: A_WORD,
  name: aText(LIMITS.nameLength),
  description: aText(LIMITS.textLength),
  goal: A_WORD,
  bonus: A_WORD,
  hero: A_WORD,
  par: aWholeNumber(1, LIMITS.par),
  clock: aWholeNumber(1, LIMITS.runNumber),
  rules: aTable("[rules] mario.hp = 150"),
  kinds: aTable(`[kinds.sniper] like = "goomba"`),
  legend: aTable(`[legend] "@" = ["floor", "mario"]`),
  zone: v.unknown(),
};

/** Reads a world, and throws an InputError for its first fault. */
export function readWorld(source: WorldSource, editions?: readonly Edition[]): WorldPlan {
  const { plan, faults } = readLeniently(source, editions);
  faults.throwFirst();
  return plan;
}

/**
 * Reads as much of a world as it can, and lists the faults. It throws only for broken TOML or an
 * unknown edition.
 */
export function readLeniently(
  { syntax, text }: WorldSource,
  editions?: readonly Edition[],
): ParsedWorld {
  const isToml = syntax === "toml";
  if (!isToml && text.includes("[[zone]]")) {
    refuse("this looks like a TOML world, so its name must end in .toml", { line: 1, column: 1 });
  }
  const document: Table = isToml ? parseToml(text) : { zone: [{ map: text }] };
  const locate = isToml ? tomlLocator(text) : locateInGrid;
  const faults = new FaultList(locate);

  const world = faults.fields(WORLD, document, []);
  const {
    name = "Unnamed world",
    description = "",
    edition: wanted = DEFAULT_EDITION.name,
  } = world;
  const edition = editionNamed(wanted, editions, locate);
  const { par, clock } = world;
  /** Finds the goal or hero that the file names. The default is the edition's first. */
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
  const bonus = readBonus(world.bonus, edition, faults);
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
  const isLegendValid = faults.count === faultsBeforeKinds;
  const read = readZones(world.zone, legend, faults);
  const parsedZones = read ?? [];
  const zones = placeMario(parsedZones, content.hero, faults);
  const pipes = linkPipes(parsedZones, faults);
  const isComplete = isLegendValid && read !== undefined;
  return {
    plan: { name, description, content, goal, bonus, par, clock, zones, pipes },
    parsedZones,
    faults,
    locate,
    isComplete,
    legend,
  };
}

function readBonus(
  written: string | undefined,
  { name, bonuses }: Edition,
  faults: FaultList,
): Bonus | undefined {
  if (written === undefined) return undefined;
  const bonus = bonuses?.find((known) => known.name === written);
  const names = bonuses?.map((known) => known.name);
  if (!bonus)
    faults.add(["bonus"], names ? unknown("bonus", written, names) : `${name} has no bonuses`);
  return bonus;
}

function editionNamed(
  name: string,
  among: readonly Edition[] | undefined,
  locate: Locator,
): Edition {
  if (!among && name === DEFAULT_EDITION.name) return DEFAULT_EDITION;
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

export const syntaxOfFile = (name: string): WorldSource["syntax"] =>
  /\.toml$/i.test(name) ? "toml" : "grid";
