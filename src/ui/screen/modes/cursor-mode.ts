import { contains, samePoint, stepFrom, type Point } from "../../../engine/geometry";
import { directionOfKey } from "../../../playthrough/choices";
import { nameOfTile } from "../../../playthrough/travel/journeys";
import { withBoundKeys } from "../../wording/lessons";
import { bearing, nearestFirst } from "../../wording/descriptions/bearings";
import { describeTileAndHarm } from "../../wording/descriptions/look";
import { capitalised } from "../../wording/names";
import type { Scene } from "../scene";
import { likelyCause, quoteKey } from "../keys/unbound-key";
import { uiOf } from "../../editions/ui-of";
import { BACK, enterButton } from "./buttons";
import type { Mode, NextMode } from "./mode";
import { isDirectionKey, type Destination } from "./destinations";
import type { GameContext } from "./game-context";
import { promptsOf } from "./prompts";
import { startTravel } from "./travel-mode";

/** Moves a cursor over the map, to read a tile or to travel to it. Who watches cannot travel. */
export class CursorMode implements Mode {
  constructor(
    private readonly context: GameContext,
    private readonly purpose: "look" | "travel" | "watch",
    private readonly cursor: Point = context.game.view().mario,
    private readonly remark?: string,
  ) {}

  scene(): Scene {
    const { cursor, remark } = this;
    const { game, keymap, settings } = this.context;
    const view = game.view();
    const isTravel = this.purpose === "travel";
    const spot = withBoundKeys(
      describeTileAndHarm(cursor, game, settings.corners),
      game,
      keymap.show,
    );
    const sight = `${capitalised(bearing(view.mario, cursor))}: ${spot}`;
    const asksWhere = isTravel && samePoint(cursor, view.mario);
    return {
      game,
      log: game.log,
      cursor,
      followsCursor: true,
      hidesMessages: true,
      warnsOfCorners: settings.corners,
      notice: [
        asksWhere ? "Move the cursor to a tile, or travel to the nearest:" : sight,
        ...(remark ? [remark] : []),
      ],
      choices: this.destinations
        .filter(({ isAbsent }) => !isAbsent)
        .map(({ keys: [key], name }) => ({ key, label: name })),
      footer: [
        { key: "Arrows", label: "move", presses: [] },
        { key: "Tab", label: "next sight", presses: ["tab"] },
        ...(this.purpose === "watch" ? [] : [enterButton("travel there")]),
        BACK,
      ],
    };
  }

  confirms(key: string): boolean {
    return key !== "tab" && !directionOfKey(this.context.keymap.meaning(key) ?? "");
  }

  press(pressed: string): NextMode {
    const { context, cursor } = this;
    const view = context.game.view();
    const place = this.destinations.find(({ keys }) =>
      keys.includes(context.keymap.letter(pressed)),
    );
    const key = context.keymap.meaning(pressed) ?? "";
    const direction = directionOfKey(key);
    if (place) return this.goTo(place);
    if (pressed === "enter" || key === "5") return this.click(cursor);
    if (pressed === "tab") return this.at(this.nextPointOfInterest());
    if (pressed === "escape" || key === "x" || key === "q") return context.idleMode();
    if (!direction)
      return this.at(
        cursor,
        `The key ${quoteKey(pressed)} does nothing here.${likelyCause(pressed, context.keymap)} Esc goes back.`,
      );
    const next = stepFrom(cursor, direction);
    return contains(view, next.x, next.y) ? this.at(next) : this.at(cursor, "The zone ends here.");
  }

  touch(tile: Point): NextMode {
    return this.at(tile);
  }

  click(tile: Point): NextMode {
    return this.purpose === "watch" ? this.at(tile) : startTravel(this.context, nameOfTile(tile));
  }

  /**
   * The destinations on offer. Once the cursor has moved, a letter that is also a direction keeps
   * moving it, so its destination is left out.
   */
  private get destinations(): Destination[] {
    const { context, cursor } = this;
    if (this.purpose !== "travel") return [];
    const { game, keymap } = context;
    const hasMoved = !samePoint(cursor, game.view().mario);
    const all = uiOf(game.content).screen.destinations(game.view(), keymap);
    return all.filter(({ keys: [key] }) => !(hasMoved && isDirectionKey(key, keymap)));
  }

  /**
   * Travels to a destination. Of several exits the nearest may be the wrong one, so the key shows
   * each in turn and Enter travels.
   */
  private goTo({ name, keys: [key], choices = [] }: Destination): NextMode {
    const next = choices[choices.findIndex((tile) => samePoint(tile, this.cursor)) + 1];
    const [first, second] = choices;
    if (!first || !second) return startTravel(this.context, name);
    return this.at(next ?? first, promptsOf(this.context).nextOfSeveral(name, key));
  }

  private at(cursor: Point, remark?: string): Mode {
    return new CursorMode(this.context, this.purpose, cursor, remark);
  }

  /**
   * Returns the next actor, item, pipe or fountain after the cursor's, from the nearest outward.
   */
  private nextPointOfInterest(): Point {
    const view = this.context.game.view();
    const features = view.features.filter(
      ({ actor, items, facts }) => !actor && (items.length > 0 || (facts.pipe ?? facts.fountain)),
    );
    const sights = nearestFirst<Point>([...view.actors, ...features], view.mario);
    return sights[sights.findIndex((sight) => samePoint(sight, this.cursor)) + 1] ?? view.mario;
  }
}
