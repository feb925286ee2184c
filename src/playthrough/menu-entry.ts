import type { MenuAction } from "../game/actions/menu-action";
import type { Forecast, Offer } from "../game/offers";
import type { MarioWorld } from "../game/world/mario-world";
import { keyOf } from "./keys";

export interface MenuEntry {
  readonly id: string;
  readonly key: string;
  readonly offer: Offer;
  readonly forecast: Forecast;
}

/** Works out each of its parts when that is first read. */
export class AskedEntry implements MenuEntry {
  private knownOffer: Offer | undefined = undefined;
  private knownForecast: Forecast | undefined = undefined;

  constructor(
    readonly id: string,
    private readonly action: MenuAction,
    private readonly world: MarioWorld,
  ) {}

  get key(): string {
    return keyOf(this.action);
  }

  get offer(): Offer {
    return (this.knownOffer ??= this.action.offer(this.world));
  }

  get forecast(): Forecast {
    const { action, world } = this;
    return (this.knownForecast ??= world.content.edition.forecast(action, world));
  }
}
