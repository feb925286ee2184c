// This script runs the source. Unlike the tsx command, it also works as the entry of a worker thread.
import { register } from "tsx/esm/api";

register();
await import("../src/cli/main.ts");
