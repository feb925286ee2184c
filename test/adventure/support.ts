import { readWorld } from "../../src/worlds/world-file";
import { TestGame, worldText } from "../support/play";

export const adventureText = (picture, { goal = "rescue", head = "", ...options } = {}) =>
  worldText(picture, { ...options, head: `edition = "adventure"\ngoal = "${goal}"\n${head}` });

class Level extends TestGame {
  get coins() {
    return this.view().coins;
  }

  get outcome() {
    return this.view().outcome;
  }

  /** The picture of the marked tiles. */
  get marks() {
    const view = this.view();
    return view
      .rows()
      .map((row, y) =>
        [...row].map((_, x) => (view.tileAt({ x, y }).isMarked ? "x" : ".")).join(""),
      )
      .join(" ");
  }

  forecast(id) {
    const { harm, preview } = this.menu().find((entry) => entry.id === id).forecast;
    return { harm, defeats: preview.defeats };
  }

  /** The picture after each of some choices. */
  film(choices) {
    return choices.split(" ").map((choice) => this.do(choice).picture);
  }
}

/** A level of the adventure. Without a goal it cannot be won, so it runs as long as a test needs. */
export const adventure = (picture, options) =>
  new Level(readWorld({ syntax: "toml", text: adventureText(picture, options) }), "1");
