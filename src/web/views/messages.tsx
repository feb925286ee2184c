import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Keymap } from "../../ui/screen/keys/keymap";
import { MessagePane } from "../../ui/screen/layout/message-pane";
import { PictureGlyphs } from "../../ui/screen/layout/pictures/picture-glyphs";
import { previewParagraphs, roleOfPreview } from "../../ui/screen/layout/preview-pane";
import { BACK, enterButton } from "../../ui/screen/modes/buttons";
import type { Scene } from "../../ui/screen/scene";
import { plainLabel } from "../../ui/wording/choices/labels";
import type { CardLine } from "../../ui/wording/quest/card";
import type { Controller } from "../controller";
import { Buttons } from "./buttons";
import { Lines } from "./lines";

/** No paragraph is this long, so each takes one of the pane's rows. */
const WIDTH = 100_000;
const MOST_PARAGRAPHS = 3;

const messagesOf = (scene: Scene, keymap: Keymap): CardLine[] =>
  new MessagePane(scene, new PictureGlyphs(scene.game), keymap, WIDTH, MOST_PARAGRAPHS).linesIn(
    Infinity,
  );

interface Props {
  readonly controller: Controller;
  readonly scene: Scene;
  readonly keymap: Keymap;
}

/** Shows the latest messages and the mode's notice, or what a previewed choice would do. */
export function Messages({ controller, scene, keymap }: Props): JSX.Element {
  const { game, preview } = scene;
  const box = useRef<HTMLDivElement>(null);
  const notice = scene.notice?.join() ?? "";
  const welcome = useMemo(() => (game.stepsPlayed === 0 ? notice : ""), [game]);
  useLayoutEffect(() => {
    // What is new comes last. A preview is read from the top, and so are the lessons of a first
    // turn, unless there is news below them, such as a hint.
    const isFirstTurn = game.stepsPlayed === 0 || game.hasEnteredLevel;
    const isFromTop = preview !== undefined || (isFirstTurn && ["", welcome].includes(notice));
    if (box.current) box.current.scrollTop = isFromTop ? 0 : box.current.scrollHeight;
  });
  const lines = preview ? previewParagraphs(preview, scene) : messagesOf(scene, keymap);
  return (
    <section class="messages box" aria-label="Messages">
      {preview && (
        <div class={`preview ${roleOfPreview(preview)}`}>
          <span>
            <b>PREVIEW</b> {plainLabel(preview.entry)}
          </span>
          <Buttons class="answers" controller={controller} buttons={[enterButton("play"), BACK]} />
        </div>
      )}
      <div ref={box} class="told" tabIndex={0}>
        <Lines lines={lines} game={game} />
      </div>
    </section>
  );
}
