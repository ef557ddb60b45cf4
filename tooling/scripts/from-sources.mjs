import { join } from "node:path";

/** A bundler's plug-in that takes the lorewalk packages which `filter` matches from their sources. */
export const fromSources = (filter) => ({
  name: "from-sources",
  setup(plugin) {
    plugin.onResolve({ filter }, ({ path }) => {
      const [, name, ...subpath] = path.split("/");
      const file = `${subpath.at(-1) ?? "index"}.ts`;
      return {
        path: join(import.meta.dirname, "../../packages", name, "src", file),
        sideEffects: false,
      };
    });
  },
});
