import type { JSX } from "preact";
import { bossIn } from "../../ui/screen/layout/boss-bar";
import { bestTurnScene, type EndingCover } from "../../ui/screen/layout/quest/ending-cover";
import type { Page, Scene } from "../../ui/screen/scene";
import { ruleLine } from "../../ui/wording/quest/badges";
import { wornLines } from "../../ui/wording/quest/build";
import type { Playthrough } from "../../playthrough/playthrough";
import { Board } from "../board/board";
import type { Controller } from "../controller";
import { Buttons } from "./buttons";
import { Hud } from "./hud";
import { Lines } from "./lines";
import { Road } from "./road";
import { Banner } from "./scenery";
import { Goal } from "./side-panel";
import { Words } from "./sprites";

/** Opens a text at its end, as the messages ask for. */
const scrollToEnd = (element: HTMLElement | null): void =>
  element?.scrollTo(0, element.scrollHeight);

/** Shows a page of text. What the terminal sets in columns is set in cells, which can wrap. */
export function TextPage({
  page,
  game,
}: {
  page: Page;
  game: Playthrough | undefined;
}): JSX.Element {
  const level = game?.plan.level;
  return (
    <div class="sheet">
      <Banner text={page.title} />
      <div class="reading box" tabIndex={0} ref={page.top === Infinity ? scrollToEnd : undefined}>
        {page.picture && game && level && <Road level={level} game={game} />}
        {page.lines.map((line) => {
          const cells = line.split(/ {2,}/);
          return (
            <p class={cells.length > 1 ? "cells" : ""}>
              {cells.map((text) => (
                <span>
                  <Words text={text} game={game} />
                </span>
              ))}
            </p>
          );
        })}
      </div>
    </div>
  );
}

/** Shows how far Mario has got in a run, and what awaits him in this level. */
export function RunScreen({ game }: { game: Playthrough }): JSX.Element {
  const view = game.view();
  const { level } = view;
  const boss = bossIn(view);
  const rules = boss ? [ruleLine({ id: boss.kind, appearance: boss.appearance })] : [];
  return (
    <div class="sheet">
      <Hud game={game} />
      <Banner text={level?.name ?? ""} />
      <div class="reading box" tabIndex={0}>
        {level && <Road level={level} game={game} />}
        <Lines lines={rules} game={game} />
      </div>
      <Goal game={game} />
    </div>
  );
}

interface EndingProps {
  readonly controller: Controller;
  readonly scene: Scene;
  readonly cover: EndingCover;
}

/** Shows the end of a quest: the best turn, the build and the summary. */
export function EndingScreen({ controller, scene, cover }: EndingProps): JSX.Element {
  const { game, notice = [], choices = [] } = scene;
  const { title, build, best, invitation } = cover.ending();
  const view = game.view();
  return (
    <div class="sheet ending">
      <Banner text={title} tone={view.outcome} />
      <div class="reading box" tabIndex={0}>
        {best && (
          <figure>
            <Board scene={bestTurnScene(best, scene)} />
            <figcaption class="treasure">{best.text}</figcaption>
          </figure>
        )}
        <div>
          <Lines lines={notice.map((text) => ({ text }))} game={game} />
          <Lines lines={[{ text: build, role: "key" }, ...wornLines(view)]} game={game} />
          <Lines lines={[{ text: invitation, role: "good" }]} game={game} />
        </div>
      </div>
      <Buttons class="answers" controller={controller} buttons={choices} />
    </div>
  );
}
