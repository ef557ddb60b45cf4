/* Variables in an MCP server's settings that its agent does not fill in. */
import { parseSettings, valueAt } from "@lorewalk/agents/internal";
import { isRecord } from "@lorewalk/core/internal";
import type { Report } from "../finding.ts";
import type { Project } from "../project.ts";
import type { Repository } from "../repository.ts";
import { listed } from "../wording.ts";

const VARIABLE =
  /\$\{(?:env|input):([\w-]+)\}|\{env:(\w+)\}|\$\{([A-Z_][A-Z\d_]*)(?::-[^}]*)?\}|(?<=^|Bearer )\$([A-Z_][A-Z\d_]+)$/g;
const MAPS = ["mcpServers", "mcp_servers", "mcp"];
/** In `args`, a shell or the server itself may fill in the usual forms. */
const FIELDS = [
  "env",
  "environment",
  "headers",
  "http_headers",
  "url",
  "httpUrl",
  "args",
  "command",
];

function* unfilledIn(
  repository: Repository,
  path: string,
  agents: readonly string[],
): Iterable<Report> {
  const text = repository.read(path)?.text ?? "";
  const parsed = /\$|\{env:/.test(text) ? parseSettings(path, text) : undefined;
  if (!parsed?.ok) return;
  const forms = agents.flatMap((id) => repository.agent(id).serverVariables ?? []);
  for (const map of MAPS) {
    for (const server of Object.keys(isRecord(parsed.value[map]) ? parsed.value[map] : {})) {
      for (const field of FIELDS) {
        const keys = [map, server, field];
        const value = valueAt(parsed.value, keys);
        const items = Array.isArray(value)
          ? [...value.entries()]
          : isRecord(value)
            ? Object.entries(value)
            : [["", value] as const];
        for (const [key, item] of items) {
          for (const [written, ...groups] of typeof item === "string"
            ? item.matchAll(VARIABLE)
            : []) {
            const name = groups.find(Boolean) ?? "";
            const form = written.replace(/:-[^}]*/, "").replace(name, "NAME");
            if (forms.includes(form) || (!form.includes(":") && /^(?:args|command)$/.test(field)))
              continue;
            yield {
              path: repository.real(path),
              line: parsed.lineOf([...keys, key]),
              subject: `${server} ${written}`,
              agents: [...agents],
              message: `The server "${server}" does not get the value of ${name}: "${written}" is no variable to ${listed(agents.map((id) => repository.agentName(id)))}.`,
              hint: forms[0]
                ? `Write "${forms[0].replace("NAME", name)}".`
                : "It fills in no variables. Name this one in env_vars, or in bearer_token_env_var.",
            };
          }
        }
      }
    }
  }
}

/** A file that several agents read is at fault only if none of them knows the form. */
export function unfilledVariables(project: Project): Report[] {
  return project.files.flatMap(({ path, known: [name] }) => {
    if ((name?.kind !== "mcp" && name?.kind !== "settings") || !project.wants(project.real(path)))
      return [];
    const agents = name.agents.filter(
      (id) => project.agents.includes(id) && project.agent(id).serverVariables,
    );
    return agents.length === 0
      ? []
      : project.remember("server-variables", `${agents} ${path}`, () => [
          ...unfilledIn(project, path, agents),
        ]);
  });
}
