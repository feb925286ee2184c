import type { WorldSource } from "../worlds/world-file";

/** What a page opens on: something that came inside it, or that the player has handed to it. */
export type Attachment =
  | { readonly type: "bundled"; readonly name: string }
  | { readonly type: "world"; readonly name: string; readonly source: WorldSource }
  | {
      readonly type: "pack";
      readonly name: string;
      readonly files: Readonly<Record<string, string>>;
    }
  | { readonly type: "game"; readonly name: string; readonly text: string };

/** The id of the page's element that holds its attachment, as JSON. */
export const ATTACHMENT_ID = "attachment";

/** A game file is JSON lines, and no world begins with a brace and a quote. */
export const startsLikeGame = (text: string): boolean => /^\s*\{\s*"/.test(text);

/** Puts an attachment into the built page. No `<` is left in it, so no text can end its element. */
export function attach(page: string, attachment: Attachment): string {
  const opening = `<script id="${ATTACHMENT_ID}" type="application/json">`;
  const json = JSON.stringify(attachment).replaceAll("<", "\\u003c");
  return page.replace(opening, () => opening + json);
}
