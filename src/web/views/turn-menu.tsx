import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DIRECTIONS } from "../../engine/geometry";
import { directionOfKey } from "../../playthrough/choices";
import { ACTION_KEYS } from "../../playthrough/keys";
import type { View } from "../../playthrough/view";
import { uiOf } from "../../ui/editions/ui-of";
import type { Keymap } from "../../ui/screen/keys/keymap";
import { PAD } from "../../ui/screen/layout/menu/turn-menu";
import { BACK } from "../../ui/screen/modes/buttons";
import type { Button, Scene } from "../../ui/screen/scene";
import { fullLabel } from "../../ui/wording/choices/labels";
import type { Controller } from "../controller";
import { Buttons, classOf, Face, keysOf, Pressable } from "./buttons";

/** The labels are those of a terminal this wide. */
const COLUMNS = 80;
const ARROW = "M3 0h1v1h1v1h1v1h1v1H5v3H2V4H0V3h1V2h1V1h1z";

interface Props {
  readonly controller: Controller;
  readonly scene: Scene;
  readonly keymap: Keymap;
}

/** The number pad and the other actions. A mode's own choices take their place. */
export function TurnMenu({ controller, scene, keymap }: Props): JSX.Element {
  const { game, choices = [], aimed = "", preview } = scene;
  if (choices.length > 0 || scene.hidesMenu === true || game.isOver)
    return (
      <Buttons class="controls choices" controller={controller} buttons={choices} game={game} />
    );
  const { pointer } = controller;
  const menu = uiOf(game.content).screen.menu(scene, keymap, COLUMNS, 0);
  const choice = (button: Button, key: string): JSX.Element => {
    const entry = game.menu().find((offered) => offered.key === key);
    return (
      <Pressable
        key={button.key}
        class={entry?.key === ACTION_KEYS.reset ? "lesser" : classOf(button)}
        label={entry && `${button.key}: ${fullLabel(entry)}`}
        isCurrent={entry !== undefined && entry.id === preview?.entry.id}
        onHover={(isOver) => pointer.hoverChoice(isOver ? keysOf(button) : [])}
        onPress={() => pointer.pressChoice(keysOf(button))}
      >
        <Arrow digit={button.key} />
        <Face button={button} game={game} />
      </Pressable>
    );
  };
  return (
    <div class={aimed ? "controls aimed" : "controls"}>
      <div class="pad">
        {Array.from(PAD.join(""), (digit) => {
          const face = menu.faceOf(digit, true);
          return face ? choice({ key: digit, ...face }, aimed + digit) : <span key={digit} />;
        })}
      </div>
      {!aimed && (
        <Actions
          buttons={menu.buttons.map((button) => choice(button, button.key))}
          view={game.view()}
        />
      )}
      <p class="warnings">
        {menu.warnings.map(([text, role]) => (
          <span class={role}>{text}</span>
        ))}
      </p>
    </div>
  );
}

/**
 * Shows the actions beside the pad. Those for which there is no room open over it, until the turn
 * is played; a desktop always shows them above it.
 */
function Actions({ buttons, view }: { buttons: JSX.Element[]; view: View }): JSX.Element {
  const [openAt, setOpenAt] = useState<View>();
  if (buttons.length <= PAD.length) return <div class="actions">{buttons}</div>;
  return (
    <>
      <div class="actions">
        {buttons.slice(0, PAD.length - 1)}
        <Pressable class="toggle" onPress={() => setOpenAt(view)}>
          more
        </Pressable>
      </div>
      <div class={openAt === view ? "rest open" : "rest"}>
        {buttons.slice(PAD.length - 1)}
        <Pressable class="toggle lesser" onPress={() => setOpenAt(undefined)}>
          {BACK.label}
        </Pressable>
      </div>
    </>
  );
}

function Arrow({ digit }: { digit: string }): JSX.Element | null {
  const direction = /\d/.test(digit) ? directionOfKey(digit) : undefined;
  if (!direction) return null;
  const style = { rotate: `${45 * DIRECTIONS.indexOf(direction)}deg` };
  return (
    <svg class="arrow" viewBox="0 0 7 7" style={style} aria-hidden="true">
      <path d={ARROW} />
    </svg>
  );
}
