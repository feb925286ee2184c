import type { JSX } from "preact";
import type { Playthrough } from "../../playthrough/playthrough";
import type { View } from "../../playthrough/view";
import { uiOf } from "../../ui/editions/ui-of";
import { chainText, chargesText, statusText } from "../../ui/wording/descriptions/stats";
import { placeName } from "../../ui/wording/lessons";
import { capitalised } from "../../ui/wording/names";
import { powerUpOf } from "../../ui/wording/quest/build";
import { Heart } from "./heart";
import { Stops } from "./road";
import { Icon, KindIcon } from "./sprites";

const MOST_ICONS = 6;

/** Says where Mario is and what he has, along the top of the screen. */
export function Hud({ game }: { game: Playthrough }): JSX.Element {
  const view = game.view();
  const { level, name, zones } = game.plan;
  return (
    <header class="hud">
      <div class="where">
        <h2>{!level && zones.length === 1 ? name : placeName(game)}</h2>
        {level?.quest && <Stops level={level} game={game} />}
      </div>
      <div class="has">
        <Health view={view} />
        <span class="coins">
          <Icon kind="coin" />${view.coins}
        </span>
        <Power game={game} />
        <span class="facts">{factsOf(view).join(" · ")}</span>
      </div>
    </header>
  );
}

/** The charges and the power-up are drawn, so their words are left out. */
function factsOf(view: View): string[] {
  if (view.pick !== undefined || view.outcome !== "playing") return [];
  const { wording } = uiOf(view.content);
  const statuses = view.mario.statuses.filter(
    ({ effect }) => !view.charges || effect.slot !== "power-up",
  );
  return [
    ...(view.chain > 0 ? [chainText(view)] : []),
    ...statuses.map(statusText),
    ...wording.abilities(view).filter((text) => !chargesText(view).includes(text)),
    ...wording.strength(view),
  ].map(capitalised);
}

export function Meter({ now, most }: { now: number; most: number }): JSX.Element {
  return (
    <span class="meter">
      <span style={{ width: `${(100 * now) / most}%` }} />
    </span>
  );
}

function Health({ view }: { view: View }): JSX.Element {
  const { hp, maxHp } = view.mario;
  const label = `${hp} of ${maxHp} ${uiOf(view.content).wording.healthUnit}`;
  return (
    <span class="health" role="img" aria-label={label}>
      {maxHp <= MOST_ICONS ? (
        Array.from({ length: maxHp }, (_, at) => <Heart isEmpty={at >= hp} />)
      ) : (
        <>
          <Heart />
          {hp}/{maxHp}
        </>
      )}
    </span>
  );
}

function Power({ game }: { game: Playthrough }): JSX.Element | null {
  const view = game.view();
  const powerUp = powerUpOf(view);
  if (!view.charges || !powerUp) return null;
  const { now, most } = view.charges;
  return (
    <span class="power" role="img" aria-label={[powerUp.name, ...chargesText(view)].join(", ")}>
      <KindIcon kind={powerUp.id} game={game} />
      {!view.pick &&
        (most <= MOST_ICONS
          ? Array.from({ length: most }, (_, at) => <i class={at < now ? "full" : ""} />)
          : `${now}/${most}`)}
    </span>
  );
}
