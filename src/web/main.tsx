import { render } from "preact";
import { ATTACHMENT_ID, type Attachment } from "../app/attachment";
import { urlOf } from "./board/tile-images";
import { Controller } from "./controller";
import { BrowserDevice } from "./host/browser-device";
import { takeKey } from "./input/keyboard";
import { PageSession } from "./page-session";
import { cutOut } from "./views/sprites";
import { Page } from "./views/page";

const json = document.getElementById(ATTACHMENT_ID)?.textContent;
const device = new BrowserDevice();
const page = new PageSession(device, json ? (JSON.parse(json) as Attachment) : undefined);
const root = document.body.appendChild(document.createElement("div"));
const controller = new Controller(page, () => render(<Page controller={controller} />, root));
controller.start();
document.querySelector("link[rel=icon]")?.setAttribute("href", urlOf(cutOut({ kind: "mario" })));

addEventListener("keydown", (event) => {
  // A key means a keyboard, unless it is typed in a field, where a phone shows its own.
  device.isTouched &&= event.target instanceof HTMLInputElement;
  takeKey(event, controller);
});
addEventListener("pointerdown", (event) => (device.isTouched = event.pointerType !== "mouse"));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  void controller.openFiles([...(event.dataTransfer?.files ?? [])]);
});
const catchUp = (): void => {
  if (!document.hidden) controller.catchUp();
};
addEventListener("storage", catchUp);
document.addEventListener("visibilitychange", catchUp);
