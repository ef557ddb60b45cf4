// node node-walkers.mjs LIBRARY NAME...: lists those names below the current folder.
// fdir and tinyglobby read no ignore files, so they are told which folders to skip.
const [library, ...names] = process.argv.slice(2);
const SKIPPED = ["node_modules", "dist", "generated"];
const pattern = `**/{${names.join(",")}}`;

const walkers = {
  async fdir() {
    const { fdir } = await import("fdir");
    return new fdir()
      .withRelativePaths()
      .exclude((name) => name.startsWith(".") || SKIPPED.includes(name))
      .filter((path) => names.includes(path.slice(path.lastIndexOf("/") + 1)))
      .crawl(process.cwd())
      .withPromise();
  },
  async tinyglobby() {
    const { glob } = await import("tinyglobby");
    return glob(pattern, { ignore: SKIPPED.map((name) => `**/${name}/**`) });
  },
  async globby() {
    const { globby } = await import("globby");
    return globby(pattern, { gitignore: true, ignore: ["**/node_modules/**"] });
  },
};

console.log((await walkers[library]()).join("\n"));
