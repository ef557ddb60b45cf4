import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const IGNORE_SHAPES = [
  (i) => `*.ext${i}`,
  (i) => `/tmp${i}/`,
  (i) => `**/cache${i}`,
  (i) => `out${i}/**/*.map`,
];

/**
 * A seeded monorepo with 124 ignore patterns at its root, groups of very uneven size, and ignored
 * build output in every package. 1,000 packages give 25,882 folders to visit.
 */
function generate(root, packages) {
  let state = 1;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const below = (limit) => Math.floor(random() * limit);
  const put = (dir, name, text = "") => {
    mkdirSync(dir, { recursive: true });
    writeFileSync(join(dir, name), text);
  };
  const notes = (last = "") => {
    const rule = () => `- Keep module m${below(1e6)} free of side effects.\n`;
    return `# Notes\n\n${Array.from({ length: 5 + below(30) }, rule).join("")}\n${last}\n`;
  };
  const fill = (dir, depth, ignored) => {
    for (let i = 1 + below(9); i > 0; i--) put(dir, `file${i}.ts`);
    if (random() < 0.004) put(dir, "CLAUDE.md", ignored ? "Ignored.\n" : notes());
    for (let i = depth > 0 ? 1 + below(4) : 0; i > 0; i--)
      fill(join(dir, `dir${i}`), depth - 1, ignored);
  };

  const patterns = Array.from({ length: 120 }, (_, i) => IGNORE_SHAPES[i % 4](i));
  put(root, ".gitignore", `node_modules/\ndist/\n*.log\n!keep.log\n${patterns.join("\n")}\n`);
  put(join(root, "docs"), "style.md", "# Style\n\nPrefer small files.\n");
  put(root, "CLAUDE.md", notes("See @docs/style.md for style."));
  put(root, "AGENTS.md", notes());
  for (let p = 0; p < packages; p++) {
    const dir = join(root, "packages", `group${Math.floor(random() ** 3 * 20)}`, `pkg${p}`);
    put(dir, "package.json", `{"name":"pkg${p}"}\n`);
    if (p % 4 === 0) put(dir, "CLAUDE.md", notes("See @../../../docs/style.md too."));
    if (p % 10 === 0) put(dir, "AGENTS.md", notes());
    if (p % 5 === 0) {
      put(dir, ".gitignore", "generated/\n*.tmp\n");
      fill(join(dir, "generated"), 1, true);
    }
    fill(join(dir, "src"), 3, false);
    fill(join(dir, p % 2 ? "dist" : "node_modules"), 1 + (p % 2), true);
  }
  execFileSync("git", ["init", "-q", root]);
  execFileSync("git", ["-C", root, "add", "-A"]);
}

/** The tree of that many packages under `folder`. It is written once; the index marks it whole. */
export function generatedTree(folder, packages) {
  const root = join(folder, `packages-${packages}`);
  if (!existsSync(join(root, ".git/index"))) {
    console.log(`Writing ${root}`);
    rmSync(root, { recursive: true, force: true });
    generate(root, packages);
  }
  return root;
}
