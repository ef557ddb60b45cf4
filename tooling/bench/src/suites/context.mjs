// `context` against a bare start of Node. Its cost must not grow with the repository.
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

const MANY = "200 skills";

/** Every fourth has a folded description, which takes the YAML parser. */
function manySkills(root) {
  for (let i = 0; i < 200; i++) {
    const folder = join(root, ".claude/skills", `skill-${i}`);
    const words = `Use it for task ${i}, ${"and for whatever is like it, ".repeat(8)}and no other.`;
    const description = i % 4 === 0 ? `>\n  ${words}` : words;
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, "SKILL.md"),
      `---\nname: skill-${i}\ndescription: ${description}\n---\n${"A step.\n".repeat(200)}`,
    );
  }
  return root;
}

export default function (context) {
  const { compare, target, ratio, runtimes, bareNode, generated, sizes, repositories } = context;
  const many = manySkills(join(context.scratch, MANY));
  for (const cwd of [...sizes.slice(0, 1).map(generated), ...repositories, many]) {
    const commands = Object.entries(runtimes).map(([name, start]) => [
      name,
      { argv: start("context"), cwd },
    ]);
    compare(`context in ${basename(cwd)}`, {
      "bare node": bareNode,
      ...Object.fromEntries(commands),
    });
    const goals = cwd === many ? { Node: 5 } : { Node: 3, executable: 1 };
    for (const [name] of commands) {
      target(`${basename(cwd)}, ${name} / bare node`, ratio(name, "bare node"), {
        atMost: goals[name],
      });
    }
  }
}
