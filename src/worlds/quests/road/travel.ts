import type { Reward } from "../../../game/picks";
import { pickBadge } from "./badge-picks";
import { visitBargain } from "./bargains";
import type { Journey, Steps } from "./journey";
import { drawStops, type Stop } from "./road";
import { visitShop } from "./shop";

/** The whole quest: a first badge, and then every stop of every world. */
export function* travel(journey: Journey): Steps {
  yield* pickBadge(journey, "common", "opening");
  for (; journey.number <= journey.lastStop; journey.number++) {
    const stop = yield* journey.ask("road", drawStops(journey));
    yield* visit(stop, journey);
  }
}

function* visit(stop: Stop, journey: Journey): Steps {
  const record = { number: journey.number, stop, hasFailed: false };
  journey.visits.push(record);
  if (stop.type === "shop") yield* visitShop(stop.wares, journey);
  else if (stop.type === "bargain") yield* visitBargain(stop.deals, journey);
  else if (yield* journey.play(stop.drawn)) yield* handOver(stop.reward, journey);
  else record.hasFailed = true;
}

function* handOver(reward: Reward, journey: Journey): Steps {
  switch (reward.type) {
    case "badges":
      return yield* pickBadge(journey, "common");
    case "rare-badges":
      return yield* pickBadge(journey, "rare");
    case "heart-and-badges":
      journey.giveHeart();
      return yield* pickBadge(journey, "common");
    case "power-up": {
      const { powerUp } = reward;
      const pass = { type: "pass", coins: journey.quest.picks.pass } as const;
      const taken = yield* journey.ask("power-up", [{ type: "power-up", powerUp } as const, pass]);
      if (taken === pass) journey.giveCoins(pass.coins);
      else journey.givePowerUp(powerUp.id);
      return;
    }
    case "heart":
      journey.giveHeart();
      return;
    case "coins":
      journey.giveCoins(reward.coins);
      return;
    case "nothing":
  }
}
