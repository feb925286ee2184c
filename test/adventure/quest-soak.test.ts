// FUZZ=200 makes these a million random turns and 200 replayed quests.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { advise } from "../../src/bot/play";
import { CAREFUL } from "../../src/bot/search/evaluator";
import { Planner } from "../../src/bot/search/planner";
import { Random } from "../../src/engine/random";
import { allowableAction } from "../../src/game/actions/menu";
import { opensBlock } from "../../src/game/world/copy";
import { warnedMenu } from "../../src/playthrough/corners";
import { Recording } from "../../src/playthrough/game-file/recording";
import { verify } from "../../src/playthrough/game-file/replay";
import { Playthrough } from "../../src/playthrough/playthrough";
import { previewOf } from "../../src/playthrough/preview";
import { previewLines } from "../../src/ui/wording/choices/board-preview";
import { foesOf } from "../../src/ui/wording/descriptions/intents";
import { readQuest } from "../../src/worlds/quests/file/read-quest";
import { tour } from "../../src/worlds/quests/tour";
import { readWorld } from "../../src/worlds/world-file";
import { brokenRoomRules } from "../support/broken-room-rules";
import { seeds } from "../support/bundled";
import { brokenInvariants, EFFORT, scaled } from "../support/properties";
import { recorded, resumed } from "../support/recorded";

const TEXT = readFileSync("maps/runs/quest.toml", "utf8");
const QUEST = readQuest(TEXT);
const BADGES = [...QUEST.pools.badges, ...QUEST.pools["rare-badges"]];
const TURNS_A_SEED = EFFORT < 1 ? 1 : 5000;
const BUILDS_A_ROOM = EFFORT < 1 ? 1 : 6;
/** A room that has not ended by then is left, so that each seed sees the whole road. */
const TURNS_A_ROOM = 100;
/** Nine enemies and their forms give no chain so long. */
const ENDLESS_STOP = 50;

const randomSetup = (dice) => ({
  hero: dice.pick(Object.keys(QUEST.heroes)),
  rank: dice.between(1, QUEST.rank.length),
});

/** Starts a room with a random build. Half the time Mario has hearts enough to meet Lakitu. */
function enter(plan, { hero }, dice) {
  const badges = new Set(Array.from({ length: dice.between(0, 9) }, () => dice.pick(BADGES)));
  const worn = [QUEST.heroes[hero].talent, dice.pick(QUEST.pools["power-ups"]), ...badges];
  const hearts = dice.pick([3, 40]);
  const onArrival = ({ mario, content }) => {
    mario.hp = mario.maxHp = hearts;
    for (const id of worn) mario.gainEffect(content.items.get(id).prototype.effect);
  };
  return new Playthrough({ ...plan, onArrival }, "");
}

/** Steps are most of a menu, so the choices that set badges off are favoured. */
function randomChoice(game, dice) {
  const { world } = game;
  const ids = game.choices();
  const isStomp = (id) => id.startsWith("leap") && allowableAction(world, id).offer(world).target;
  const isBlow = (id) => /^(shove|throw)/.test(id) || isStomp(id);
  const wanted = dice.chance(0.5) ? ids.filter(isBlow) : ids.filter((id) => id !== "reset");
  return dice.chance(0.05) ? "wait" : (dice.pick(wanted) ?? dice.pick(ids));
}

/** Plays a choice, and names what its forecast got wrong. */
function playAsForecast(game, id) {
  const { world } = game;
  const { result } = world;
  const { harm, preview, isWorstCase } = world.forecast(allowableAction(world, id));
  const [hearts, defeats] = [world.mario.hp, result.enemiesDefeated];
  const events = game.step(id);
  if (id === "reset" || isWorstCase) return [];
  const isTold = opensBlock(events, game.content) || sameData(preview.events, events);
  return [
    !isTold && "events",
    harm !== hearts - world.mario.hp && !id.startsWith("consume") && "harm",
    preview.defeats !== result.enemiesDefeated - defeats && "defeats",
    preview.wins !== result.isSuccess && "win",
    Boolean(preview.fails) !== result.hasFailedGoal && "failure",
  ].filter(Boolean);
}

const sameData = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** Waits, and names the actors that did not do or end as was shown. */
function waitAsShown(game) {
  const { world } = game;
  const shown = game.view().actors.map(({ id, kind, intent, nextTile }) => {
    return { id, kind, intent, nextTile };
  });
  // One that changes its form before its turn keeps its id, and then acts as another kind.
  const done = new Map();
  world.onActorTurn = ({ id, kind }, action) => done.set(`${id} ${kind}`, action?.intent ?? "wait");
  const faults = playAsForecast(game, "wait");
  world.onActorTurn = undefined;
  const ends = new Map([...world.actors].map(({ id, location: { x, y } }) => [id, { x, y }]));
  const strays = shown.filter(
    ({ id, kind, intent, nextTile }) =>
      (done.get(`${id} ${kind}`) ?? intent) !== intent || !sameData(ends.get(id), nextTile),
  );
  return [...faults, ...strays.map(({ kind }) => `the intent of ${kind}`)];
}

/** Plays a room at random, and returns the number of turns. */
function soak(game, dice, where) {
  const { mario } = game.world;
  for (let stops = 0; !game.isOver && game.stepsPlayed < TURNS_A_ROOM;) {
    // A random player earns few charges, and would seldom throw.
    if (dice.chance(0.1)) mario.charges = mario.mostCharges;
    const id = randomChoice(game, dice);
    const faults = id === "wait" ? waitAsShown(game) : playAsForecast(game, id);
    stops = game.world.turnState.isStopped ? stops + 1 : 0;
    if (stops >= ENDLESS_STOP) faults.push("an endless stop");
    faults.push(...brokenInvariants(game), ...brokenRoomRules(game));
    if (faults.length > 0) expect.fail(`${where}, turn ${game.stepsPlayed}, ${id}: ${faults}`);
  }
  return game.stepsPlayed;
}

it.each(seeds(scaled(1)))("random turns in the rooms of quest %s are as forecast", (seed) => {
  const dice = new Random(seed, "soak");
  for (let turns = 0, road = 1; turns < TURNS_A_SEED; road++) {
    const setup = randomSetup(dice);
    for (const { room, sourceWith } of tour(QUEST, `${seed}-${road}`, setup)) {
      if (turns >= TURNS_A_SEED && road > 1) break;
      const plan = readWorld(sourceWith([]));
      for (let build = 0; build < BUILDS_A_ROOM; build++)
        turns += soak(enter(plan, setup, dice), dice, `road ${road}, ${room.summary.name}`);
    }
  }
});

/** Reads what a front end would: the intents, a corner warning, a preview, and now and then the hint. */
function look(game, dice) {
  const view = game.view();
  foesOf(view);
  const entry = dice.pick(warnedMenu(game));
  if (!game.plan.pick) previewLines(previewOf(entry, game), view);
  if (dice.chance(0.02)) advise(game);
}

it.each(seeds(scaled(1)))("quest %s replays unwatched as it was played watched", (seed) => {
  const dice = new Random(seed, "soak");
  // With these hearts a careless player sees the whole road.
  const text = TEXT.replace(/(\[start\]\s+hearts = )\d+/, (_, key) => `${key}60`);
  const { game, file } = recorded({ syntax: "run", text, ...randomSetup(dice) }, seed);
  const planner = new Planner(1, CAREFUL);
  // The usual effort stops after the first boss.
  const lastStop = EFFORT > 1 ? Infinity : 4;
  while (!game.isOver && game.stepsPlayed < 1500 && game.plan.level.number <= lastStop) {
    if (dice.chance(0.3)) look(game, dice);
    const isCareless = game.plan.pick || dice.chance(0.05);
    game.step(isCareless ? dice.pick(game.choices()) : planner.choose(game).id);
    if (dice.chance(0.02)) game.undo();
  }
  expect(game.plan.level.number).toBeGreaterThan(4);
  expect(verify(new Recording(file.text))).toBeUndefined();
  expect(resumed(file.text).sum()).toBe(game.sum());
});
