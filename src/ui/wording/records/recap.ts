import type { Content } from "../../../game/content/content";
import type { GameEvent } from "../../../game/events";
import { lastTurns, type PastGame, type PastTurn } from "../../../playthrough/game-file/past-turns";
import type { View } from "../../../playthrough/view";
import { labelOf } from "../choices/labels";
import { narrate } from "../events/messages";
import { uiOf } from "../../editions/ui-of";

const TURNS_SHOWN = 4;
const ESCAPES_SHOWN = 2;

/**
 * Retells the last turns of a lost game: each choice, what it cost, and whether there was a way
 * out.
 */
export function recapText(view: View, past: PastGame): string[] {
  const turns = view.outcome === "lost" ? lastTurns(past, TURNS_SHOWN) : [];
  const last = turns.at(-1);
  return last ? [...turns.map((turn) => turnText(turn, view)), escapeText(last)] : [];
}

/** Tells only those events of a turn that harmed Mario. */
export function blowsText(events: readonly GameEvent[], content: Content): string[] {
  const harms = (event: GameEvent): boolean =>
    event.type === "fell" ||
    event.type === "shielded" ||
    event.type === "goal-failed" ||
    ((event.type === "attacked" || event.type === "hurt") && event.target.kind === content.hero.id);
  return narrate(events.filter(harms), content);
}

function turnText({ turn, chosen, events, hpLeft }: PastTurn, { content }: View): string {
  const blows = blowsText(events, content);
  const left = uiOf(content).wording.health(hpLeft);
  const after = blows.length > 0 && hpLeft > 0 ? [`${left} left.`] : [];
  return [`Turn ${turn}: ${labelOf(chosen.offer).action}.`, ...blows, ...after].join(" ");
}

function escapeText({ others }: PastTurn): string {
  const safe = others
    .filter(({ forecast }) => forecast.risk !== "deadly")
    .sort((a, b) => a.forecast.harm - b.forecast.harm)
    .map(({ offer }) => labelOf(offer).action);
  if (safe.length === 0) return "By then no choice was safe.";
  const more = safe.length > ESCAPES_SHOWN ? `; ${safe.length - ESCAPES_SHOWN} more` : "";
  return `Safe on that turn: ${safe.slice(0, ESCAPES_SHOWN).join("; ")}${more}.`;
}
