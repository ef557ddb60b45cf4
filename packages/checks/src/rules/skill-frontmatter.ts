import { parseYaml, splitFrontMatter } from "@lorewalk/core";
import { clip } from "@lorewalk/core/internal";
import { builtIn } from "../rule.ts";

const NAME = /^(?=.{1,64}$)[a-z\d]+(?:-[a-z\d]+)*$/;
/** Only a value that starts with a sign, or holds a colon and a space, can break one line. */
const MAY_BREAK = /^[\w-]+: +(?:[[{*&!%@`]|[^"'|>\s].*: )/m;

/** Where a judged agent does drop or misread a skill, `skill-lost` and `skill-misread` say so. */
export const skillFrontmatter = builtIn({
  id: "skill-frontmatter",
  severity: "info",
  summary: "A skill's front matter that Claude Code accepts, but other agents may not.",
  scope: "file",
  kinds: ["skill"],
  *check({ path, text }, repository) {
    const readers = repository.surveyor.file(path).known.flatMap(({ agents }) => agents);
    const [agent, another] = repository.agents.filter((agent) => readers.includes(agent));
    const { yaml } = splitFrontMatter(text);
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
    const lines = yaml.split("\n");
    const at = lines.findIndex((line) => line.startsWith("name:"));
    const name = /^name: *["']?([^"'#]*[^"'#\s])/.exec(lines[at] ?? "")?.[1];
    if (name && !NAME.test(name))
      yield report(
        at + 2,
        "name",
        `"${clip(name)}" is not a valid name.`,
        "Use lower-case letters, digits and hyphens.",
      );
  },
});
