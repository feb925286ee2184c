// This script plays random classic games through the given library, and prints the steps a second.
import { pathToFileURL } from "node:url";

const [path, reading] = process.argv.slice(2);
const { newGame } = await import(pathToFileURL(path).href);
const STEPS = 30_000;

let [seed, random, entries] = [0, 1, 0];
let game = newGame({ seed: ++seed });
const start = performance.now();
for (let step = 0; step < STEPS; step++) {
  let choices = game.choices();
  if (choices.length === 0) choices = (game = newGame({ seed: ++seed })).choices();
  random = (random * 48_271) % (2 ** 31 - 1);
  const frame = game.step(choices[random % choices.length]);
  if (reading === "some") entries += frame.rows.length + frame.menu.length;
  if (reading === "all") entries += Object.values(frame).length;
}
if (reading !== "nothing" && entries === 0) throw new Error("The frames were empty");
console.log((1000 * STEPS) / (performance.now() - start));
