import { stringify } from "smol-toml";
import type { Point } from "../../engine/geometry";
import { Random, shuffled } from "../../engine/random";
import type { Kind } from "../../game/content/kind";
import { Exit } from "../../game/grounds/exit";
import { Coin } from "../../game/items/coin";
import { HandcuffKeys } from "../../game/items/handcuff-keys";
import type { Objective } from "../../game/objectives";
import { isWearable } from "../../game/roles/item-roles";
import { Status } from "../../game/status";
import { refuse } from "../../support/input-error";
import { isTable, type Table } from "../../support/toml/parse";
import type { WorldSource } from "../world-file";
import { drawField } from "./field";
import { Itinerary, type Stop } from "./itinerary";
import { layOutPiece } from "./rooms";
import { find, put, type Rows } from "./rows";
import { BADGES, EXIT, EXITS, piecesOf, PRIZE, SPOT, type Run, type RunLevel } from "./run-file";

/** What a player chooses before a run, besides the seed. */
export interface Setup {
  readonly hero?: string | undefined;
  /** From 1. */
  readonly rank?: number | undefined;
}

const GOALS: Readonly<Record<RunLevel["goals"][number], Objective["name"]>> = {
  flag: "flag",
  key: "flag",
  keys: "flag",
  sweep: "sweep",
  boss: "sweep",
  escort: "escort",
};

const KEYS: Partial<Record<RunLevel["goals"][number], number>> = { key: 1, keys: 2 };

/** Makes the levels of one seed's run, each as an ordinary world file. */
export class LevelMaker {
  readonly itinerary: Itinerary;
  private readonly ranks: Run["rank"];

  constructor(
    private readonly run: Run,
    private readonly seed: string,
    private readonly setup: Setup,
  ) {
    const { rank = 1 } = setup;
    if (rank > run.rank.length)
      refuse(`there is no rank ${rank}; ${run.name} has ranks 1 to ${run.rank.length}`);
    this.itinerary = new Itinerary(run, seed);
    this.ranks = run.rank.slice(0, rank);
  }

  /** A shop leaves out the badges whose effects Mario has. */
  make(stop: Stop, effects: readonly string[] = []): WorldSource {
    const { run } = this;
    const { level, prize } = stop;
    const dice = new Random(
      this.seed,
      `${stop.world.id} ${stop.number} ${level ? "level" : "shop"}`,
    );
    const goal = (level && dice.pick(level.goals)) ?? "flag";
    const legend: Record<string, unknown> = {
      ...run.legend,
      ...(prize && { [PRIZE]: prize.items }),
    };
    const rows =
      level && goal !== "boss" ? this.field(stop, level, goal, dice) : this.whole(stop, dice);
    const kinds = level
      ? run.kinds
      : { ...run.kinds, ...this.stockShop(rows, legend, effects, dice) };
    const labels = this.itinerary.after(stop).map(labelOf);
    find(rows, (glyph) => glyph === EXIT).forEach((tile, index) => {
      const [glyph, text = index === 0 ? "Home" : undefined] = [EXITS[index] ?? ".", labels[index]];
      put(rows, tile, text ? glyph : this.sealFor(tile, rows, stop));
      if (text) legend[glyph] = [Exit.nature.kind, { text }];
    });

    const head = {
      edition: run.edition,
      name: stop.name,
      description: [openingOf(stop), exitsText(labels)].join(" ").trim(),
      goal: GOALS[goal],
      hero: this.setup.hero,
      clock: level && Math.max(1, level.clock - this.handicap("haste")),
      rules: this.ranks.reduce((rules, rank) => merged(rules, rank.rules), run.rules),
      kinds,
      legend,
    };
    const zone = `[[zone]]\n${stringify({ name: stop.name })}map = '''\n${rows.map((row) => row.join("")).join("\n")}\n'''\n`;
    return { syntax: "toml", text: `${stringify(head)}\n${zone}` };
  }

  private field(stop: Stop, level: RunLevel, goal: RunLevel["goals"][number], dice: Random): Rows {
    const enemies = level.enemies + (stop.prize?.enemies ?? 0) + this.handicap("enemies");
    const treasures = [
      ...new Array<string>(KEYS[goal] ?? 0).fill(HandcuffKeys.nature.glyph),
      ...(stop.prize ? [PRIZE] : []),
    ];
    return drawField({ stop, goal, enemies, treasures }, this.run, dice).map((row) =>
      row.map((glyph) => (glyph === "." ? stop.world.ground : glyph)),
    );
  }

  /** An arena or a shop is one piece. */
  private whole({ world, level, name }: Stop, dice: Random): Rows {
    const piece = dice.weighted(
      piecesOf(this.run, world).filter(({ role }) => role === (level ? "arena" : "shop")),
    );
    const { rows } =
      (piece && layOutPiece(piece, this.run, dice, () => true)) ??
      refuse(`there is no piece for ${name}`);
    if (level)
      for (const spot of find(rows, (glyph) => glyph === SPOT)) put(rows, spot, Coin.nature.glyph);
    return rows;
  }

  /** Lays a choice of badges on a shop's spots, and returns the kinds that put wares on its shelf. */
  private stockShop(
    rows: Rows,
    legend: Record<string, unknown>,
    effects: readonly string[],
    dice: Random,
  ): Table {
    const { content, kinds, shop } = this.run;
    const isNewBadge = ({ specimen }: Kind): boolean =>
      isWearable(specimen) && !effects.includes(specimen.effect.name);
    const badges = shuffled(content.kinds.filter(isNewBadge), dice).map(({ name }) => name);
    find(rows, (glyph) => glyph === SPOT).forEach((spot, index) => {
      const [glyph, badge] = [BADGES[index], badges.pop()];
      put(rows, spot, glyph && badge ? glyph : ".");
      if (glyph && badge) legend[glyph] = [badge];
    });
    const wares = [
      ...content.stock.map(({ kind, price }) => [kind.name, price] as const),
      ...shuffled(Object.entries(shop.prices), dice).slice(0, shop.wares),
      ...badges.slice(0, shop.badges).map((name) => [name, shop["badge-price"]] as const),
    ];
    const markup = 1 + this.handicap("markup") / 100;
    return Object.fromEntries(
      wares.map(([name, price]) => {
        const own = kinds[name];
        return [
          name,
          { ...(isTable(own) ? own : { like: name }), price: Math.round(price * markup) },
        ];
      }),
    );
  }

  /** An exit that leads nowhere becomes ground, or more of the wall that it is in. */
  private sealFor({ x, y }: Point, rows: Rows, { world }: Stop): string {
    const above = rows[y - 1]?.[x] ?? "";
    return this.run.meanings.get(above)?.terrain.hasCapability(Status.Solid) ? above : world.ground;
  }

  private handicap(what: "enemies" | "haste" | "markup"): number {
    return this.ranks.reduce((sum, rank) => sum + rank[what], 0);
  }
}

const labelOf = ({ name, prize }: Stop): string =>
  prize ? `${name}: ${prize.label}, ${prize.danger}` : name;

function openingOf({ world, level }: Stop): string {
  if (!level) return "One badge (@) is free, and Toad (O) sells more.";
  return (level === world.levels[0] && world.intro) || "";
}

const exitsText = ([first, second]: readonly string[]): string =>
  second
    ? `North exit to ${first ?? ""}. South exit to ${second}.`
    : `The exit leads ${first ? `to ${first}` : "home"}.`;

function merged(under: Table, over: Table): Table {
  const both = Object.entries(over).map(([key, value]) => {
    const before = under[key];
    return [key, isTable(before) && isTable(value) ? merged(before, value) : value] as const;
  });
  return { ...under, ...Object.fromEntries(both) };
}
