import { Playthrough } from "../../src/playthrough/playthrough";
import { Refusal } from "../../src/playthrough/refusal";
import { fullLabel } from "../../src/ui/wording/choices/labels";
import { lastTurn } from "../../src/ui/wording/events/messages";
import { objectionText } from "../../src/ui/wording/choices/refusals";
import { readWorld } from "../../src/worlds/world-file";

const ENEMIES = ["goomba", "koopa", "flying-koopa", "piranha-plant", "bowser"];
const all = (kinds, field, value) =>
  Object.fromEntries(kinds.map((kind) => [`${kind}.${field}`, value]));

export const alwaysHits = all(["mario", "wrench", ...ENEMIES], "hit-chance", 1);
export const enemiesMiss = all(ENEMIES, "hit-chance", 0);
export const marioWins = { ...alwaysHits, ...enemiesMiss, "mario.damage": 1000 };
/** Trees age, and nothing else about them is left to chance. */
export const stillForest = {
  "sprout.spawn-chance": 0,
  "sapling.coin-chance": 0,
  "mature.spawn-chance": 0,
  "mature.wither-chance": 0,
  "mature.seed-every": 1000,
  "flower.chance": 0,
  "forest.regrowth": 0,
};

function toml(value) {
  if (Array.isArray(value)) return `[${value.map(toml).join(", ")}]`;
  if (typeof value !== "object") return JSON.stringify(value);
  return `{ ${Object.entries(value).map(([key, inner]) => `${key} = ${toml(inner)}`)} }`;
}

/** Zones are parted by "|" and rows by spaces. `kinds` may be a list of pairs, to keep its order. */
export function worldText(picture, { rules = {}, legend = {}, kinds = [], head = "" } = {}) {
  const table = (entries, name) =>
    (Array.isArray(entries) ? entries : Object.entries(entries)).map(
      ([key, value]) => `${name(key)} = ${toml(value)}`,
    );
  const own = table(kinds, String);
  return [
    ...(head ? [head] : []),
    ...(own.length > 0 ? ["[kinds]", ...own] : []),
    "[rules]",
    ...table(rules, String),
    "[legend]",
    ...table(legend, JSON.stringify),
    ...picture
      .split("|")
      .flatMap((zone) => ["[[zone]]", "map = '''", ...zone.trim().split(/\s+/), "'''"]),
  ].join("\n");
}

export const planOf = (picture, options) =>
  readWorld({ syntax: "toml", text: worldText(picture, options) });

/** Throws a refusal as a player would be told it. */
export function inWords(game, attempt) {
  try {
    return attempt();
  } catch (error) {
    throw error instanceof Refusal ? new Error(objectionText(error.objection, game)) : error;
  }
}

export class TestGame extends Playthrough {
  /** Keys or ids, each with an optional repeat: "6 5*3 jump:e". */
  do(choices) {
    for (const [choice, times = 1] of choices.split(" ").map((word) => word.split("*"))) {
      for (let count = 0; count < Number(times); count++)
        inWords(this, () => this.step(this.resolve(choice)));
    }
    return this;
  }

  get picture() {
    return this.view().rows().join(" ");
  }

  get hp() {
    return this.view().mario.hp;
  }

  get ids() {
    return this.menu().map(({ id }) => id);
  }

  get carried() {
    return this.view().inventory.map(({ kind }) => kind);
  }

  get statuses() {
    return this.view().mario.statuses.map(({ effect }) => effect.name);
  }

  get messages() {
    return lastTurn(this);
  }

  actor(kind) {
    return this.view().actors.find((actor) => actor.kind === kind);
  }

  label(key) {
    return fullLabel(this.menu().find((entry) => entry.key === key));
  }

  harm(id) {
    return this.menu().find((entry) => entry.id === id).forecast.harm;
  }

  eventsOf(type) {
    return this.events.filter((event) => event.type === type);
  }
}

/** A game on a drawn map. Nobody chatters unless the test asks for it. */
export function play(picture, rules = {}, legend = {}, seed = "1") {
  return new TestGame(planOf(picture, { rules: { "speech.chance": 0, ...rules }, legend }), seed);
}

/** The same, in a world with kinds of its own. */
export function playWith(kinds, picture, rules = {}, legend = {}) {
  const options = { kinds, rules: { "speech.chance": 0, ...rules }, legend };
  return new TestGame(planOf(picture, options), "1");
}
