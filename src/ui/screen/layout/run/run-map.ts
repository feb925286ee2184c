import type { Size } from "../../../../engine/geometry";
import type { ActorView } from "../../../../playthrough/actor-view";
import type { Playthrough } from "../../../../playthrough/playthrough";
import { shorten, widthOf, wrap } from "../../../../support/cells";
import type { Role } from "../../../colour/themes";
import { capitalised } from "../../../wording/names";
import { goalText } from "../../../wording/descriptions/goals";
import { PORTRAITS } from "../../art/portraits";
import type { Cover } from "../../scene";
import { bossBar, bossIn } from "../boss-bar";
import type { MapGlyphs } from "../map/map-glyphs";
import type { Canvas } from "../canvas";
import { PictureGlyphs } from "../pictures/picture-glyphs";
import { Trail, TRAIL_LEGEND } from "./trail";

const PORTRAIT = { width: 22, height: 6 };
const BOSS_TEXT_WIDTH = 38;

/** Shows how far Mario has got in a run, and what awaits him in this level. */
export class RunMap implements Cover {
  constructor(
    private readonly game: Playthrough,
    private readonly glyphs: MapGlyphs,
  ) {}

  draw(canvas: Canvas, body: Size): void {
    const view = this.game.view();
    const { level, mario, coins } = view;
    if (!level) return;
    const centred = (y: number, text: string, role?: Role): void => {
      const fitting = shorten(text, body.width);
      canvas.text(Math.floor((body.width - widthOf(fitting)) / 2), y, fitting, role);
    };
    // These rows hold the title and the caption, each with a gap, and a boss's portrait.
    const around = 4 + PORTRAIT.height;
    const trail = new Trail(level, mario.appearance.glyph, {
      ...body,
      height: body.height - around,
    });
    const top = Math.max(0, Math.floor((body.height - trail.height - around) / 2));
    centred(top, level.name.toUpperCase(), "key");
    trail.draw(canvas, top + 2);
    const caption = top + 2 + trail.height;
    centred(caption, `${mario.appearance.glyph} you  ${TRAIL_LEGEND}`, "faint");

    const boss = bossIn(view);
    if (boss) {
      this.drawBoss(canvas, boss, caption + 2, body.width);
      return;
    }
    centred(caption + 3, `Hearts ${mario.hp}/${mario.maxHp}   $${coins}`);
    const glyphs = canvas.pictures ? new PictureGlyphs(this.game) : this.glyphs;
    centred(caption + 4, `Goal: ${glyphs.applyTo(goalText(view))}`, "good");
  }

  private drawBoss(canvas: Canvas, boss: ActorView, top: number, width: number): void {
    const model = this.game.content.findKind(boss.kind)?.definition.id ?? boss.kind;
    const left = Math.floor((width - PORTRAIT.width - 2 - BOSS_TEXT_WIDTH) / 2);
    PORTRAITS.get(model)?.forEach((row, down) => canvas.text(left, top + down, row, "enemy"));
    const x = left + PORTRAIT.width + 2;
    canvas.line(x, top, bossBar(boss, BOSS_TEXT_WIDTH));
    wrap(`${capitalised(boss.appearance.about)}.`, Math.min(width - x, BOSS_TEXT_WIDTH + 8))
      .slice(0, PORTRAIT.height - 2)
      .forEach((line, down) => canvas.text(x, top + 2 + down, line));
  }
}
