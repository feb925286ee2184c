import type { JSX } from "preact";
import type { OpenPick } from "../../game/picks";
import type { Playthrough } from "../../playthrough/playthrough";
import type { Scene } from "../../ui/screen/scene";
import type { CardLine, Emblem } from "../../ui/wording/quest/card";
import { pickMenu, pickPrompt, type PickEntry } from "../../ui/wording/quest/pick-menu";
import { newsLines } from "../../ui/wording/quest/room-result";
import type { Controller } from "../controller";
import { Buttons, Pressable } from "./buttons";
import { Heart } from "./heart";
import { Hud } from "./hud";
import { Lines } from "./lines";
import { Banner } from "./scenery";
import { Icon, KindIcon } from "./sprites";

/** The sprite for a card that names no kind of its own. */
const EMBLEMS: Readonly<Partial<Record<Emblem, string>>> = {
  ...{ coins: "coin", shop: "toad", deal: "boo", boss: "axe", "power-up": "fire-flower" },
  badge: "question-block",
};

interface Props {
  readonly controller: Controller;
  readonly scene: Scene;
  readonly pick: OpenPick;
}

export function PickScreen({ controller, scene, pick }: Props): JSX.Element {
  const { game, picking, tips = [], notice = [], choices = [] } = scene;
  const menu = pickMenu(pick, game);
  const highlighted = menu.entries.find(({ key }) => key === picking?.key);
  const details = (menu.entries.length === 1 ? menu.entries[0] : highlighted)?.details ?? [];
  const intro = [...newsLines(game), ...menu.intro];
  const told: CardLine[] = [
    ...notice.map((text) => ({ text })),
    ...details,
    ...tips.map((text): CardLine => ({ text, role: "good" })),
    ...(menu.wornInFull.length > 0
      ? menu.wornInFull
      : [{ text: menu.worn, role: "magic" } as const]),
  ];
  const option = (entry: PickEntry): JSX.Element => (
    <Pressable
      key={entry.key}
      class={`${entry.emblem ? "card" : "lesser"}${entry.isAffordable ? "" : " too-dear"}`}
      isCurrent={entry === highlighted}
      onHover={(isOver) => isOver && controller.ask((mode) => mode.hoverButton?.([entry.key]))}
      onPress={() => picking && controller.press([entry.key])}
    >
      <Card entry={entry} game={game} />
    </Pressable>
  );
  const cards = menu.entries.filter(({ emblem }) => emblem);
  return (
    <div class="pick">
      <Hud game={game} />
      <Banner text={menu.title} />
      {intro.length > 0 && (
        <div class="intro box">
          <Lines lines={intro} game={game} />
        </div>
      )}
      <div class={cards.length > 3 ? "cards many" : "cards"}>{cards.map(option)}</div>
      <div class="lessers">
        {menu.entries.filter(({ emblem }) => !emblem).map(option)}
        <Buttons class="answers" controller={controller} buttons={choices} />
      </div>
      <section class="details box" aria-label="Details" tabIndex={0}>
        {picking && (
          <b class="prompt">{pickPrompt(menu, highlighted, controller.page.device.isTouched)}</b>
        )}
        <Lines lines={told} game={game} />
      </section>
    </div>
  );
}

function Card({ entry, game }: { entry: PickEntry; game: Playthrough }): JSX.Element {
  const { key, title, tags, cost, lines, emblem, icon } = entry;
  return (
    <>
      <kbd>{key}</kbd>
      {emblem && (
        <span class="emblem">
          {icon !== undefined ? (
            <KindIcon kind={icon} game={game} />
          ) : emblem === "heart" ? (
            <Heart />
          ) : (
            <Icon kind={EMBLEMS[emblem] ?? "question-block"} />
          )}
        </span>
      )}
      <span class="heading">
        <b>{title}</b>
        {tags.map((tag) => (
          <small>{tag}</small>
        ))}
        {cost && <span class="cost">{cost}</span>}
      </span>
      {lines.length > 0 && (
        <span class="rule">
          <Lines lines={lines} game={game} />
        </span>
      )}
    </>
  );
}
