import type { Size } from "../../engine/geometry";
import { printable } from "../../support/user-text";
import { pageRows } from "../../ui/screen/layout/page";
import { QUIT, type Mode, type NextMode } from "../../ui/screen/modes/mode";
import { scrollFor } from "../../ui/screen/modes/page-mode";
import type { MenuScene } from "../../ui/screen/scene";
import type { Workbench } from "./workbench";

/** Lists a draft's faults by line, for as long as it has errors. */
export class FaultsMode implements Mode {
  readonly scrolls = true;
  private top = 0;

  constructor(private readonly bench: Workbench) {}

  scene(): MenuScene {
    const { bench, top } = this;
    const title = `${printable(bench.file.name)}: ${bench.status("")}`;
    return {
      page: { title, lines: bench.faults(), top },
      cover: { draw: () => undefined },
      footer: [
        { key: "Up/Down", label: "scroll", presses: [] },
        { key: "q", label: "quit" },
      ],
    };
  }

  press(key: string, window: Size): NextMode {
    const { rows, shown } = pageRows({ lines: this.bench.faults() }, window);
    this.top = Math.max(0, Math.min(this.top + scrollFor(key, shown), rows.length - shown));
    return key.toLowerCase() === "q" ? QUIT : this;
  }
}
