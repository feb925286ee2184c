import type { JSX } from "preact";
import { cheerOf, hasFinale, savesPeach } from "../../ui/screen/layout/finale";
import type { Scene } from "../../ui/screen/scene";
import { verdictOf, VERDICTS } from "../../ui/wording/quest/room-result";
import { Board } from "../board/board";
import type { Controller } from "../controller";
import { Heart } from "./heart";
import { Hud } from "./hud";
import { Messages } from "./messages";
import { Banner } from "./scenery";
import { Goal, SidePanel } from "./side-panel";
import { Icon, KindIcon } from "./sprites";
import { TurnMenu } from "./turn-menu";

export function GameScreen({
  controller,
  scene,
}: {
  controller: Controller;
  scene: Scene;
}): JSX.Element {
  const { pointer, running, style, page } = controller;
  const { game, preview, showsVerdict } = scene;
  const shown = preview?.board ?? game;
  const keymap = style.keymap.forEdition(game.content.edition);
  const parts = { controller, scene, keymap };
  const tapped = page.device.isTouched ? pointer.tile : undefined;
  const view = game.view();
  return (
    <div class={game.isOver && !showsVerdict ? "game over" : "game"}>
      <Hud game={shown} />
      <div class="board">
        <Board scene={scene} running={running} tapped={tapped} pointer={pointer} />
        {hasFinale(view) && !scene.cursor && !showsVerdict && <Finale scene={scene} />}
      </div>
      <Goal game={shown} />
      <SidePanel game={shown} keymap={keymap} />
      <Messages {...parts} />
      {showsVerdict ? (
        <div
          class="controls verdict"
          onClick={() => controller.ask((mode) => mode.click?.(view.mario))}
        >
          <Banner text={VERDICTS[verdictOf(view)]} tone={verdictOf(view)} />
        </div>
      ) : view.outcome === "won" && !hasFinale(view) && !scene.choices?.length ? (
        <div class="controls cheer">
          <Banner text={VERDICTS.won} tone="won" />
        </div>
      ) : (
        <TurnMenu {...parts} />
      )}
    </div>
  );
}

function Finale({ scene: { game } }: { scene: Scene }): JSX.Element {
  const view = game.view();
  return (
    <div class="finale">
      <Banner text={cheerOf(view)} tone="won" />
      <div class="parade">
        <KindIcon kind={view.mario.kind} game={game} />
        {savesPeach(view) ? [<Heart />, <Icon kind="peach" />] : <Icon kind="flag" />}
      </div>
    </div>
  );
}
