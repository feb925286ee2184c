import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { numberOf, type Entry } from "../../ui/home/menu";
import type { MenuStack } from "../../ui/home/menu-stack";
import { pressOf } from "../../ui/screen/layout/home/home-cover";
import type { QuestionCover } from "../../ui/screen/layout/home/question-cover";
import { isHero } from "../../ui/sprites/figures";
import type { Controller } from "../controller";
import { Pressable } from "./buttons";
import { Banner, Logo } from "./scenery";
import { Icon, Sprite } from "./sprites";

/** A menu this short has room for every entry's description, which a finger could not point at. */
const FEW_ENTRIES = 6;

interface Props {
  readonly controller: Controller;
  readonly menus: MenuStack;
}

/** Shows the open menu of the Tab key. */
export function HomeScreen({
  controller,
  menus,
  children,
}: Props & { children?: ComponentChildren }): JSX.Element {
  const { menu, selected, message } = menus;
  const { title, entries, text = [], isMain } = menu;
  const isShort = entries.length <= FEW_ENTRIES;
  const about = message ?? (isShort ? undefined : entries[selected]?.about);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [title, selected]);
  const isTable = entries.length === 0 && menu.isWide === true;
  return (
    <div class={isMain ? "menus main" : isTable ? "menus wide" : "menus"}>
      {isMain ? <Logo title={title} /> : <Banner text={title} />}
      <div class="menu box">
        {text.length > 0 && (
          <div class={isTable ? "reading table" : "text"} tabIndex={isTable ? 0 : undefined}>
            {text.map((line) => (
              <p>{line}</p>
            ))}
          </div>
        )}
        {children}
        <div ref={list} class="entries" key={title}>
          {entries.map((entry, index) => (
            <Row {...{ controller, menus, entry, index }} showsAbout={isShort} />
          ))}
        </div>
        {(about !== undefined || !isShort) && (
          <p class={message ? "about key" : "about"}>{about}</p>
        )}
      </div>
      {isMain && <Tools controller={controller} />}
    </div>
  );
}

function Row(props: Props & { entry: Entry; index: number; showsAbout: boolean }): JSX.Element {
  const { controller, menus, entry, index, showsAbout } = props;
  const { label, notes = [], picture } = entry;
  const figure = { kind: label.toLowerCase() };
  const choose = [pressOf("choose", index)];
  return (
    <div class="entry">
      <Pressable
        isCurrent={index === menus.selected}
        onHover={(isOver) => isOver && controller.ask((mode) => mode.hoverButton?.(choose))}
        onPress={() => controller.press(choose)}
      >
        <span class="mark">
          {picture ? (
            <Sprite tile={picture.tile} />
          ) : isHero(figure) ? (
            <Icon kind={figure.kind} />
          ) : index === menus.selected ? (
            <Icon kind="super-mushroom" />
          ) : (
            entry.choose && numberOf(index, menus.menu)
          )}
        </span>
        <b>{label}</b>
        <span class="notes">
          {!(showsAbout && entry.figure) && notes.filter(Boolean).join(" · ")}
        </span>
        {showsAbout && entry.about && <span class="more">{entry.about}</span>}
      </Pressable>
      {entry.remove && (
        <Pressable
          class="remove"
          label={`Remove ${label}`}
          onPress={() => controller.press([pressOf("remove", index)])}
        >
          x
        </Pressable>
      )}
    </div>
  );
}

/** What the terminal does by commands. */
function Tools({ controller }: { controller: Controller }): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    void controller.openFiles([...(input.files ?? [])]);
    // Otherwise the same file could not be chosen again.
    input.value = "";
  };
  return (
    <div class="tools">
      <input ref={chooser} type="file" multiple hidden onChange={open} />
      <Pressable onPress={() => chooser.current?.click()}>Open a file</Pressable>
      {controller.page.session.saved && (
        <>
          <Pressable onPress={() => controller.download()}>Download the game</Pressable>
          <Pressable onPress={() => controller.replay()}>Watch its replay</Pressable>
        </>
      )}
    </div>
  );
}

/** The browser's own field takes the typing, and hands the mode its text. */
export function QuestionScreen({
  controller,
  cover,
}: {
  controller: Controller;
  cover: QuestionCover;
}): JSX.Element {
  const { menus, field } = cover;
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  const edit = (paste: string): void => {
    controller.mode.edit?.({ erase: "all" });
    controller.mode.edit?.({ paste });
  };
  return (
    <HomeScreen controller={controller} menus={menus}>
      <input
        ref={input}
        aria-label={menus.menu.title}
        defaultValue={field.text}
        autocapitalize="off"
        spellcheck={false}
        onInput={({ currentTarget }) => edit(currentTarget.value)}
      />
    </HomeScreen>
  );
}
