// Runs the source. Unlike the tsx command, this also works as the entry of a worker thread.
import { register } from "tsx/esm/api";

register();
await import("../src/cli/main.ts");
