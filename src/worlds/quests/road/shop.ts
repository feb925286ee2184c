import type { KindRef, Ware } from "../../../game/picks";
import { LIMITS } from "../../../support/limits";
import { drawBadges, giveUpOptions, wear } from "./badge-picks";
import type { Journey, Steps } from "./journey";
import { itemRef } from "./kind-refs";

/** Draws a power-up that Mario does not have. */
export function drawPowerUp(journey: Journey, purpose: string): KindRef | undefined {
  const { quest, mario } = journey;
  const id = journey
    .dice(purpose)
    .pick(quest.pools["power-ups"].filter((it) => it !== mario.powerUp));
  return id === undefined ? undefined : itemRef(id, quest);
}

/** Draws all that Toad sells at this stop. He has a heart only for a Mario who is hurt. */
export function drawWares(journey: Journey): Ware[] {
  const { shop } = journey.quest;
  const marked = (price: number): number =>
    Math.round(price * (1 + journey.stage.place.markup / 100));
  const wares = drawBadges(shop.badges, "any", journey, journey.dice("shop")).map(
    (badge): Ware => ({
      type: "badge",
      badge,
      price: marked(shop[badge.isRare ? "rare-price" : "badge-price"]),
    }),
  );
  if (journey.mario.isHurt) wares.push({ type: "heart", price: marked(shop["heart-price"]) });
  const powerUp = drawPowerUp(journey, "shop's power-up");
  if (powerUp) wares.push({ type: "power-up", powerUp, price: marked(shop["power-up-price"]) });
  if (shop["slot-price"] > 0 && journey.mario.slots < LIMITS.slots)
    wares.push({ type: "slot", price: marked(shop["slot-price"]) });
  return wares;
}

/** Mario buys and sells until he leaves. What he has bought is not restocked. */
export function* visitShop(wares: readonly Ware[], journey: Journey): Steps {
  let left = wares;
  for (;;) {
    const selling = journey.mario.badges.length > 0 ? [{ type: "sell" } as const] : [];
    const option = yield* journey.ask("shop", [...left, ...selling, { type: "leave" } as const]);
    if (option.type === "leave") return;
    if (option.type === "sell") yield* sellBadge(journey);
    else if (yield* buy(option, journey)) left = left.filter((ware) => ware !== option);
  }
}

/** Returns false if Mario thinks better of it. Toad pays for a badge that has to make room. */
function* buy(ware: Ware, journey: Journey): Steps<boolean> {
  if (ware.type === "heart") journey.giveHeart();
  else if (ware.type === "slot") journey.mario.slots++;
  else if (ware.type === "power-up") journey.givePowerUp(ware.powerUp.id);
  else if (!(yield* wear(ware.badge, journey, journey.quest.shop["buy-back"]))) return false;
  journey.mario.coins -= ware.price;
  return true;
}

function* sellBadge(journey: Journey): Steps {
  const offers = giveUpOptions(journey, journey.quest.shop["buy-back"]);
  const option = yield* journey.ask("sell", [...offers, { type: "back" } as const]);
  if (option.type === "back") return;
  journey.takeOff(option.badge);
  journey.giveCoins(option.coins);
}
