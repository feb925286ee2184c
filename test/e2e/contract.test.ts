import { mkdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { worldText } from "../support/play";
import { jsonLines, sandbox } from "../support/program";
import { SMALL_QUEST } from "../support/small-quest";

// Other programs build on all that this file names. Add to it; never change what is here.

const PLAY_FLAGS = "--plain --json --screen-reader --theme --no-color";

describe("commands and flags", () => {
  it.each([
    ["", `${PLAY_FLAGS} --seed --map --daily --record --no-save`],
    ["resume", `${PLAY_FLAGS} --recover`],
    ["replay", "--verify --cast"],
    ["demo", "--quiet"],
    ["simulate", "--seeds --map --strategy --jobs --record --json --depth"],
    ["solve", "--states"],
    ["puzzles", "--json"],
    ["check", "--no-color"],
    ["generate", "--seed"],
    ["maps", "--no-color"],
    ["scores", "--json"],
    ["", "--hero --rank --tiles"],
    ["adventure", `${PLAY_FLAGS} --seed --daily --hero --rank --record --no-save --tiles`],
    ["home", "--plain --screen-reader --theme --tiles --no-save"],
    ["saves", "--json --remove --remove-finished"],
    ["simulate", "--bot --hero --rank"],
    ["generate", "--map --level --hero --rank"],
    ["review", "--json --plain --screen-reader --theme --tiles"],
    ["replay", "--play-from"],
    ["make", "--plain --screen-reader --theme --tiles"],
    ["generate", "--puzzle"],
    ["solve", "--seed"],
    ["replay", "--script --map"],
    ["demo", "--junit"],
    ["", "--level"],
    ["adventure", "--level"],
    ["simulate", "--level"],
    ["scores", "--feats --bests"],
    ["simulate", "--prefer"],
    ["web", "--out"],
    ["quest", `${PLAY_FLAGS} --seed --daily --hero --rank --level --record --no-save --tiles`],
  ])("mario-cli %s", (command, flags) => {
    const { run } = sandbox();
    const help = run(`${command} --help`);
    expect([help.status, ...help.stdout.match(/--[a-z-]+/g)]).toEqual(
      expect.arrayContaining([0, ...flags.split(" ")]),
    );
    expect(run(`${command} --version`)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
    });
  });

  it.each([
    ["--sed 1", "--seed"],
    ["dmeo", 'did you mean "demo"?'],
    ["tutorial", "--map tutorial"],
    ["--map clasic", 'did you mean "classic"?'],
    ["--map missing.toml", "missing.toml: cannot be read: there is no such file"],
    ["--map .", "it is a folder"],
    ["--theme pink", "high-contrast"],
    ["--daily --seed 1", "cannot be used with"],
    ["--json --plain", "cannot be used with"],
    ["--seed=", "the seed is empty"],
    ["--record no/such/game.jsonl", "cannot be written"],
    ["--seed 1 maps", "maps takes no --seed"],
    ["resume", "no unfinished game"],
    ["replay", "missing required argument"],
    ["demo nonesuch", "unknown demo"],
    ["check missing.toml", "no such file"],
    ["simulate --seeds 5..1", "ends before it begins"],
    ["simulate --seeds 1..1000001", "limit of 1000000 seeds"],
    ["simulate --jobs 65", "limit of 64"],
    ["simulate --strategy luck", "wrench"],
    ["make a.txt", "must end in .toml"],
    ["make no/such/a.toml", "cannot be written"],
    ["puzzles missing", "no such file or folder"],
    ["check .", "holds no .toml file"],
    ["generate --puzzle tough", "easy, medium, hard"],
    ["generate --puzzle easy --map random", "cannot be used with"],
    ["--map puzzle-hard --hero luigi", "single world"],
    ["--daily --map garden", "cannot be used with"],
    ["simulate --map quest --prefer luck", "stomp, shove, shell, bomb, power"],
    ["simulate --prefer stomp", "--prefer is for the planner"],
    ["quest --seed q2-pear", "is for tuning q2"],
    ["simulate --map quest --seeds 1,q2-pear", "is for tuning q2"],
  ])("mario-cli %s exits with 2 and one message", (args, cause) => {
    const { status, stdout, stderr } = sandbox().run(args);
    expect([status, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
    expect(stderr).toContain(cause);
  });
});

describe("ids and keys", () => {
  function menuAfter(picture, input) {
    const box = sandbox();
    const things = [
      "coin",
      "wrench",
      "super-mushroom",
      "power-star",
      "key",
      "fire-flower",
      "bottle",
    ];
    const legend = { "@": ["health-fountain", "mario", ...things], "&": ["warp-pipe", "mario"] };
    box.write("w.toml", worldText(picture, { legend, rules: { "koopa.hit-chance": 0 } }));
    return box
      .frames("--map w.toml", input)
      .at(-1)
      .menu.map(({ id, key }) => `${key}=${id}`)
      .sort();
  }
  const sorted = (text) => text.split(/\s+/).sort();

  it("for the eight directions", () => {
    expect(menuAfter("... .&. ... | C", "")).toEqual(
      sorted(
        "8=move:n 9=move:ne 6=move:e 3=move:se 2=move:s 1=move:sw 4=move:w 7=move:nw 5=wait r=reset w=warp",
      ),
    );
  });

  it("for what is at hand", () => {
    expect(menuAfter("O@", "")).toEqual(
      sorted(`5=wait r=reset c=talk pw=buy:wrench pm=buy:super-mushroom ps=buy:power-star pb=buy:bottle
        gc=pickup:coin gw=pickup:wrench gm=pickup:super-mushroom gs=pickup:power-star gk=pickup:key
        gf=pickup:fire-flower gb=pickup:bottle em=consume:super-mushroom es=consume:power-star ef=consume:fire-flower`),
    );
  });

  it("for the rest", () => {
    expect(menuAfter("D@K P#_", "gw\ngk\ngb\nf\n")).toEqual(
      expect.arrayContaining(
        sorted("4=smash:w 6=attack:e 2=jump:s v=rescue f=fill s=drink dw=drop:wrench"),
      ),
    );
  });

  it("for the adventure", () => {
    const box = sandbox();
    const legend = { "@": ["mario", "fire-flower"] };
    box.write("w.toml", worldText("D@..", { legend, head: 'edition = "adventure"' }));
    const { menu } = box.frames("--map w.toml", "ef\n").at(-1);
    expect(menu.map(({ id, key }) => `${key}=${id}`)).toEqual(
      expect.arrayContaining(sorted("4=shove:w 6=move:e a6=leap:e f6=throw:e 5=wait r=reset")),
    );
  });

  it("with letters for directions, 0 for the others, and g alone", () => {
    const box = sandbox();
    box.write("w.txt", "...\n.m$\n...");
    const places = box
      .frames("--map w.txt", [..."hlkjynub"].join("\n"))
      .map(({ mario }) => `${mario.x}${mario.y}`);
    expect(places.join(" ")).toBe("11 01 11 10 11 00 11 20 11");
    const frames = box.frames("--map w.txt", "6\n0\n01\nz\ng");
    expect(frames[2].messages[0]).toMatch(/^01: Pick up the coin/);
    expect(frames.map(({ mario }) => mario.coins)).toEqual([0, 0, 0, 20, 0, 20]);
  });
});

describe("JSON mode", () => {
  it("writes this frame", () => {
    const box = sandbox();
    box.write(
      "w.toml",
      worldText("O..g .m.$", { rules: { "goomba.hit-chance": 1, "goomba.leave-chance": 0 } }),
    );
    const [first, second] = box.frames("--map w.toml --seed 1", "6\n");
    expect(first).toMatchObject({ turn: 1, messages: [], events: [] });
    expect(second).toMatchObject({
      turn: 2,
      outcome: "playing",
      seed: "1",
      zone: "Mushroom Kingdom",
      rows: ["O..g", "..m$"],
      mario: {
        x: 2,
        y: 1,
        hp: 90,
        maxHp: 100,
        coins: 0,
        statuses: [],
        inventory: [],
        turnsLeft: {},
        power: 0,
        bottle: [],
      },
      actors: [
        { id: 1, kind: "toad", x: 0, y: 0, hp: 0, maxHp: 0 },
        { id: 2, kind: "goomba", x: 3, y: 0, hp: 20, maxHp: 20 },
      ],
      items: [{ kind: "coin", x: 3, y: 1 }],
      messages: ["Goomba kicks Mario for 10 damage."],
      events: [
        { type: "moved", direction: "e" },
        {
          type: "attacked",
          attacker: { id: 2, kind: "goomba" },
          target: { id: 3, kind: "mario" },
          verb: "kicks",
          damage: 10,
        },
      ],
    });
    expect(second.menu.map(({ id, key, label }) => ({ id, key, label }))).toContainEqual({
      id: "attack:ne",
      key: "9",
      label: "Attack the Goomba (50%, 5 damage)",
    });
  });

  it("answers each line that is not empty, but quit, and refuses without a turn", () => {
    const commands = "? help i inventory m messages x look o hint 0".split(" ");
    const lines = [...commands, "", "  ", "run", "pw", "5", "undo", "travel fountain", "quit", "5"];
    const frames = sandbox().frames("--seed 1", lines.join("\n")).slice(1);
    expect(frames).toHaveLength(commands.length + 5);
    for (const { turn, messages } of frames.slice(0, commands.length)) {
      expect([turn, messages.length > 0]).toEqual([1, true]);
    }
    expect(frames.slice(commands.length, -1)).toMatchObject([
      { error: expect.stringContaining('"run"'), turn: 1 },
      { error: "The Wrench costs $200, and Mario has $0.", turn: 1 },
      { turn: 2 },
      { turn: 1 },
    ]);
  });

  it("exits with 0 after the frame that ends the game", () => {
    const box = sandbox();
    box.write("w.txt", "mL");
    const input = `6\n${"5\n".repeat(6)}z\n`;
    expect(box.frames("--map w.txt", input).slice(7)).toMatchObject([
      { turn: 7, outcome: "lost", menu: [] },
    ]);
    expect(box.run("--map w.txt --json", input).status).toBe(0);
  });
});

describe("a run", () => {
  const STORED = "test/fixtures/format-1/with-runs/won-run.jsonl";
  const lines = readFileSync(STORED, "utf8").split("\n");
  const actions = jsonLines(lines.join("\n")).flatMap(({ action }) => action ?? []);

  it("is still what its seed made it, in every checksum", () => {
    const box = sandbox();
    const script = ["seed 102", "map adventure", "hero luigi", ...actions, "expect outcome won"];
    box.write("run.txt", script.join("\n"));
    expect(box.run("demo --quiet run.txt").stdout).toContain("1 passed");
    box.write("run.jsonl", lines.join("\n"));
    expect(box.run("replay run.jsonl --verify").status).toBe(0);
  });

  it("is listed and scored with these fields", () => {
    const box = sandbox();
    const last = lines.findLastIndex((line) => line.includes('"action"'));
    mkdirSync(box.path("games"));
    box.write("games/run.jsonl", `${lines.slice(0, last).join("\n")}\n`);
    const facts = { map: "adventure", seed: "102", hero: "luigi", rank: 1 };
    expect(box.frames("saves")).toMatchObject([
      { ...facts, id: expect.any(String), linked: false, outcome: "playing", turn: 697 },
    ]);
    box.frames("resume", actions.at(-1));
    expect(box.frames("scores")).toMatchObject([
      { ...facts, outcome: "won", turns: 697, level: 16, points: 28455, assisted: false },
    ]);
  });

  it("has these fields in its frame", () => {
    const box = sandbox();
    box.write("run.jsonl", `${lines.slice(0, 151).join("\n")}\n`);
    expect(box.frames("resume run.jsonl")).toMatchObject([
      {
        edition: "adventure",
        goal: "sweep",
        level: { number: 6, name: "Caves Boss" },
        timeLeft: expect.any(Number),
        marked: expect.any(Array),
        mario: { badges: ["heart"], leapIn: expect.any(Number) },
        menu: expect.arrayContaining([
          expect.objectContaining({
            id: "wait",
            harm: expect.any(Number),
            defeats: expect.any(Number),
          }),
        ]),
      },
    ]);
  });
});

it("tells a program all that a player sees", () => {
  const box = sandbox();
  expect(box.frames("adventure --seed 1 --hero luigi --rank 2 --level 2")).toMatchObject([
    {
      hero: "luigi",
      rank: 2,
      resetsLeft: 1,
      shop: false,
      level: { number: 2 },
      needs: { text: expect.any(String), keys: expect.any(Number), enemies: expect.any(Number) },
      exits: expect.arrayContaining([
        {
          x: expect.any(Number),
          y: expect.any(Number),
          open: expect.any(Boolean),
          label: expect.any(String),
          leadsTo: { number: 3, name: "Meadow Boss", shop: false, boss: true },
        },
      ]),
      pipes: [],
      prices: {},
    },
  ]);
  box.write("w.txt", "Om");
  const [{ prices, menu }] = box.frames("--map w.txt");
  expect([prices.wrench, menu.find(({ id }) => id === "buy:wrench").price]).toEqual([200, 200]);
});

it("offers a quest's picks as steps that are no turns", () => {
  const [badge, road, room] = sandbox().frames("--map quest --seed pear", "choose:1\n1\n");
  expect(badge.offer.kind).toBe("badge");
  expect(badge.offer.options[0]).toMatchObject({
    id: "choose:1",
    label: expect.any(String),
    type: "badge",
    badge: road.mario.badges[0],
  });
  expect(road).toMatchObject({ goal: "pick", offer: { kind: "road" }, needs: { keys: 0 } });
  expect(road).not.toHaveProperty("objective");
  expect(road.offer.options[0]).toMatchObject({
    type: "room",
    tier: "room",
    goal: room.goal,
    enemies: expect.arrayContaining([
      expect.objectContaining({ kind: expect.any(String), count: expect.any(Number) }),
    ]),
    reward: { type: expect.any(String) },
  });
  expect(room).toMatchObject({ turn: 1, played: [{ turn: 1, action: "choose:1" }] });
  expect(room).not.toHaveProperty("offer");
});

it("lets simulate prefer a family of badges, or none", () => {
  const box = sandbox();
  box.write("q.toml", SMALL_QUEST);
  const badgesWith = (prefer) =>
    box.frames(`simulate --map q.toml --seeds 1 --depth 1 --jobs 1 --prefer ${prefer}`)[0].badges;
  expect(badgesWith("none")).toEqual([]);
  expect(badgesWith("shove")).toContain("domino");
});

it("takes these lines in a script", () => {
  const box = sandbox();
  const lines = `seed-json "pear"; map quest; level 2; expect level 2; expect offer road; choose:1
    expect not offer road; expect event entered; expect refused choose:1; expect not at 99,99
    expect hp >= 1; expect hp > 0; expect turn <= 1; expect turn < 2`;
  box.write("quest.txt", lines.replaceAll(";", "\n"));
  const own = `| edition = "adventure"; | rules.charges.most = 3; | [[zone]]; | map = "m."
    expect not badge vault; expect charges 1`;
  box.write("own.txt", own.replaceAll(";", "\n"));
  expect(box.run("demo --quiet quest.txt own.txt").stdout).toContain("2 passed");
});

it("tells each actor's next tile and the choices that corner Mario, and takes preview", () => {
  const box = sandbox();
  box.write("w.toml", worldText("m.....I", { head: 'edition = "adventure"' }));
  const [, waited, previewed, leapt] = box.frames("--map w.toml", "wait\npreview leap:e\nleap:e\n");
  expect(waited.actors).toMatchObject([
    { kind: "bill-blaster", next: { x: 6, y: 0 } },
    { kind: "bullet-bill", next: { x: 3, y: 0 } },
  ]);
  expect(waited.menu.filter((entry) => "corners" in entry)).toMatchObject([
    { id: "leap:e", harm: 0, corners: true },
  ]);
  expect(previewed).toMatchObject({ turn: waited.turn, rows: waited.rows, played: [] });
  expect(leapt.actors[1]).toMatchObject({ kind: "bullet-bill", next: null });
});

it("takes collect, repeat and fill-up at a prompt", () => {
  const box = sandbox();
  const legend = { "@": ["health-fountain", "mario", "bottle"] };
  box.write("w.toml", worldText("@.$.$", { legend }));
  const frames = box.frames("--map w.toml", "gb\nfill-up\ncollect\nrepeat\n");
  expect(frames.at(-1).mario).toMatchObject({ x: 4, coins: 40 });
  expect(frames.at(-1).mario.bottle.length).toBeGreaterThan(1);
});

it("reviews a game with one JSON line for each lost heart", () => {
  const box = sandbox();
  const head = 'edition = "adventure"\ngoal = "flag"';
  box.write("w.toml", worldText("Sm>", { head }));
  box.write("trap.toml", worldText("SmS...>", { head }));
  box.run("--map w.toml --record saved.jsonl", "wait\n");
  box.run("--map trap.toml --record trapped.jsonl", "wait\n");
  expect(box.run("review saved.jsonl --json").stdout).toBe(
    '{"turn":1,"from":1,"line":["move:e"]}\n',
  );
  expect(box.run("review trapped.jsonl --json").stdout).toBe(
    '{"turn":1,"from":null,"line":null}\n',
  );
});

it("takes redo at a prompt, and writes it as an ordinary turn of format 1", () => {
  const box = sandbox();
  const frames = box.frames("--seed 1 --record game.jsonl", "wait\nundo\nredo\nredo\n");
  expect(frames.slice(3)).toMatchObject([
    { turn: 2, played: [{ turn: 1, action: "wait" }] },
    { turn: 2, error: expect.any(String) },
  ]);
  const [header, first, undo, again] = jsonLines(readFileSync(box.path("game.jsonl"), "utf8"));
  expect([header.format, undo.type]).toEqual([1, "undo"]);
  expect(again).toEqual({ ...first, time: again.time });
  expect(box.run("replay game.jsonl --verify").status).toBe(0);
});

it("gives the same game whatever the locale and time zone", () => {
  const { run } = sandbox();
  const input = "TRAVEL FOUNTAIN\nINVENTORY\nWAIT\n";
  const places = [
    { LC_ALL: "C", TZ: "UTC" },
    { LC_ALL: "tr_TR.UTF-8", TZ: "Pacific/Kiritimati" },
  ];
  const [first, second] = places.map(
    (env) =>
      run("--seed İı --map random", input, env).stdout +
      run("simulate --seeds 1..2", "", env).stdout,
  );
  expect(first).toContain("Median turns");
  expect(second).toBe(first);
});

describe("the quest's records", () => {
  it("are these lines of scores", () => {
    const box = sandbox();
    box.write("scores.jsonl", readFileSync("test/fixtures/format-1/with-quests/scores.jsonl"));
    const best = { map: "quest", hero: "luigi", rank: 1, points: 38620, seed: "q1-2" };
    const lists = {
      badges: expect.arrayContaining(["arc"]),
      feats: expect.arrayContaining(["power-win"]),
    };
    expect(box.frames("scores")).toMatchObject([{ ...best, ...lists }, { hero: "mario" }]);
    expect(box.frames("scores --bests")).toMatchObject([best, { hero: "mario" }]);
    expect(box.frames("scores --feats").slice(0, 2)).toMatchObject([
      { id: "chain-of-eight", name: expect.any(String), about: expect.any(String), earned: false },
      { id: "four-at-once", earned: true, seed: "q1-2", date: "2026-12-29T22:07:12.719Z" },
    ]);
  });

  it("name a seed in full, and a saved quest's stop and badges", () => {
    const box = sandbox();
    box.write("quest", "m.$");
    expect(box.frames("--map quest")[0].rows).toEqual(["m.$"]);
    const [first] = box.frames("quest --seed pear --record game.jsonl", "choose:1\n");
    expect(first.seed).toBe("q1-pear");
    mkdirSync(box.path("games"), { recursive: true });
    box.write("games/game.jsonl", readFileSync(box.path("game.jsonl")));
    expect(box.frames("saves")).toMatchObject([
      { map: "quest", seed: "q1-pear", turn: 1, stop: 1, badges: [first.offer.options[0].badge] },
    ]);
  });

  it.each(["quest --daily", "--map quest --daily"])("give %s the prefix and the date", (args) => {
    expect(sandbox().frames(args)[0].seed).toMatch(/^q\d+-\d{4}-\d\d-\d\d$/);
  });
});
