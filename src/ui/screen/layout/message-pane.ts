import { wrap } from "../../../support/cells";
import type { Role } from "../../colour/themes";
import { narrate } from "../../wording/messages";
import type { Button, Scene } from "../scene";
import { flow, type Sheet } from "./sheet";

interface Line {
  readonly text: string;
  readonly role: Role;
  readonly opensParagraph: boolean;
}

/** The latest messages, a turn to a paragraph, then whatever the mode has to say or ask. */
export class MessagePane {
  /** The rows that it takes to show all that is new. */
  readonly needed: number;
  private readonly lines: Line[] = [];
  private readonly choices: readonly (readonly Button[])[];

  constructor(scene: Scene, width: number, mostRows: number) {
    const { game, log, notice = [], newsAfter = game.turnsPlayed - 1 } = scene;
    const linesOf = (paragraph: string, role: Role): Line[] =>
      wrap(paragraph, width).map((text, index) => ({ text, role, opensParagraph: index === 0 }));
    this.lines = notice.flatMap((paragraph) => linesOf(paragraph, "text"));
    this.choices = flow(scene.choices ?? [], width);
    this.needed = this.lines.length + this.choices.length;

    for (const { turn, events } of scene.hidesMessages ? [] : log.turns.toReversed()) {
      if (this.lines.length >= mostRows) break;
      const lines = linesOf(
        narrate(events, game.content).join(" "),
        turn > newsAfter ? "text" : "faint",
      );
      this.lines.unshift(...lines);
      if (turn === game.turnsPlayed && turn > newsAfter) this.needed += lines.length;
    }
  }

  draw(sheet: Sheet, top: number, rows: number): void {
    const room = rows - this.choices.length;
    const lines = room > 0 ? this.lines.slice(-room) : [];
    // The tail of an old paragraph says nothing without its start.
    while (lines[0]?.role === "faint" && !lines[0].opensParagraph) lines.shift();
    lines.forEach(({ text, role }, row) => sheet.text(0, top + row, text, role));
    sheet.buttons(0, top + lines.length, this.choices.slice(0, rows));
  }
}
