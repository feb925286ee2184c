import type { Size } from "../../../engine/geometry";
import { graphemes } from "../../../support/graphemes";
import type { Question } from "../../home/menu";
import type { MenuStack } from "../../home/menu-stack";
import { TextField } from "../../home/text-field";
import type { Edit } from "../keys/key-decoder";
import { QuestionCover } from "../layout/home/question-cover";
import type { MenuScene } from "../scene";
import { BACK, enterButton } from "./buttons";
import type { Mode, NextMode } from "./mode";

const MOVES: Readonly<Record<string, number>> = {
  "pad-4": -1,
  "pad-6": 1,
  "pad-7": -Infinity,
  "pad-1": Infinity,
};

/** Takes the typed answer to a menu's question. Every character is text here, even `q` and the digits. */
export class QuestionMode implements Mode {
  private readonly field: TextField;

  constructor(
    private readonly question: Question,
    private readonly menus: MenuStack,
    /** The mode that goes on with the menus afterwards. */
    private readonly home: Mode,
  ) {
    this.field = new TextField(question.text);
  }

  scene(): MenuScene {
    const footer = [enterButton("done"), { key: "Ctrl-U", label: "clear", presses: [] }, BACK];
    return { cover: new QuestionCover(this.menus, this.field), footer };
  }

  confirms(key: string): boolean {
    return key === "enter" || key === "escape";
  }

  press(key: string, window: Size): NextMode {
    const { menus, field } = this;
    menus.message = undefined;
    if (key === "enter") menus.answer(field.text);
    else if (key === "escape" || key === "tab") menus.back();
    else if (key === "backspace") field.eraseBack();
    else if (graphemes(key).length === 1) field.insert(key);
    else field.move(MOVES[key] ?? 0);
    if (menus.menu.question === this.question) return this;
    return key === "tab" ? this.home.press(key, window) : this.home;
  }

  edit(edit: Edit): void {
    this.menus.message = undefined;
    if ("paste" in edit) this.field.paste(edit.paste);
    else if (edit.erase === "all") this.field.clear();
    else this.field.eraseNext();
  }
}
