import type { JSX } from "preact";
import type { Playthrough } from "../../playthrough/playthrough";
import type { CardLine } from "../../ui/wording/quest/card";
import { KindIcon, Words } from "./sprites";

/** Shows each line in the colour of its role, behind the sprite of its kind. */
export function Lines({
  lines,
  game,
}: {
  lines: readonly CardLine[];
  game: Playthrough;
}): JSX.Element {
  return (
    <>
      {lines.map(({ text, icon, role = "text" }) => (
        <span class={`line ${role}`}>
          {icon !== undefined && <KindIcon kind={icon} game={game} />}
          <span>
            <Words text={text} game={game} />
          </span>
        </span>
      ))}
    </>
  );
}
