import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { RecordedPlaythrough } from "../../src/playthrough/game-file/recorded-playthrough";
import { readGame } from "../../src/playthrough/game-source";
import { bundledWorld } from "../support/bundled";
import { SMALL_QUEST } from "../support/small-quest";
import { launch, MemoryStorage } from "./memory-host";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().restoreAllMocks());

function start(source) {
  const storage = new MemoryStorage();
  const forSeed = (seed) => ({ source, plan: readGame(source, seed) });
  const steps = vi.spyOn(RecordedPlaythrough.prototype, "stepTo");
  return { storage, steps, ...launch(storage, { name: "world", forSeed }) };
}

it.each([
  ["classic", bundledWorld("classic").source, 40],
  ["a quest", { syntax: "run", text: SMALL_QUEST }, 5],
])("rehearses %s, and changes nothing that is shown or stored", (_name, source, turns) => {
  const { session, terminal, storage, steps } = start(source);
  const { game } = session.saved;
  const state = () => [JSON.stringify([game.snapshot(), storage.texts]), terminal.written];
  const before = state();
  vi.runAllTimers();
  expect(steps.mock.calls.length).toBeGreaterThanOrEqual(turns);
  expect([...state(), storage.games.size]).toEqual([...before, 0]);
});

it("ends the rehearsal at the first key", () => {
  const { type, steps } = start(bundledWorld("classic").source);
  while (steps.mock.calls.length < 2) vi.advanceTimersToNextTimer();
  type("5");
  expect([steps.mock.calls.length, vi.getTimerCount()]).toEqual([3, 0]);
});
