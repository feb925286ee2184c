import { format } from "prettier";
import { adventure } from "../../src/editions/adventure/adventure";
import { classic } from "../../src/editions/classic/classic";
import { Content } from "../../src/game/content/content";
import type { Edition } from "../../src/game/content/edition";
import { isActorKind, isGroundKind, isItemKind, type Kind } from "../../src/game/content/kind";
import { BADGE_FAMILIES, type BadgeFamily, type Effect } from "../../src/game/effects";
import { INTENTS } from "../../src/game/intents";
import { isWearable } from "../../src/game/roles";
import { Status } from "../../src/game/status";
import { kebabCase, rulesOf } from "../../src/worlds/reading/numbers";
import { readEvents } from "./events";

/** A table is its heading and then its rows. */
type Table = readonly (readonly string[])[];

const code = (text: string): string => `\`${text}\``;

const COLUMNS = {
  Glyph: ({ prototype }) => code(prototype.appearance.glyph),
  Kind: ({ id }) => code(id),
  Badge: ({ id }) => code(id.replace(/-badge$/, "")),
  Letter: ({ prototype: { appearance } }) => (appearance.letter ? code(appearance.letter) : ""),
  "In brief": ({ prototype }) => prototype.appearance.about,
} satisfies Record<string, (kind: Kind) => string>;

function kindTable(
  edition: Edition,
  isListed: (kind: Kind) => boolean,
  columns: readonly (keyof typeof COLUMNS)[] = ["Glyph", "Kind", "In brief"],
): Table {
  const kinds = new Content(edition).kinds.filter(isListed);
  return [columns, ...kinds.map((kind) => columns.map((column) => COLUMNS[column](kind)))];
}

function numberTable(edition: Edition): Table {
  const groups = new Map<string, string[]>();
  for (const { table, field, usual } of rulesOf(edition).values()) {
    groups.set(table, [...(groups.get(table) ?? []), `${code(kebabCase(field))} ${usual}`]);
  }
  const rows = [...groups].map(([group, numbers]) => [code(group), numbers.join(", ")]);
  return [["Group", "Numbers and their defaults"], ...rows];
}

const isBoss = ({ prototype }: Kind): boolean => prototype.hasCapability(Status.Boss);
const isBadge = ({ prototype }: Kind): boolean => prototype.hasCapability(Status.Badge);
const wornAs = ({ prototype }: Kind): Effect | undefined =>
  isWearable(prototype) ? prototype.effect : undefined;

function badgeTable(family: BadgeFamily): Table {
  const isListed = (kind: Kind): boolean =>
    wornAs(kind)?.slot === "badge" && wornAs(kind)?.family === family;
  return kindTable(adventure, isListed, ["Badge", "Letter", "In brief"]);
}

const ITEM_COLUMNS = ["Glyph", "Kind", "Letter", "In brief"] as const;

const TABLES: Readonly<Record<string, () => Table>> = {
  "classic kinds": () => kindTable(classic, () => true, ITEM_COLUMNS),
  "classic numbers": () => numberTable(classic),
  "adventure actors": () => kindTable(adventure, (kind) => isActorKind(kind) && !isBoss(kind)),
  "adventure bosses": () => kindTable(adventure, isBoss),
  "adventure grounds": () => kindTable(adventure, isGroundKind),
  "adventure items": () =>
    kindTable(adventure, (kind) => isItemKind(kind) && !isBadge(kind), ITEM_COLUMNS),
  ...Object.fromEntries(
    BADGE_FAMILIES.map((family) => [`${family} badges`, () => badgeTable(family)]),
  ),
  talents: () =>
    kindTable(adventure, (kind) => wornAs(kind)?.slot === "talent", ["Kind", "In brief"]),
  "adventure numbers": () => numberTable(adventure),
  intents: () => [
    ["Intent", "The enemy"],
    ...Object.entries(INTENTS).map(([intent, meaning]) => [code(intent), meaning]),
  ],
  events: () => [
    ["Type", "Fields", "Meaning"],
    ...readEvents().map(({ type, fields, meaning }) => [
      code(type),
      fields.map(code).join(", "),
      meaning,
    ]),
  ],
};

export const TABLE_NAMES = Object.keys(TABLES);

/** A page asks for a table with this comment. The table follows it, after an empty line. */
const MARKED_TABLE = /^(<!-- npm run tables: (.*) -->\n)(?:\n(?:\|.*\n)+)?/gm;

function markdownOf(name: string): string {
  const [heading, ...rows] = TABLES[name]?.() ?? [];
  if (!heading) throw new Error(`There is no table "${name}". Use ${TABLE_NAMES.join(", ")}.`);
  return [heading, heading.map(() => "-"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |\n`)
    .join("");
}

/** Returns a page of the manual with each table that it asks for made anew. */
export async function withCurrentTables(page: string): Promise<string> {
  let current = page;
  for (const [old, comment = "", name = ""] of page.matchAll(MARKED_TABLE)) {
    const table = await format(markdownOf(name), { parser: "markdown" });
    current = current.replace(old, () => `${comment}\n${table}`);
  }
  return current;
}
