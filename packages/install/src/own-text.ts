import type { Listed } from "@lorewalk/agents";
import { dialectOf } from "@lorewalk/agents/internal/dialects";
import type { Manifest } from "@lorewalk/agents/manifests";
import { HookCall } from "./adapter/call.ts";
import { agentsOf } from "./agents.ts";
import type { Host } from "./host.ts";
import { MCP_INSTRUCTIONS, MCP_TOOLS } from "./mcp-texts.ts";
import { start } from "./session/start.ts";
import type { InstallPart } from "./types.ts";

/** The tools' parameters are left out: each agent writes those in a form of its own. */
function serverText({ quirks }: Partial<Manifest>, server: string): string {
  const tools = Object.entries(MCP_TOOLS).map(([name, description]) =>
    quirks?.defersTools ? `mcp__${server}__${name}` : `${name}: ${description}`,
  );
  return [MCP_INSTRUCTIONS, ...tools, ""].join("\n");
}

/**
 * What a server or hook that runs lorewalk adds at launch, or nothing if that depends on the
 * prompt. It only reads, and runs no HOOKS.yaml. Memory is private, so it takes a home.
 */
export async function ownText(
  host: Host,
  agent: string,
  entry: Listed,
): Promise<string | undefined> {
  const manifest = agentsOf(host).find(({ id }) => id === agent);
  if (entry.kind === "mcp") return serverText(manifest ?? {}, entry.name);
  const [hooks, dialect] = [manifest?.connect?.hooks, manifest && dialectOf(manifest)];
  if (!dialect || hooks?.events[entry.name] !== "start") return undefined;
  const words = entry.lorewalk ?? [];
  const named = words.filter((_, i) => words[i - 1] === "--without") as InstallPart[];
  const without: InstallPart[] = host.home ? named : [...named, "index", "state"];
  const event = { name: entry.name, startedBy: "startup", cwd: host.dir };
  const call = new HookCall(
    host,
    { agent, event: {}, without },
    { hooks, dialect, event, moment: "start" },
  );
  await start(call);
  return call.context;
}
