import { expect, it } from "vitest";
import { adventure } from "./support";

it.each([
  ["a conveyor", "#:#### PAm..>", "move:e", "#:#### .P.m.>"],
  ["a spring", "P&::: ##m## ##.## ##>##", "wait", ".P::: ##m## ##.## ##>##"],
])("%s leaves Peach on a pit's edge, and Mario pays a heart", (_name, map, id, picture) => {
  const game = adventure(map, { goal: "escort" });
  expect(game.forecast(id)).toEqual({ harm: 1, defeats: 0 });
  expect(game.do(id).picture).toBe(picture);
  expect(game.view().mario.hp).toBe(2);
});
