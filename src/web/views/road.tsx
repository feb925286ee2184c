import type { JSX } from "preact";
import type { Level, Region } from "../../game/content/plan";
import type { Playthrough } from "../../playthrough/playthrough";
import { placeNamed } from "../../ui/screen/layout/map/place";
import { progressText, stateOfStop, worldNumberOf } from "../../ui/wording/quest/road";
import { KindIcon, Sprite } from "./sprites";

interface Props {
  readonly level: Level;
  readonly game: Playthrough;
}

/** The stops of one world, which is the present one unless another is given. */
export function Stops({ level, game, world }: Props & { world?: Region }): JSX.Element {
  const number = worldNumberOf(level);
  const { levels = [], isEntered } = world ?? level.trail[number - 1]?.[0] ?? {};
  return (
    <span class="stops" aria-hidden="true">
      {!world && <small>{progressText(level)}</small>}
      {levels.map((stop) => {
        const state = isEntered ? stateOfStop(stop, level) : stop.isBoss ? "boss" : "ahead";
        if (state === "here") return <KindIcon kind={game.view().mario.kind} game={game} />;
        return <i class={state} />;
      })}
    </span>
  );
}

/** The whole road of a run. Where it forks, two worlds lie side by side. */
export function Road({ level, game }: Props): JSX.Element {
  return (
    <ol class="road">
      {level.trail.map((worlds, stage) => (
        <li>
          {worlds.map((world) => {
            const place = placeNamed(world.id, stage);
            return (
              <div class={world.isEntered ? "world entered" : "world"}>
                <Sprite tile={{ place, ground: { kind: "wall" } }} />
                <span>{world.name}</span>
                <Stops level={level} game={game} world={world} />
              </div>
            );
          })}
        </li>
      ))}
    </ol>
  );
}
