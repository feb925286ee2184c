import { Action } from "../../engine/action";
import type { MenuAction } from "../../game/actions/menu-action";
import type { Offer } from "../../game/offers";
import type { Forecast } from "../../game/forecast";
import { priceOf, type PickOption } from "../../game/picks";
import type { MarioTypes } from "../../game/types";
import type { MarioWorld } from "../../game/world/mario-world";
import { AdventureWorld } from "./adventure-world";

/** Takes one option of a pick. That ends the level, and the run hands over what was chosen. */
class ChooseAction extends Action<MarioTypes> implements MenuAction {
  readonly verb = "choose";
  readonly id: string;
  readonly price: number;

  constructor(
    readonly number: number,
    private readonly option: PickOption,
  ) {
    super();
    this.id = `${this.verb}:${number}`;
    this.price = priceOf(option);
  }

  execute({ result }: MarioWorld): void {
    result.choice = this.number;
    result.outcome = "won";
  }

  offer({ wallet, mario }: MarioWorld): Offer {
    return { type: "choose", option: this.option, balance: wallet.balanceOf(mario) };
  }
}

/** A level between two rooms of a quest, in which Mario only chooses and nothing can hurt him. */
export class PickWorld extends AdventureWorld {
  override *actionGroups(): Iterable<readonly MenuAction[]> {
    yield this.plan.pick?.options.map((option, at) => new ChooseAction(at + 1, option)) ?? [];
  }

  override forecast(): Forecast {
    return { harm: 0, risk: "none" };
  }
}
