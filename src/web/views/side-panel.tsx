import type { JSX } from "preact";
import type { Playthrough } from "../../playthrough/playthrough";
import { uiOf } from "../../ui/editions/ui-of";
import type { Keymap } from "../../ui/screen/keys/keymap";
import { poiseText } from "../../ui/wording/events/bosses";
import { bossIn } from "../../ui/screen/layout/boss-bar";
import type { Line } from "../../ui/screen/layout/panel-lines";
import { PictureGlyphs } from "../../ui/screen/layout/pictures/picture-glyphs";
import { BONUS_ROLES } from "../../ui/screen/layout/room/room-panel";
import { bonusText, goalText } from "../../ui/wording/descriptions/goals";
import { badgesText } from "../../ui/wording/descriptions/stats";
import { wornLines } from "../../ui/wording/quest/build";
import type { CardLine } from "../../ui/wording/quest/card";
import { Meter } from "./hud";
import { Lines } from "./lines";
import { KindIcon, Words } from "./sprites";

/** The terminal's panel is asked for at a size in which it cuts nothing short. */
const PANEL = { width: 200, height: 30 };

export function Goal({ game }: { game: Playthrough }): JSX.Element {
  const view = game.view();
  const [boss, bonus] = [bossIn(view), bonusText(view)];
  const poise = boss && poiseText(boss);
  const lines: CardLine[] = [
    { text: `Goal: ${new PictureGlyphs(game).applyTo(goalText(view))}`, role: "good" },
    ...(bonus ? [{ text: bonus, role: BONUS_ROLES[view.objective?.bonus?.state ?? "open"] }] : []),
    ...(poise ? [{ text: poise, role: "treasure" } as const] : []),
  ];
  return (
    <div class="goal box">
      <Lines lines={lines} game={game} />
      {boss && (
        <span class="line boss-bar">
          <KindIcon kind={boss.kind} game={game} />
          <Meter now={boss.hp} most={boss.maxHp} />
          {`${boss.hp}/${boss.maxHp}`}
        </span>
      )}
    </div>
  );
}

/** Lists the enemies with their next moves, and what Mario carries and wears. */
export function SidePanel({ game, keymap }: { game: Playthrough; keymap: Keymap }): JSX.Element {
  const view = game.view();
  const parts = uiOf(game.content).screen.panel(game, PANEL, new PictureGlyphs(game), keymap);
  const { carried, around } = parts.lists(PANEL.height);
  const worn = view.level?.quest
    ? wornLines(view)
    : badgesText(view).map((text): CardLine => ({ text, role: "magic" }));
  const row = (line: Line): JSX.Element => (
    <span class="row">
      {line.map(([text, role = "text"]) => (
        <span class={role}>
          <Words text={text.trim()} game={game} />
        </span>
      ))}
    </span>
  );
  return (
    <section class="side box" aria-label="Enemies and belongings" tabIndex={0}>
      <div class="around">{[...around, ...carried].map(row)}</div>
      <div class="worn">
        <Lines lines={worn} game={game} />
      </div>
      <div class="turn">{parts.foot.map(row)}</div>
    </section>
  );
}
