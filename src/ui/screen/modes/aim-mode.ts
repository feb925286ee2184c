import {
  areInLine,
  directionTo,
  samePoint,
  stepsBetween,
  type Point,
} from "../../../engine/geometry";
import { directionOfKey, withPrefix } from "../../../playthrough/choices";
import { DIRECTION_KEYS, DIRECTION_PREFIXES } from "../../../playthrough/keys";
import type { MenuEntry } from "../../../playthrough/playthrough";
import { harmText } from "../../wording/choices/harm";
import { plainLabel } from "../../wording/choices/labels";
import { narrate } from "../../wording/events/messages";
import { objectionText } from "../../wording/choices/refusals";
import type { Scene, Target } from "../scene";
import { likelyCause, quoteKey } from "../keys/unbound-key";
import type { Mode, NextMode } from "./mode";
import { BACK, type GameContext } from "./game-context";
import { play } from "./harm-mode";

/** Returns the tile where a leap lands or a throw ends, coloured by its outcome. */
export function targetOf({ offer, forecast: { harm, preview } }: MenuEntry, key: string): Target[] {
  const end = preview?.events.find((event) => event.type === "leapt" || event.type === "threw");
  if (!preview || !end) return [];
  const falls = preview.defeats + preview.uncountedDefeats.length;
  const gains = preview.wins || falls > 0 || ("target" in offer && offer.target);
  return [{ x: end.x, y: end.y, key, role: harm > 0 ? "danger" : gains ? "good" : "key" }];
}

/** Shows every leap, or every throw, and waits for a direction. */
export class AimMode implements Mode {
  constructor(
    private readonly context: GameContext,
    private readonly prefix: string,
    private readonly remark?: string,
    private readonly pointed?: MenuEntry,
  ) {}

  scene(): Scene {
    const { prefix, remark, pointed } = this;
    const { game } = this.context;
    const verb = prefix === DIRECTION_PREFIXES.leap ? "Leap" : "Throw";
    const question = `${verb} which way? Press a direction, or click a tile.`;
    return {
      game,
      log: game.log,
      hidesMessages: true,
      notice: pointed ? [this.describe(pointed)] : [...(remark ? [remark] : []), question],
      aimed: prefix,
      targets: this.entries.flatMap((entry) => targetOf(entry, entry.key.slice(1))),
      footer: [BACK],
    };
  }

  confirms(): boolean {
    return true;
  }

  press(pressed: string): NextMode {
    const { context, prefix } = this;
    const key = context.keymap.meaning(pressed) ?? "";
    if (pressed.startsWith("wheel")) return this;
    if (pressed === "tab") return context.home(context.idleMode());
    if (pressed === "escape" || key === prefix || key === "5") return context.idleMode();
    // A direction's capital means a leap, and here only its direction counts.
    const direction = directionOfKey(key.slice(-1));
    if (direction) return this.choose(prefix + DIRECTION_KEYS[direction]);
    return context.idleMode(
      `${quoteKey(pressed)} is no direction, so nothing was done.${likelyCause(pressed)}`,
    );
  }

  click(tile: Point): NextMode {
    const key = this.keyToward(tile);
    return key ? this.choose(key) : this.context.idleMode();
  }

  hover(tile: Point | undefined): NextMode {
    const wanted = tile && this.keyToward(tile);
    const entry = this.entries.find(({ key }) => key === wanted);
    return entry === this.pointed ? this : new AimMode(this.context, this.prefix, undefined, entry);
  }

  private get entries(): MenuEntry[] {
    return withPrefix(this.prefix, this.context.game.menu());
  }

  /** Returns the key of the leap or throw that ends on a tile or passes over it. */
  private keyToward(tile: Point): string | undefined {
    const { mario } = this.context.game.view();
    if (samePoint(tile, mario) || !areInLine(tile, mario)) return undefined;
    const key = this.prefix + DIRECTION_KEYS[directionTo(mario, tile)];
    const [end] = this.entries.flatMap((entry) => (entry.key === key ? targetOf(entry, key) : []));
    return end && stepsBetween(tile, mario) <= stepsBetween(end, mario) ? key : undefined;
  }

  /**
   * Plays the aimed choice. If it is not possible the player keeps aiming, so that the next
   * direction is not taken for a step.
   */
  private choose(typed: string): Mode {
    const { context } = this;
    if (this.entries.some(({ key }) => key === typed)) return play(context, typed);
    return new AimMode(
      context,
      this.prefix,
      objectionText({ why: "not-offered", typed }, context.game),
    );
  }

  private describe(entry: MenuEntry): string {
    const { game } = this.context;
    const { forecast } = entry;
    const told =
      forecast.harm > 0
        ? [harmText(forecast, game.view())]
        : narrate(forecast.preview?.events ?? [], game.content);
    return [`${plainLabel(entry)}.`, ...told].join(" ");
  }
}
