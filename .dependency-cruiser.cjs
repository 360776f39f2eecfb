/** The layers of scripts/. CONTRIBUTING.md says what each is for. A folder imports only from those before it. */
const LAYERS = [
  "base",
  "foundry",
  "core",
  "ui",
  "contracts",
  "adapters",
  "engine",
  "features",
  "rulesets",
  "app",
];

const later = LAYERS.slice(0, -1).map((layer, at) => ({
  name: `${layer}-imports-a-later-layer`,
  from: { path: `^scripts/${layer}/` },
  to: { path: `^scripts/(${LAYERS.slice(at + 1).join("|")})/` },
}));

const rules = [
  ...later,
  { name: "cycle", from: {}, to: { circular: true } },
  { name: "outside-the-layers", from: { path: `^scripts/(?!(${LAYERS.join("|")}|generated)/)` }, to: {} },
  {
    name: "one-ruleset-imports-another",
    from: { path: "^scripts/rulesets/([^/]+)/" },
    to: { path: "^scripts/rulesets/", pathNot: "^scripts/rulesets/$1/" },
  },
  {
    name: "only-the-registry-names-a-game",
    from: { path: "^scripts/app/", pathNot: "^scripts/app/registry\\.ts$" },
    to: { path: "^scripts/rulesets/" },
  },
  {
    name: "a-ruleset-exports-one-descriptor",
    from: { path: "^scripts/app/" },
    to: { path: "^scripts/rulesets/", pathNot: "^scripts/rulesets/[^/]+/index\\.ts$" },
  },
];

module.exports = {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: { tsPreCompilationDeps: true, doNotFollow: "node_modules", exclude: "^scripts/generated/" },
};
