import type { Content } from "../../../game/content/content";
import type { LoggedTurn } from "../../../playthrough/event-log";
import { wrap } from "../../../support/cells";
import type { Role } from "../../colour/themes";
import { uiOf } from "../../editions/ui-of";
import { withBoundKeys, lessonOf } from "../../wording/lessons";
import type { Keymap } from "../keys/keymap";
import type { Button, Scene } from "../scene";
import { narrate } from "../../wording/events/messages";
import type { MapGlyphs } from "./map/map-glyphs";
import { badgeRules, isInShop } from "./panel/badge-lines";
import { wrapButtons, type Canvas } from "./canvas";
import { digestOf, isBusy } from "../../wording/events/digest";
import { isRoom } from "./room/room-size";

interface Row {
  readonly text: string;
  readonly role: Role;
  readonly opensParagraph: boolean;
}

/** A shop keeps this many rows for messages, so that its map holds still. */
const SHOP_MESSAGE_ROWS = 2;

/** A turn's paragraph is cached, because it stays on the screen for many turns. */
const paragraphs = new WeakMap<LoggedTurn, string>();

function paragraphOf(logged: LoggedTurn, content: Content): string {
  const paragraph =
    paragraphs.get(logged) ??
    narrate(logged.events, content, uiOf(content).screen.foldEvents).join(" ");
  paragraphs.set(logged, paragraph);
  return paragraph;
}

/**
 * Shows a world's lesson while there is room, then the latest messages with a paragraph for each
 * turn, then the mode's notice or question.
 */
export class MessagePane {
  /** The number of rows that it takes to show everything new. */
  readonly rowsNeeded: number;
  private readonly lines: Row[] = [];
  private readonly lesson: readonly Row[];
  /** The rules of the shop's badges, which come before the lesson if only one of them fits. */
  private readonly badges: readonly Row[];
  /** The number of rows of new text. The lesson is hidden if both do not fit. */
  private readonly newRows: number;
  /** Stands in for all the messages if those of the last turn do not fit. */
  private readonly digest: readonly Row[] | undefined;
  private readonly choices: readonly (readonly Button[])[];

  constructor(scene: Scene, glyphs: MapGlyphs, keymap: Keymap, width: number, mostRows: number) {
    const { game, log, notice = [], fadeUntilTurn = game.stepsPlayed - 1 } = scene;
    const linesOf = (paragraph: string, role: Role): Row[] =>
      wrap(paragraph, width).map((text, index) => ({ text, role, opensParagraph: index === 0 }));
    this.lines = [
      ...(scene.tips ?? []).flatMap((tip) => linesOf(glyphs.applyTo(tip), "good")),
      ...notice.flatMap((paragraph) => linesOf(glyphs.applyToNotice(paragraph), "text")),
    ];
    const isTold = !scene.hidesMessages && isRoom(game) && game.stepsPlayed > fadeUntilTurn;
    const last = log.turns.findLast(({ turn }) => isTold && turn === game.stepsPlayed);
    const gist = last && digestOf(last.events, game.content);
    const digest = gist && `${gist} Press ${keymap.show("m")} for all of it.`;
    this.digest = digest ? [...linesOf(digest, "text"), ...this.lines] : undefined;
    this.choices = wrapButtons(scene.choices ?? [], width);
    this.newRows = this.lines.length + this.choices.length;

    for (const logged of scene.hidesMessages ? [] : log.turns.toReversed()) {
      if (this.lines.length >= mostRows) break;
      const { turn, events } = logged;
      // In a room's few rows, an old message would be taken for news.
      if (turn <= fadeUntilTurn && isRoom(game)) break;
      const paragraph =
        digest && logged === last && isBusy(events)
          ? digest
          : withBoundKeys(paragraphOf(logged, game.content), game, keymap.show);
      const lines =
        paragraph === "" ? [] : linesOf(paragraph, turn > fadeUntilTurn ? "text" : "faint");
      this.lines.unshift(...lines);
      if (turn === game.stepsPlayed && turn > fadeUntilTurn) this.newRows += lines.length;
      // Earlier turns happened in another level, so they are not shown.
      if (events.some(({ type }) => type === "entered")) break;
    }
    // A lesson says what to do, which is out of date once it is done.
    const lesson = game.view().outcome === "won" ? [] : lessonOf(game.plan);
    this.lesson = lesson.flatMap((line) =>
      linesOf(glyphs.applyTo(withBoundKeys(line, game, keymap.show)), "good"),
    );
    this.badges = isInShop(game) ? badgeRules(game).flatMap((rule) => linesOf(rule, "magic")) : [];
    // A shop is small, so its map can give up the rows that keep its badges in sight.
    this.rowsNeeded =
      this.badges.length > 0
        ? Math.max(SHOP_MESSAGE_ROWS, this.newRows) + this.badges.length + this.lesson.length
        : this.newRows + (game.stepsPlayed === 0 ? this.lesson.length : 0);
  }

  draw(canvas: Canvas, top: number, rows: number): void {
    const lines = this.linesIn(rows);
    lines.forEach(({ text, role }, row) => canvas.text(0, top + row, text, role));
    canvas.buttons(0, top + lines.length, this.choices.slice(0, rows));
  }

  /** Gives the lines that show in so many rows, of which the choices take some. */
  linesIn(rows: number): Row[] {
    const standing =
      [[...this.lesson, ...this.badges], this.badges].find(
        ({ length }) => length <= rows - this.newRows,
      ) ?? [];
    const room = rows - this.choices.length - standing.length;
    const told = this.newRows > rows ? (this.digest ?? this.lines) : this.lines;
    const lines = room > 0 ? told.slice(-room) : [];
    // An old paragraph whose start was cut off is dropped whole.
    while (lines[0]?.role === "faint" && !lines[0].opensParagraph) lines.shift();
    return [...standing, ...lines];
  }
}
