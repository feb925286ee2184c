import { stepFrom, type Point } from "../engine/geometry";
import type { MenuAction } from "../game/actions/menu-action";
import type { Offer } from "../game/offers";
import type { Forecast } from "../game/forecast";
import type { MarioWorld } from "../game/world/mario-world";
import { keyOf } from "./keys";

export interface MenuEntry {
  readonly id: string;
  readonly key: string;
  readonly offer: Offer;
  readonly forecast: Forecast;
  /** The choice costs nothing, but every choice after it hurts. Only `warnedMenu` works this out. */
  readonly corners?: boolean;
}

/** Gives the tile that a step, a leap or a wait is aimed at. */
export function tileChosenBy(offer: Offer, mario: Point): Point | undefined {
  if (offer.type === "move") return stepFrom(mario, offer.direction);
  if (offer.type === "leap") return offer.to;
  return offer.type === "wait" ? mario : undefined;
}

/** A menu entry that works out its offer and its forecast only when they are first read. */
export class LazyMenuEntry implements MenuEntry {
  private cachedOffer: Offer | undefined = undefined;
  private cachedForecast: Forecast | undefined = undefined;

  constructor(
    readonly id: string,
    private readonly action: MenuAction,
    private readonly world: MarioWorld,
  ) {}

  get key(): string {
    return keyOf(this.action);
  }

  get offer(): Offer {
    return (this.cachedOffer ??= this.action.offer(this.world));
  }

  get forecast(): Forecast {
    const { action, world } = this;
    return (this.cachedForecast ??= world.forecast(action));
  }
}
