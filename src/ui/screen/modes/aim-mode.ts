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
import type { Mode, Next } from "./mode";
import { BACK, type Stage } from "./stage";
import { play } from "./harm-mode";

/** Where a leap lands or a throw ends, in the colour of what comes of it. */
export function targetOf({ offer, forecast: { harm, preview } }: MenuEntry, key: string): Target[] {
  const end = preview?.events.find((event) => event.type === "leapt" || event.type === "threw");
  if (!preview || !end) return [];
  const gains = preview.wins || preview.defeats > 0 || ("target" in offer && offer.target);
  return [{ x: end.x, y: end.y, key, role: harm > 0 ? "danger" : gains ? "good" : "key" }];
}

/** Shows every leap, or every throw, and waits for a direction. */
export class AimMode implements Mode {
  constructor(
    private readonly stage: Stage,
    private readonly prefix: string,
    private readonly remark?: string,
    private readonly pointed?: MenuEntry,
  ) {}

  scene(): Scene {
    const { prefix, remark, pointed } = this;
    const { game } = this.stage;
    const verb = prefix === DIRECTION_PREFIXES.leap ? "Leap" : "Throw";
    const question = `${verb} which way? Press a direction, or click a tile.`;
    return {
      game,
      log: game.log,
      hidesMessages: true,
      notice: pointed ? [this.story(pointed)] : [...(remark ? [remark] : []), question],
      aimed: prefix,
      targets: this.entries.flatMap((entry) => targetOf(entry, entry.key.slice(1))),
      footer: [BACK],
    };
  }

  confirms(): boolean {
    return true;
  }

  press(pressed: string): Next {
    const { stage, prefix } = this;
    const key = stage.keymap.meaning(pressed) ?? "";
    if (pressed.startsWith("wheel")) return this;
    if (pressed === "tab") return stage.home(stage.atRest());
    if (pressed === "escape" || key === prefix || key === "5") return stage.atRest();
    // A direction's capital means a leap, and here only its direction counts.
    const direction = directionOfKey(key.slice(-1));
    if (direction) return this.choose(prefix + DIRECTION_KEYS[direction]);
    return stage.atRest(
      `${quoteKey(pressed)} is no direction, so nothing was done.${likelyCause(pressed)}`,
    );
  }

  click(tile: Point): Next {
    const key = this.keyToward(tile);
    return key ? this.choose(key) : this.stage.atRest();
  }

  hover(tile: Point | undefined): Next {
    const wanted = tile && this.keyToward(tile);
    const entry = this.entries.find(({ key }) => key === wanted);
    return entry === this.pointed ? this : new AimMode(this.stage, this.prefix, undefined, entry);
  }

  private get entries(): MenuEntry[] {
    return withPrefix(this.prefix, this.stage.game.menu());
  }

  /** Of a tile that is shown, or that lies on the way to one. */
  private keyToward(tile: Point): string | undefined {
    const { mario } = this.stage.game.view();
    if (samePoint(tile, mario) || !areInLine(tile, mario)) return undefined;
    const key = this.prefix + DIRECTION_KEYS[directionTo(mario, tile)];
    const [end] = this.entries.flatMap((entry) => (entry.key === key ? targetOf(entry, key) : []));
    return end && stepsBetween(tile, mario) <= stepsBetween(end, mario) ? key : undefined;
  }

  /** A way that is shut leaves him aiming, so that the next direction is not taken for a step. */
  private choose(typed: string): Mode {
    const { stage } = this;
    if (this.entries.some(({ key }) => key === typed)) return play(stage, typed);
    return new AimMode(
      stage,
      this.prefix,
      objectionText({ why: "not-offered", typed }, stage.game),
    );
  }

  private story(entry: MenuEntry): string {
    const { game } = this.stage;
    const { forecast } = entry;
    const told =
      forecast.harm > 0
        ? [harmText(forecast, game.view())]
        : narrate(forecast.preview?.events ?? [], game.content);
    return [`${plainLabel(entry)}.`, ...told].join(" ");
  }
}
