import { basename, dirname } from "node:path";
import { parseYaml, splitFrontMatter } from "@lorewalk/core";
import { clip } from "@lorewalk/core/internal";
import type { Report } from "../finding.ts";
import { builtIn } from "../rule.ts";

const NAME = /^(?=.{1,64}$)[a-z\d]+(?:-[a-z\d]+)*$/;
/** Only a value that starts with a sign, or holds a colon and a space, can break one line. */
const MAY_BREAK = /^[\w-]+: +(?:[[{*&!%@`]|[^"'|>\s].*: )/m;

const NAME_HINT = "Use lower-case letters, digits and single hyphens.";

function nameIn(yaml: string): { name: string | undefined; line: number } {
  const lines = yaml.split("\n");
  const at = lines.findIndex((line) => line.startsWith("name:"));
  return { name: /^name: *["']?([^"'#]*[^"'#\s])/.exec(lines[at] ?? "")?.[1], line: at + 2 };
}

/** For an agent whose documentation holds a skill's name to the specification. */
function misnamed(path: string, yaml: string, agentName: string): Report[] {
  const { name, line } = nameIn(yaml);
  const folder = basename(dirname(path));
  if (!name || (name === folder && NAME.test(name))) return [];
  const [fault, hint] = NAME.test(name)
    ? [`is not the name of its folder, "${clip(folder)}"`, "Give the two the same name."]
    : ["is not a valid name", NAME_HINT];
  const message = `"${clip(name)}" ${fault}, which ${agentName}'s documentation requires.`;
  return [{ path, line, subject: "name", message, hint }];
}

/** Where a judged agent does drop or misread a skill, `skill-lost` and `skill-misread` say so. */
export const skillFrontmatter = builtIn({
  id: "skill-frontmatter",
  severity: "info",
  summary: "A skill's front matter that one agent accepts, but others may not.",
  scope: "file",
  kinds: ["skill"],
  *check({ path, text }, repository) {
    const readers = repository.surveyor.file(path).known.flatMap(({ agents }) => agents);
    const judged = repository.agents.filter((agent) => readers.includes(agent));
    const [agent, another] = judged;
    const { yaml } = splitFrontMatter(text);
    const strict = judged.find((id) => repository.quirks(id).namesSkillsByFolder);
    if (yaml && strict) yield* misnamed(path, yaml, repository.agentName(strict));
    if (yaml === undefined || !agent || another || !repository.quirks(agent).forgivesSkills) return;
    const report = (line: number, subject: string, what: string, hint: string) => {
      const message = `${what} ${repository.agentName(agent)} accepts that, but other agents may drop the skill.`;
      return { path, line, subject, message, hint };
    };
    const parsed = MAY_BREAK.test(yaml) ? parseYaml(yaml) : undefined;
    if (parsed?.ok === false)
      yield report(parsed.line + 1, "yaml", "This is not valid YAML.", "Put the value in quotes.");
    if (!/^["']?description["']? *:/m.test(yaml))
      yield report(
        1,
        "description",
        "It has no description.",
        "Say what it does, and when to use it.",
      );
    const { name, line } = nameIn(yaml);
    if (name && !NAME.test(name))
      yield report(line, "name", `"${clip(name)}" is not a valid name.`, NAME_HINT);
  },
});
