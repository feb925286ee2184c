import { contains, samePoint, stepFrom, type Point } from "../../../engine/geometry";
import { directionOfKey } from "../../../playthrough/choices";
import { nameOfTile } from "../../../playthrough/travel/journeys";
import { withBoundKeys } from "../../wording/lessons";
import { bearing, nearestFirst } from "../../wording/sights/bearings";
import { describeTileAndHarm } from "../../wording/sights/look";
import { capitalised } from "../../wording/names";
import type { Scene } from "../scene";
import { likelyCause, quoteKey } from "../keys/unbound-key";
import { uiOf } from "../../editions/ui-of";
import type { Mode, Next } from "./mode";
import { steers, type Destination } from "./travel-places";
import { BACK, enter, type Stage } from "./stage";
import { startTravel } from "./travel-mode";

/** Moves a cursor over the map, to read a tile or to travel to it. */
export class CursorMode implements Mode {
  constructor(
    private readonly stage: Stage,
    private readonly purpose: "look" | "travel",
    private readonly cursor: Point = stage.game.view().mario,
    private readonly remark?: string,
  ) {}

  scene(): Scene {
    const { cursor, remark } = this;
    const { game, keymap } = this.stage;
    const view = game.view();
    const isTravel = this.purpose === "travel";
    const spot = withBoundKeys(describeTileAndHarm(cursor, game), game, keymap.show);
    const sight = `${capitalised(bearing(view.mario, cursor))}: ${spot}`;
    const asksWhere = isTravel && samePoint(cursor, view.mario);
    return {
      game,
      log: game.log,
      cursor,
      followsCursor: true,
      hidesMessages: true,
      notice: [
        asksWhere ? "Move the cursor to a tile, or travel to the nearest:" : sight,
        ...(remark ? [remark] : []),
      ],
      choices: this.places
        .filter(({ isAbsent }) => !isAbsent)
        .map(({ keys: [key], name }) => ({ key, label: name })),
      footer: [
        { key: "Arrows", label: "move", presses: [] },
        { key: "Tab", label: "next sight", presses: ["tab"] },
        enter("travel there"),
        BACK,
      ],
    };
  }

  confirms(key: string): boolean {
    return key !== "tab" && !directionOfKey(this.stage.keymap.meaning(key) ?? "");
  }

  press(pressed: string): Next {
    const { stage, cursor } = this;
    const view = stage.game.view();
    const place = this.places.find(({ keys }) => keys.includes(stage.keymap.letter(pressed)));
    const key = stage.keymap.meaning(pressed) ?? "";
    const direction = directionOfKey(key);
    if (place) return this.goTo(place);
    if (pressed === "enter" || key === "5") return this.click(cursor);
    if (pressed === "tab") return this.at(this.nextSight());
    if (pressed === "escape" || key === "x" || key === "q") return stage.atRest();
    if (!direction)
      return this.at(
        cursor,
        `The key ${quoteKey(pressed)} does nothing here.${likelyCause(pressed, stage.keymap)} Esc goes back.`,
      );
    const next = stepFrom(cursor, direction);
    return contains(view, next.x, next.y) ? this.at(next) : this.at(cursor, "The zone ends here.");
  }

  click(tile: Point): Next {
    return startTravel(this.stage, nameOfTile(tile));
  }

  /** Once the cursor has moved, a letter that is also a direction moves it on. */
  private get places(): Destination[] {
    const { stage, cursor } = this;
    if (this.purpose === "look") return [];
    const { game, keymap } = stage;
    const hasMoved = !samePoint(cursor, game.view().mario);
    const all = uiOf(game.content).screen.destinations(game.view(), keymap);
    return all.filter(({ keys: [key] }) => !(hasMoved && steers(key, keymap)));
  }

  /** Exits lead to different places, so the cursor shows each in turn, and Enter goes. */
  private goTo({ name, keys: [key], choices = [] }: Destination): Next {
    const next = choices[choices.findIndex((tile) => samePoint(tile, this.cursor)) + 1];
    const [first, second] = choices;
    if (!first || !second) return startTravel(this.stage, name);
    return this.at(next ?? first, `Enter travels to this ${name}, and ${key} shows the next.`);
  }

  private at(cursor: Point, remark?: string): Mode {
    return new CursorMode(this.stage, this.purpose, cursor, remark);
  }

  /** Actors, items, pipes and fountains in turn, from the nearest outward. */
  private nextSight(): Point {
    const view = this.stage.game.view();
    const features = view.features.filter(
      ({ actor, items, facts }) => !actor && (items.length > 0 || (facts.pipe ?? facts.fountain)),
    );
    const sights = nearestFirst<Point>([...view.actors, ...features], view.mario);
    return sights[sights.findIndex((sight) => samePoint(sight, this.cursor)) + 1] ?? view.mario;
  }
}
