import { atLeast, atMost, between, median, share, type Figure } from "../figures";
import type { QuestRecord, RoomRecord, ShopRecord } from "./quest-record";

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** Works out the figures that stand for what a person feels in some quests. */
export function* feelOf(quests: readonly QuestRecord[]): Generator<Figure> {
  const rooms = quests.flatMap((quest) => quest.rooms);
  const wins = quests.filter(({ game }) => game.view().outcome === "won");
  const turns = rooms.map((room) => room.turns);
  yield between("Median turns in a room", median(turns), 8, 22, "");
  const lengths = wins.map(({ game }) => game.turnsTaken);
  const detail = `median ${median(lengths)}`;
  yield atMost("Turns of the longest win", Math.max(...lengths), 550, "", { detail });
  const quiet = (100 * sum(rooms.map((room) => room.quietTurns))) / sum(turns);
  yield atMost("Quiet turns", quiet, 20, "%");
  yield atMost("Median enemies as a room starts", median(rooms.map((it) => it.enemyCount)), 6, "");

  const goals = wins.map((win) => goalCounts(win.rooms));
  yield atLeast(
    "Fewest different goals in a win",
    Math.min(...goals.map((it) => it.length)),
    5,
    "",
  );
  const shares = goals.map((counts) => (100 * Math.max(...counts)) / sum(counts));
  yield atMost("Largest share of one goal in a win", Math.max(...shares), 50, "%");
  const worn = wins.map(({ game }) => game.view().mario.badges.length);
  const picks = `after ${median(wins.map((win) => win.badgePicks))} picks`;
  yield between(`Median badges worn at a win, ${picks}`, median(worn), 6, 6, "");

  const shops = quests.flatMap((quest) => quest.shops);
  yield atLeast("Shops where something can be bought", share(shops, canBuySomething), 90, "%");
  yield atLeast("Shops where a badge can be bought", share(shops, canBuyBadge), 70, "%");
  yield atMost("Shops where half the stock can be bought", share(shops, canBuyHalf), 20, "%");
}

const goalCounts = (rooms: readonly RoomRecord[]): number[] =>
  [...new Set(rooms.map(({ goal }) => goal))].map(
    (goal) => rooms.filter((room) => room.goal === goal).length,
  );

const canBuySomething = ({ wares, coins }: ShopRecord): boolean =>
  wares.some(({ price }) => price <= coins);

const canBuyBadge = ({ wares, coins }: ShopRecord): boolean =>
  wares.some(({ type, price }) => type === "badge" && price <= coins);

/** Half the stock is half of what all the wares cost together. */
const canBuyHalf = ({ wares, coins }: ShopRecord): boolean =>
  2 * coins >= sum(wares.map(({ price }) => price));
