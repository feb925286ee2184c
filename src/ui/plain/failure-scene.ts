import type { Playthrough } from "../../playthrough/playthrough";
import type { PlayedChoice } from "../../playthrough/script/run-script";
import { Palette } from "../colour/palette";
import { THEMES } from "../colour/themes";
import { narrate } from "../wording/events/messages";
import { plainFrame } from "./plain-frame";

const TURNS_SHOWN = 5;
/** A larger zone is cut to the part around Mario, so that it cannot flood a log. */
const WINDOW = { width: 110, height: 40 };

type Turn = PlayedChoice & Pick<Playthrough, "events" | "content" | "lastAction">;

/** Follows a script's game, to show its last turns and its board if the script fails. */
export class FailureScene {
  private readonly turns: Turn[] = [];

  constructor(private readonly game: Playthrough) {}

  note(played: PlayedChoice): void {
    const { events, content, lastAction } = this.game;
    if (this.turns.push({ ...played, events, content, lastAction }) > TURNS_SHOWN)
      this.turns.shift();
  }

  lines(): string[] {
    const { x, y } = this.game.view().mario;
    const below = [`${this.game.view().mario.appearance.name} is at ${x},${y}.`];
    const board = plainFrame(
      this.game,
      { messages: [], below },
      new Palette(THEMES.mono, 0),
      WINDOW,
    );
    return [...this.turns.map(turnText), ...board];
  }
}

function turnText({ turn, line, lastAction, events, content }: Turn): string {
  return [`Turn ${turn}, line ${line}: ${lastAction}.`, ...narrate(events, content)].join(" ");
}
