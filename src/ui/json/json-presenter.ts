import { jsonLine } from "../../playthrough/game-file/format";
import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import type { Reply } from "../lines/commands";
import type { Presenter } from "../lines/presenter";
import { fullLabel } from "../wording/labels";
import { summaryText } from "../wording/summary";

/** One object for each line read. These fields are a promise to other programs: only ever add. */
export class JsonPresenter implements Presenter {
  readonly outlivesMario = false;

  opening(): string {
    return "";
  }

  frame(game: RecordedPlaythrough, { messages, played = [], hint }: Reply): string {
    const view = game.view();
    const { turn, outcome, zone, mario, coins, inventory } = view;
    const { statuses } = mario;
    const ifExact = <T>(value: T): T | undefined =>
      game.content.edition.hasDice ? undefined : value;
    return jsonLine({
      turn,
      outcome,
      seed: game.seed,
      edition: game.content.edition.name,
      goal: view.goal.name,
      level: view.level && { number: view.level.number, name: view.level.name },
      timeLeft: view.timeLeft,
      par: game.plan.par,
      zone,
      rows: view.rows(),
      ground: view.groundRows(),
      mario: {
        x: mario.x,
        y: mario.y,
        hp: mario.hp,
        maxHp: mario.maxHp,
        coins,
        statuses: statuses.map(({ effect }) => effect.name),
        badges: ifExact(mario.badges.map(({ name }) => name)),
        inventory: inventory.map(({ kind }) => kind),
        turnsLeft: Object.fromEntries(
          statuses.map(({ effect, turnsLeft }) => [effect.name, turnsLeft]),
        ),
        leapIn: ifExact(view.leapIn),
        power: mario.power,
        bottle: inventory.find((item) => item.portions)?.portions ?? [],
      },
      actors: view.actors.map(({ id, kind, x, y, hp, maxHp, intent, timer, heading }) => ({
        id,
        kind,
        x,
        y,
        hp,
        maxHp,
        intent,
        timer: ifExact(timer),
        heading,
      })),
      marked: ifExact(view.marked),
      items: view.features.flatMap(({ x, y, items }) => items.map(({ kind }) => ({ kind, x, y }))),
      messages,
      events: game.events,
      played,
      hint,
      menu: game.menu().map((entry) => ({
        id: entry.id,
        key: entry.key,
        label: fullLabel(entry),
        harm: entry.forecast.harm,
        defeats: entry.forecast.preview?.defeats,
      })),
      summary: game.isOver ? summaryText(view, game) : undefined,
    });
  }

  answer(game: RecordedPlaythrough, reply: Reply): string {
    return this.frame(game, reply);
  }

  refusal(game: RecordedPlaythrough, reason: string): string {
    return jsonLine({ error: reason, turn: game.view().turn });
  }
}
