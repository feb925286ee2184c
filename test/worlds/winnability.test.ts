import { expect, it } from "vitest";
import { solve } from "../../src/bot/search/solver";
import { provesNoWin } from "../../src/cli/solving";
import { adventure } from "../../src/editions/adventure/adventure";
import { HoldOut } from "../../src/editions/adventure/goals/survive";
import { Random } from "../../src/engine/random";
import { Content } from "../../src/game/content/content";
import { Status } from "../../src/game/status";
import { Playthrough } from "../../src/playthrough/playthrough";
import { checkWorld } from "../../src/worlds/checker/check-world";
import { readWorld } from "../../src/worlds/world-file";
import { EFFORT } from "../support/properties";

const KEY_HOLDERS = ["goomba", "spiny", "flying-koopa", "thwomp", "boo"]
  .map(
    (like, index) =>
      `[kinds.holder-${index}]\nlike = "${like}"\nglyph = "${index + 1}"\ndrops = "key"`,
  )
  .join("\n");

/** `/` parts a picture's rows, and `|` its zones. The digits 1 to 5 are enemies that hold a key. */
function worldOf(goal, picture, head = "") {
  const zones = picture
    .split("|")
    .map((zone) => `[[zone]]\nmap = '''\n${zone.replaceAll("/", "\n").replaceAll("!", "/")}\n'''`);
  const legend = `[legend]\n"6" = "red-coin"\n"@" = "magnet-badge"\n"[" = ["question-block", { holds = "fire-flower" }]\n"]" = ["pit", "key"]`;
  const text = [
    `edition = "adventure"\ngoal = "${goal}"`,
    head,
    KEY_HOLDERS,
    legend,
    ...zones,
  ].join("\n");
  return { syntax: "toml", text };
}
const errorsOf = (source, options) =>
  checkWorld(source, options).errors.map(({ message }) => message);
const search = (source, mostStates) =>
  solve(new Playthrough(readWorld(source), "1"), { mayBeHurt: true, mostStates }).result;

it.each([
  ["escort", "Pm:....>", "no way leads Peach to the flag"],
  ["escort", "Pm=....>", "no way leads Peach to the flag"],
  ["escort", "PmO...>", "no way leads Peach to the flag"],
  ["escort", "P#m..>", "no way leads Peach to the flag"],
  ["escort", "PmC|C.>", "no way leads Peach to the flag"],
  ["escort", "Pm..>.::P", "no way leads Peach to the flag"],
  ["clear", "m.../.###/.#g#/.###", "this Goomba cannot be defeated: walls shut it off"],
  ["clear", "mf#H", "walls shut it off"],
  ["clear", "m.#.M", "walls shut it off"],
  ["clear", "mC|C#g", "walls shut it off"],
  ["sweep", "m>#g", "walls shut it off"],
  ["clear", "m::g", "Mario can never get near it"],
  ["clear", "m::K", "Mario can never get near it"],
  ["sweep", "m>.S", "it cannot be stomped, and there is no pit"],
  ["flag", "m>#1", "which holds a key, cannot be defeated: walls"],
  ["flag", "m>.2", "which holds a key, cannot be defeated: it cannot be stomped"],
  ["flag", "m>/../.4", "nothing hurts it"],
  ["rescue", "Pm.2", "which holds the key, cannot be defeated"],
])("finds that %s cannot be won on %s", (goal, picture, cause) => {
  const source = worldOf(goal, picture);
  expect(errorsOf(source)).toEqual([expect.stringContaining(cause)]);
  expect(search(source)).toBe("unsolvable");
});

it.each([
  ["escort", ".m:>/.P::"],
  ["escort", "mP#/##>"],
  ["escort", "Pm=...>", 'hero = "wario"'],
  ["clear", "m.S:"],
  ["clear", "mD.S"],
  ["clear", "mf.::g"],
  ["clear", "m.::F"],
  ["clear", "m..#q"],
  ["clear", "mN#g"],
  ["flag", "m@>]"],
  ["flag", "meOO>"],
  ["rescue", "Pm..::3"],
])("passes %s on %s, which can be won", (goal, picture, head) => {
  const source = worldOf(goal, picture, head);
  expect([errorsOf(source), search(source)]).toEqual([[], "solved"]);
});

it("asks the solver where a look at the map is not enough", () => {
  // A stomp only knocks a Bully back, and there is no pit.
  const bully = worldOf("clear", "m.u");
  expect(errorsOf(bully)).toEqual([]);
  expect(errorsOf(bully, { provesNoWin })).toEqual([expect.stringContaining("the solver")]);
});

it("passes a world that only a hidden item can win", () => {
  const source = worldOf("clear", "[m.::g");
  expect([search(source), errorsOf(source, { provesNoWin })]).toEqual(["solved", []]);
});

it("warns of an escort without Peach", () => {
  expect(checkWorld(worldOf("escort", "m.>")).warnings).toMatchObject([
    { message: expect.stringContaining("no Peach") },
  ]);
});

const { kinds, hero } = new Content(adventure);
const isPlaced = ({ prototype }) =>
  ![Status.NeedsText, Status.Badge].some((capability) => prototype.hasCapability(capability));
const ANY = kinds
  .filter((kind) => kind !== hero && isPlaced(kind))
  .map(({ prototype }) => prototype.appearance.glyph.replace("/", "!"));
const NEEDS = {
  rescue: ["Pk", "P1", "P2", "P3"],
  flag: [">", ">k", ">1"],
  escort: ["P>"],
  catch: ["aC", "aaC", "aa"],
  collect: ["6", "66"],
  outrun: [">"],
  destroy: ["<"],
  boss: ["M", "B"],
};

/** A tiny world that is mostly obstacles, with what its goal needs and up to three things of any kind. */
function randomWorld(goal, seed) {
  const random = new Random(seed, goal);
  const [width, height] = [random.between(4, 7), random.between(1, 3)];
  const terrain = random.pick(["..#", "..:", ".##", ".##:=", "...#:="]);
  const tiles = Array.from({ length: width * height }, () => random.pick([...terrain]));
  const enemy = random.pick([..."ggSK", random.pick(ANY)]);
  const needs = random.pick(NEEDS[goal] ?? [enemy]) + (goal === "sweep" ? ">" : "");
  const extras = Array.from({ length: random.between(0, 3) }, () =>
    random.pick([...ANY, ..."@12345"]),
  );
  const free = [...tiles.keys()];
  for (const glyph of ["m", ...needs, ...extras].slice(0, tiles.length))
    tiles[free.splice(random.between(0, free.length - 1), 1)[0]] = glyph;
  const picture = tiles
    .join("")
    .match(new RegExp(`.{${width}}`, "g"))
    .join("/");
  const head = `hero = "${random.pick(adventure.heroes).name}"${random.chance(0.1) ? "\nclock = 2" : ""}`;
  return { picture, head, source: worldOf(goal, picture, head) };
}

// The checker never calls a hold-out unwinnable, since it asks nothing but to last.
it.each(adventure.goals.filter((goal) => !(goal instanceof HoldOut)).map(({ name }) => name))(
  "fails no small %s world that the solver wins",
  (goal) => {
    // A shorter run would meet too few worlds that fail the check.
    const effort = Math.max(1, EFFORT);
    let failed = 0;
    // Each new kind changes the worlds that are drawn, so the drawing goes on until enough have failed.
    for (let seed = 0; seed < (failed > 2 ? 80 : 800) * effort; seed++) {
      const { picture, head, source } = randomWorld(goal, String(seed));
      const errors = errorsOf(source);
      if (errors.length === 0) continue;
      failed++;
      expect(search(source, 200 * effort), `${picture} ${head}: ${errors[0]}`).not.toBe("solved");
    }
    expect(failed).toBeGreaterThan(2);
  },
);
