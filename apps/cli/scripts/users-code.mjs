// Each thread of an executable of machine code starts with this, so that it can load plug-ins and
// hooks' modules. Bun's own option for that would read the package.json and tsconfig.json of the
// current folder at every start.
Bun.plugin({
  name: "from-disk",
  setup(plugin) {
    plugin.onLoad({ filter: /^\/(?!\$bunfs\/).*\.(?:[cm]?[jt]s|json)$/s }, ({ path }) => ({
      contents: require("node:fs").readFileSync(path, "utf8"),
      loader: path.endsWith("ts") ? "ts" : path.endsWith("json") ? "json" : "js",
    }));
  },
});
