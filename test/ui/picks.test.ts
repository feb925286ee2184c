import { describe, expect, it } from "vitest";
import { Recording } from "../../src/playthrough/game-file/recording";
import { Replay } from "../../src/playthrough/game-file/replay";
import { Playthrough } from "../../src/playthrough/playthrough";
import { Practice } from "../../src/playthrough/practice";
import { Palette } from "../../src/ui/colour/palette";
import { THEMES } from "../../src/ui/colour/themes";
import { runCommand } from "../../src/ui/lines/commands";
import { PlainPresenter } from "../../src/ui/plain/plain-presenter";
import { ScreenReaderPresenter } from "../../src/ui/plain/screen-reader-presenter";
import { Keymap } from "../../src/ui/screen/keys/keymap";
import { layOut } from "../../src/ui/screen/layout/lay-out";
import { openPractice } from "../../src/ui/screen/modes/practice-mode";
import { ReplayMode } from "../../src/ui/screen/modes/replay-mode";
import { DEFAULT_SETTINGS } from "../../src/ui/settings/settings";
import { pickMenu } from "../../src/ui/wording/quest/pick-menu";
import { QuestLevels } from "../../src/worlds/quests/quest-levels";
import { seeds } from "../support/bundled";
import { click, filmOf, hover, placeOf, rowsOf, screenOf, styleOf, USUAL } from "../support/screen";
import { flat, newQuest, playUntil, winningChoice } from "./quest-support";

const [UP, DOWN, ENTER] = ["\x1b[A", "\x1b[B", "\r"];

function on(options = {}) {
  const { game, file } = newQuest();
  return { game, file, ...screenOf(game, { isAnimated: false, ...options }) };
}
const textOf = (scene, size = USUAL) => rowsOf(layOut(scene, size, styleOf()).grid).join("\n");

describe("a pick on the full screen", () => {
  it.each([
    [["2", "2"], "choose:2"],
    [["2", ENTER], "choose:2"],
    [["1", "3", "3"], "choose:3"],
    [[DOWN, DOWN, ENTER], "choose:2"],
    [[UP, ENTER], "choose:4"],
  ])("is taken by %j", (keys, id) => {
    const { game, type } = on();
    type(...keys.slice(0, -1));
    expect(game.stepsPlayed).toBe(0);
    type(keys.at(-1));
    expect(game.actionsPlayed()).toEqual([id]);
  });

  it.each([[[ENTER]], [["1", "2"]], [["2", "8", "2"]], [[DOWN, DOWN, DOWN]], [["a", "r", "t"]]])(
    "is not taken by %j",
    (keys) => {
      const { game, type } = on();
      expect(type(...keys)).toContain("CHOOSE A BADGE");
      expect(game.stepsPlayed).toBe(0);
    },
  );

  it("is taken by a quick double tap, and never by a held key", () => {
    const tapped = on();
    tapped.timed("2", 100, "2", 300);
    expect(tapped.game.stepsPlayed).toBe(1);
    const held = on();
    held.timed("2", 500, ...Array(40).fill(["2", 33]).flat(), 2000);
    expect(held.game.stepsPlayed).toBe(0);
  });

  it("is highlighted by pointing, and taken by a click", () => {
    const { game, type, text } = on();
    const { x, y } = placeOf("[3]", text());
    expect(type(hover({ x, y: y + 2 }))).toContain("Press 3 again");
    type(click({ x, y: y + 2 }));
    expect(game.lastAction).toBe("choose:3");
  });

  it("gives a hint and an undo, and comes back from a page with its highlight", () => {
    const { game, type } = on();
    expect(type("o", ENTER)).toMatch(/CHOOSE A BADGE[^]*Hint \(\d\)/);
    expect(type("1", "1")).toContain("CHOOSE YOUR ROAD");
    expect(type("z")).toContain("CHOOSE A BADGE");
    type("3");
    for (const page of ["M", "?", "m", "x"]) expect(type(page, ENTER)).toContain("Press 3 again");
    expect(game.stepsPlayed).toBe(0);
  });

  it("tells the rules of the highlighted road's enemies", () => {
    const { game, type } = on();
    type("1", "1");
    const index = game.view().pick.options.findIndex(({ type }) => type === "room");
    const [enemy] = game.view().pick.options[index].room.enemies;
    expect(flat(type(String(index + 1)))).toContain(enemy.appearance.about.slice(0, 40));
  });

  it("draws its cards with sprites where there are pictures", () => {
    const { screen, text } = on({ cell: { width: 10, height: 20 } });
    text();
    const large = screen.shown.grid.wholePictures().filter(({ height }) => height === 2);
    expect(large.map(({ tile }) => tile.item.kind)).toEqual(
      Array(3).fill(expect.stringMatching(/-badge$/)),
    );
  });

  it("shows in a replay, and can be played in a practice", () => {
    const { game, file, type } = on();
    type("1", "1");
    const replay = new ReplayMode(new Replay(new Recording(file.text)));
    expect(textOf(replay.scene())).toMatch(/CHOOSE A BADGE[^]*Replay: /);
    const practice = new Practice(game, game.history);
    const preferences = { keymap: new Keymap(), settings: DEFAULT_SETTINGS };
    const mode = openPractice(practice, preferences, { back: replay }).press("1", USUAL);
    expect(textOf(mode.scene())).toMatch(/CHOOSE YOUR ROAD[^]*leave practice/);
    mode.press("1", USUAL);
    expect(practice.lastAction).toBe("choose:1");
  });
});

describe("every pick of a quest", () => {
  /** Walks the road without playing its rooms, and takes a different option each time. */
  function* picksOn(seed) {
    const { plan } = newQuest(seed).game;
    const levels = new QuestLevels(plan.campaign.quest, seed, {});
    const answers = [];
    while (levels.sceneAfter(answers)) {
      const level = levels.planAfter(answers);
      const game = new Playthrough(level, seed);
      if (level.pick) yield game;
      const ids = level.pick && game.choices();
      const id =
        ids?.[
          (answers.length * 7 + Number(seed)) %
            Math.max(1, ids.length - (answers.length % 3 ? 1 : 0))
        ];
      answers.push(
        id ? Number(id.slice(-1)) - 1 : { hearts: 2, coins: 40, resets: 1, hasFailed: false },
      );
    }
  }

  it("shows each option's whole text and names the worn badges at 80x24", () => {
    const kinds = new Set();
    for (const game of ["1", "2", "3", "4"].flatMap((seed) => [...picksOn(seed)])) {
      const { pick, level } = game.view();
      kinds.add(pick.kind);
      const footer = [{ key: "q", label: "quit" }];
      const text = textOf({ game, log: { turns: [] }, footer, picking: { key: "1" } });
      const words = pickMenu(pick, game).entries.flatMap(({ key, title, tags, cost = "", lines }) =>
        [`[${key}]`, title, ...tags, cost, ...lines.map((line) => line.text)].join(" ").split(" "),
      );
      const worn = level.quest.badges.map(({ appearance }) =>
        appearance.name.replace(" Badge", ""),
      );
      expect(
        [...words, ...worn].filter((word) => !text.includes(word)),
        text,
      ).toEqual([]);
      expect(text).toMatch(/(again, or Enter|That costs).*\nq quit$/);
    }
    expect([...kinds].sort()).toEqual(
      expect.arrayContaining(["badge", "bargain", "road", "shop", "swap"]),
    );
  });
});

describe("the end of a room", () => {
  /** Fights in first rooms whose goal can fail, and ignores the goal until a step would fail one. */
  function aboutToFail() {
    const canFail = ({ room }) => ["collect", "catch", "protect", "outrun"].includes(room?.goal);
    for (const seed of seeds(40)) {
      const { game } = newQuest(seed);
      game.step("choose:1");
      const index = game.view().pick.options.findIndex(canFail);
      if (index >= 0) game.step(`choose:${index + 1}`);
      while (!game.isOver && !game.view().pick) {
        const steps = game.menu().filter(({ key }) => /^\d$/.test(key));
        const entry = steps.find(
          ({ forecast }) => forecast.preview.fails && forecast.risk !== "deadly",
        );
        if (entry) return { game, entry };
        const idle = game
          .menu()
          .filter(({ id, forecast }) => id !== "reset" && !forecast.preview.wins);
        const worth = ({ forecast }) => forecast.preview.defeats - 9 * forecast.harm;
        game.step(idle.toSorted((a, b) => worth(b) - worth(a))[0].id);
      }
    }
    throw new Error("No first room could be failed");
  }

  function atLastTurn(options) {
    const { game } = newQuest();
    playUntil(game, winningChoice);
    const shown = screenOf(game, options);
    return { game, keys: Array.from(winningChoice(game).key), steps: game.stepsPlayed, ...shown };
  }

  it("shows the room's last turn, and then the pick with what the room paid", () => {
    const shown = atLastTurn();
    const { game, keys, type } = shown;
    const name = game.plan.level.name;
    type(...keys.slice(0, -1));
    const { frames } = filmOf(shown, keys.at(-1));
    for (const frame of frames)
      expect(frame).toMatch(new RegExp(`${name}[^]*COURSE CLEAR![^]*Any key`));
    expect(new Set(frames).size).toBeGreaterThan(1);
    shown.timed(1000);
    expect(type("1")).toMatch(
      /COURSE CLEAR! .*(The prize is|Mario gets) [^]*Press 1 to \d to look/,
    );
  });

  it("tells of a failed goal, and of the prize that is lost", () => {
    const { game, entry } = aboutToFail();
    const { type } = screenOf(game, { confirmsHarm: false, isAnimated: false });
    expect(flat(type(entry.key))).toMatch(/Failed: .*The goal has failed.*TOO BAD!/);
    expect(flat(type("5"))).toMatch(/TOO BAD! The prize, .*, is lost\. The goal has failed/);
  });

  it.each([30, 150, 300])("takes no pick for digits typed ahead every %i ms", (pace) => {
    const { game, keys, steps, timed, type, text } = atLastTurn();
    type(...keys.slice(0, -1));
    timed(keys.at(-1), ...Array.from("1111222211", (digit) => [pace, digit]).flat(), 2000);
    expect(text()).toContain("Any key");
    expect(game.stepsPlayed).toBe(steps + 1);
  });
});

describe("a pick at a line prompt", () => {
  const presenters = [
    new PlainPresenter(new Palette(THEMES.mono, 0), () => undefined),
    new ScreenReaderPresenter(),
  ];

  it.each(presenters)("lists its options in full, and takes one entry", (presenter) => {
    const { game } = newQuest();
    const [{ badge }] = game.view().pick.options;
    const text = presenter.frame(game, { messages: [] });
    expect(text).toContain(`1: ${badge.appearance.name} (${badge.family}`);
    expect(text).toContain(badge.appearance.about.slice(1));
    expect(presenter.frame(game, runCommand("1", game))).toMatch(
      /Badges 1\/6[^]*Choose your road[^]*\n2: /,
    );
  });

  it.each(presenters)("leads to a room that tells its bonus", (presenter) => {
    const game = playUntil(newQuest().game, (it) => it.view().objective?.bonus);
    expect(presenter.frame(game, { messages: [] })).toMatch(/Bonus \$\d+: /);
  });

  it("tells the build and the road, and an option's rules", () => {
    const { game } = newQuest();
    runCommand("1", game);
    expect(runCommand("build", game).messages.join("\n")).toMatch(
      /World 1, Meadow, where you are[^]*Castle[^]*Badges 1\/6/,
    );
    const index = game.view().pick.options.findIndex(({ type }) => type === "room");
    const [enemy] = game.view().pick.options[index].room.enemies;
    expect(runCommand(`look ${index + 1}`, game).messages.join(" ")).toContain(
      enemy.appearance.about,
    );
  });
});
