const layers = [
  "support",
  "engine",
  "game",
  "editions",
  "worlds",
  "playthrough",
  "bot",
  "ui",
  "app",
  "library",
  "web",
  "cli",
];
const within = (names) => `^src/(${names.join("|")})/`;

module.exports = {
  forbidden: [
    ...layers.slice(0, -1).map((layer, index) => ({
      name: `${layer}-knows-no-higher-layer`,
      severity: "error",
      from: { path: within([layer]) },
      to: { path: within(layers.slice(index + 1)) },
    })),
    {
      name: "the-command-only-copies-the-page",
      severity: "error",
      from: { path: within(["cli"]) },
      to: { path: within(["web"]) },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    {
      name: "only-cli-touches-node",
      severity: "error",
      from: { path: within(layers.slice(0, -1)) },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "players-see-only-the-view",
      severity: "error",
      from: { path: within(["bot", "ui", "web"]) },
      to: {
        path: "^src/(engine/(world|location|game-map|actor|item|ground|action)\\.ts|game/(?!content/)\\w+/)",
        pathNot: "^src/game/world/game-result\\.ts",
      },
    },
    {
      name: "neither-edition-imports-the-other",
      severity: "error",
      from: { path: "^src/editions/([^/]+)/" },
      to: { path: "^src/editions/", pathNot: "^src/editions/$1/" },
    },
    {
      name: "only-worlds-looks-inside-an-edition",
      severity: "error",
      from: { pathNot: within(["editions", "worlds"]) },
      to: { path: "^src/editions/[^/]+/" },
    },
    {
      name: "only-readers-of-files-choose-an-edition",
      severity: "error",
      from: { path: within(["playthrough", "bot", "ui"]), pathNot: "game-file/recording" },
      to: { path: within(["editions"]) },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
