import { relative } from "node:path";
import { ROOT } from "./build-record.cjs";

const within = (folder, starts) => starts.split(" ").map((start) => folder + start);

/**
 * What classic's first screen does not need, by the start of its path. An import that leads into one of these from outside it
 * sets the module up only when an export is first used, as `import defer` will once Node has it.
 * The source is the same either way, so this list decides nothing but the time of a start.
 */
const DEFERRED = [
  ...["node:child_process", "toml-eslint-parser", "@exodus/bytes", "fastest-levenshtein"],
  ...within(
    "src/",
    "editions/editions bot/play bot/search/ bot/strategies ui/screen/art/ ui/settings/settings-edit",
  ),
  ...within(
    "src/worlds/",
    "checker/ generator/ runs/run- runs/levels runs/itinerary reading/kind-fields",
  ),
  ...within("src/playthrough/", "travel/ game-file/recording game-file/open- game-file/replay"),
  ...within("src/cli/", "home crash storage/game-file-reader terminal/line-sources"),
  ...within("src/ui/home/", "front-menu walk"),
  ...within(
    "src/ui/screen/layout/",
    "menu/tactics- panel/tactics- run/ home/ map/wide-tiles map/picture-tiles",
  ),
  ...within(
    "src/ui/screen/modes/",
    "aid- aim- choice- cursor- ending- home- interlude- page- puzzle- travel-",
  ),
  ...within(
    "src/ui/wording/",
    "choices/advice choices/refusals sights/help sights/look records/summary records/scores",
  ),
];

const standIn = (path) => `module.exports = Object.create(new Proxy({}, {
  get(_, name, importer) {
    if (name === "__esModule") return true;
    const value = require(${JSON.stringify(path)})[name];
    Object.defineProperty(importer, name, { value });
    return value;
  },
}));`;

const fromRoot = (path) => relative(ROOT, path).replaceAll("\\", "/");

export const deferring = {
  name: "deferred",
  setup(build) {
    build.onResolve({ filter: /./, namespace: "file" }, ({ path, importer, resolveDir, kind }) => {
      if (kind === "dynamic-import" || kind === "entry-point") return undefined;
      const target = path.startsWith(".") ? `${fromRoot(`${resolveDir}/${path}`)}.ts` : path;
      const area = DEFERRED.find((some) => target.startsWith(some));
      if (!area || fromRoot(importer).includes(area)) return undefined;
      return { path: path.startsWith(".") ? `./${target}` : path, namespace: "deferred" };
    });
    build.onLoad({ filter: /./, namespace: "deferred" }, ({ path }) => ({
      contents: standIn(path),
      resolveDir: ROOT,
    }));
  },
};
