import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { HomeCover } from "../../ui/screen/layout/home/home-cover";
import { QuestionCover } from "../../ui/screen/layout/home/question-cover";
import { placeOf } from "../../ui/screen/layout/map/place";
import { NoteCover } from "../../ui/screen/layout/note-cover";
import { EndingCover } from "../../ui/screen/layout/quest/ending-cover";
import { ANY_KEY, FOOTER } from "../../ui/screen/modes/buttons";
import { ReplayMode } from "../../ui/screen/modes/replay-mode";
import type { Button, MenuScene, Scene } from "../../ui/screen/scene";
import type { Controller } from "../controller";
import { Announcer } from "./announcer";
import { Buttons, keysOf, Pressable } from "./buttons";
import { EndingScreen, RunScreen, TextPage } from "./covers";
import { GameScreen } from "./game-screen";
import { HomeScreen, QuestionScreen } from "./home-screen";
import { PickScreen } from "./pick-screen";
import { Banner, Scenery, sceneryStyle } from "./scenery";

/** Shows the scene of the present mode, as `layOut` does in a terminal. */
export function Page({ controller }: { controller: Controller }): JSX.Element {
  const { mode, page, style, alert } = controller;
  const scene = mode.scene();
  const place = "game" in scene ? placeOf(scene.game) : "meadow";
  const announcer = useMemo(() => new Announcer(), []);
  const words = announcer.wordsFor(scene, style.settings.corners);
  useLayoutEffect(() => {
    document.title = "game" in scene ? `${scene.game.plan.name} - mario-cli` : "mario-cli";
  });
  const classes = [
    "page",
    place,
    page.device.isTouched && "touched",
    !controller.isAnimated && "still",
  ];
  return (
    <main class={classes.filter(Boolean).join(" ")} style={sceneryStyle(place)}>
      <Scenery />
      {bodyOf(scene, controller)}
      <Buttons class="footer" controller={controller} buttons={footerOf(scene, controller)}>
        {page.session.saved?.autosave?.failure !== undefined && (
          <Pressable class="unsaved risky" onPress={() => controller.download()}>
            Not saved: download
          </Pressable>
        )}
      </Buttons>
      {alert !== undefined && (
        <div class="alert box">
          <p role="alert">{alert}</p>
          <Pressable class="chief" onPress={() => controller.dismissAlert()}>
            OK
          </Pressable>
        </div>
      )}
      {words.map((text) => (
        <p class="spoken" role="status">
          {text}
        </p>
      ))}
    </main>
  );
}

function bodyOf(scene: Scene | MenuScene, controller: Controller): JSX.Element {
  const { page, cover } = scene;
  if (page) return <TextPage page={page} game={"game" in scene ? scene.game : undefined} />;
  if (cover instanceof HomeCover) return <HomeScreen controller={controller} menus={cover.menus} />;
  if (cover instanceof QuestionCover)
    return <QuestionScreen controller={controller} cover={cover} />;
  if (!("game" in scene))
    return (
      <div class="sheet waiting">
        <Banner text={cover instanceof NoteCover ? cover.text : ""} />
      </div>
    );
  if (cover instanceof EndingCover) return <EndingScreen {...{ controller, scene, cover }} />;
  if (cover) return <RunScreen game={scene.game} />;
  const { pick } = scene.game.view();
  return pick ? (
    <PickScreen {...{ controller, scene, pick }} />
  ) : (
    <GameScreen {...{ controller, scene }} />
  );
}

/** A page cannot quit, only leave a replay. A menu's entries are buttons themselves. */
function footerOf({ footer, cover, page }: Scene | MenuScene, controller: Controller): Button[] {
  const buttons = footer.filter((button) => {
    const [key] = keysOf(button);
    if (page) return key === "escape";
    if (button.label === FOOTER.q) return controller.mode instanceof ReplayMode;
    return !(cover instanceof HomeCover) || key === "escape" || key === "tab";
  });
  return controller.page.device.isTouched ? buttons.map(forFinger) : buttons;
}

/** A finger sees no names of keys. */
const forFinger = (button: Button): Button =>
  button.key === ANY_KEY ? { ...button, label: `A tap ${button.label}` } : button;
