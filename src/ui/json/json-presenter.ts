import { jsonLine } from "../../playthrough/game-file/format";
import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import type { Presenter } from "../lines/presenter";
import { fullLabel } from "../wording/labels";
import { summaryText } from "../wording/summary";

/** One object for each line read. These fields are a promise to other programs: only ever add. */
export class JsonPresenter implements Presenter {
  readonly outlivesMario = false;

  opening(): string {
    return "";
  }

  frame(game: RecordedPlaythrough, messages: readonly string[]): string {
    const view = game.view();
    const { turn, outcome, zone, mario, coins, statuses, inventory } = view;
    return jsonLine({
      turn,
      outcome,
      seed: game.seed,
      zone,
      rows: view.rows(),
      mario: {
        x: mario.x,
        y: mario.y,
        hp: mario.hp,
        maxHp: mario.maxHp,
        coins,
        statuses: statuses.map(({ status }) => status),
        inventory: inventory.map(({ kind }) => kind),
        turnsLeft: Object.fromEntries(statuses.map(({ status, turnsLeft }) => [status, turnsLeft])),
        power: mario.power,
        bottle: inventory.find((item) => item.portions)?.portions ?? [],
      },
      actors: view.actors.map(({ id, kind, x, y, hp, maxHp }) => ({ id, kind, x, y, hp, maxHp })),
      items: view.features.flatMap(({ x, y, items }) => items.map(({ kind }) => ({ kind, x, y }))),
      messages,
      events: game.events,
      menu: game.menu().map((entry) => ({ id: entry.id, key: entry.key, label: fullLabel(entry) })),
      summary: game.isOver ? summaryText(view, game) : undefined,
    });
  }

  answer(game: RecordedPlaythrough, lines: readonly string[]): string {
    return this.frame(game, lines);
  }

  refusal(game: RecordedPlaythrough, reason: string): string {
    return jsonLine({ error: reason, turn: game.view().turn });
  }
}
