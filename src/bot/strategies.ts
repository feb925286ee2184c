import { Random } from "../engine/random";
import type { Edition } from "../game/content/edition";
import type { Playthrough } from "../playthrough/playthrough";
import { inOneGo, type Work } from "../support/task";
import { USUAL_DEPTH, type StrategyName } from "./names";
import { choosePick } from "./picks";
import { PlaybookPlayer } from "./playbooks/playbook-player";
import { PLAYBOOKS, pressOn } from "./playbooks/playbooks";
import type { Goal } from "./playbooks/situation";
import type { Advice } from "./reasons";
import { CAREFUL, RECKLESS, type Weights } from "./search/evaluator";
import { Planner } from "./search/planner";

/** Chooses the next action of a game that is not over. */
type Player = (game: Playthrough) => Advice;

interface Strategy {
  /** If this is set, the strategy takes a depth, and a family to prefer. */
  readonly looksAhead?: boolean;
  /** Makes a player for one game. */
  start(game: Playthrough, depth: number, prefer?: string): Player;
}

function following(playbook: Goal): Player {
  const player = new PlaybookPlayer(playbook, pressOn);
  return (game) => player.choose(game);
}

function planning(depth: number, weights: Weights, prefer?: string): Player {
  const planner = new Planner(depth, weights);
  return (game) => inOneGo(plan(game, planner, prefer));
}

function* plan(game: Playthrough, planner: Planner, prefer?: string): Work<Advice> {
  const { pick } = game.plan;
  return pick ? choosePick(pick, game.view(), prefer) : yield* planner.think(game);
}

const RANDOM: Strategy = {
  start({ seed }) {
    const dice = new Random(seed, "bot");
    return (game) => ({ id: dice.pick(game.choices()) ?? "wait", reason: "chance" });
  },
};

/** Holds the strategies that can play one edition, and names the one that gives its hints. */
interface Strategies {
  readonly usual: StrategyName;
  readonly byName: Readonly<Partial<Record<StrategyName, Strategy>>>;
  /** If the usual strategy is slow, this works out one of its choices in small steps. */
  readonly think?: (game: Playthrough, depth: number) => Work<Advice>;
}

const BY_PLAYBOOK: Strategies = {
  usual: "wrench",
  byName: {
    wrench: { start: () => following(PLAYBOOKS.wrench) },
    star: { start: () => following(PLAYBOOKS.star) },
    rush: { start: () => following(PLAYBOOKS.rush) },
    random: RANDOM,
  },
};

const BY_SEARCH: Strategies = {
  usual: "planner",
  think: (game, depth) => plan(game, new Planner(depth, CAREFUL)),
  byName: {
    rush: { start: () => planning(1, RECKLESS) },
    random: RANDOM,
    planner: {
      looksAhead: true,
      start: (_game, depth, prefer) => planning(depth, CAREFUL, prefer),
    },
  },
};

/** Trying a choice on a copy would read the dice in advance, so only a game without dice is searched. */
export const strategiesFor = ({ hasDice }: Edition): Strategies =>
  hasDice ? BY_PLAYBOOK : BY_SEARCH;

/**
 * Makes a player for one game, by default with the usual strategy of the game's edition. In a quest,
 * `prefer` names the family of badges that the planner picks where it can.
 */
export function startPlayer(
  game: Playthrough,
  name?: StrategyName,
  depth = USUAL_DEPTH,
  prefer?: string,
): Player {
  const { edition } = game.content;
  const { usual, byName } = strategiesFor(edition);
  const strategy = byName[name ?? usual];
  if (!strategy) throw new Error(`The strategy ${name} cannot play by the ${edition.name} rules`);
  return strategy.start(game, depth, prefer);
}
