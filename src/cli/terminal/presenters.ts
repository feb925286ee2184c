import type { Display } from "../../app/display";
import type { Size } from "../../engine/geometry";
import type { PracticeStyle } from "../../ui/lines/practice-prompt";
import type { Presenter } from "../../ui/lines/presenter";
import { PlainPresenter } from "../../ui/plain/plain-presenter";
import { ScreenReaderPresenter } from "../../ui/plain/screen-reader-presenter";

/** Makes the presenter of the line mode that a person has chosen. */
export function wordsPresenter({ mode, palette, device, settings }: Display): Presenter {
  const window = (): Size | undefined => {
    const { columns, rows } = process.stdout;
    return device.isTerminal && columns > 0 && rows > 0
      ? { width: columns, height: rows }
      : undefined;
  };
  return mode === "screen-reader"
    ? new ScreenReaderPresenter(settings.corners)
    : new PlainPresenter(palette, window, settings.corners);
}

export const practiceStyle = (display: Display): PracticeStyle => ({
  newPresenter: () => wordsPresenter(display),
  warnsOfCorners: display.settings.corners,
});
