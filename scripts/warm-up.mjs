// Plays a few keys on a pretend terminal, then keeps the bytecode of what ran. Loading that is
// faster than compiling at each start, and faster than loading the bytecode of everything.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { Script } from "node:vm";

const bundle = resolve("dist/mario-cli.js");
const script = new Script(readFileSync(bundle, "latin1"), { filename: bundle });
Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });
process.stdout.isTTY = true;
process.on("exit", () => writeFileSync("dist/mario-cli.bytecode", script.createCachedData()));
script.runInThisContext()(createRequire(bundle), bundle);
