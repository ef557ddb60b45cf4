import { type Manifest, misspellings, skillsOf } from "../manifest.ts";

const SETTINGS = { project: [".gemini/settings.json"], user: ["settings.json"] } as const;

const SEARCH = { path: "dir_path", glob: ["include_pattern", "include"] };

export const manifest: Manifest = {
  id: "gemini",
  name: "Gemini CLI",
  version: "0.72.0",
  evidence: "recorded",
  files: [
    {
      name: "GEMINI.md",
      kind: "instructions",
      nearMisses: [".gemini/GEMINI.md", ...misspellings("GEMINI")],
    },
    { name: ".gemini/settings.json", kind: "settings" },
    skillsOf(".gemini"),
    skillsOf(".agents", true),
    { name: ".gemini/agents/**/*.md", kind: "subagent" },
  ],
  otherFiles: [
    { name: ".gemini/commands/**/*.toml", kind: "command" },
    { name: ".gemini/system.md", kind: "instructions" },
    { name: ".gemini/policies/*.toml", kind: "settings" },
    { name: "gemini-extension.json", kind: "plugin" },
    { name: ".geminiignore", kind: "ignore" },
  ],
  sensitive: [
    ["runs", "tools.(discovery|call)Command|mcp.serverCommand", "at launch"],
    [
      "allows",
      "tools.(allowed|autoAccept=true|sandbox=false)|general.defaultApprovalMode=(auto_edit|yolo)|context.includeDirectories|security.folderTrust.enabled=false|rule.decision=allow|rule.(toolName|mcpName|commandPrefix|commandRegex|argsPattern)",
    ],
    ["redirects", "telemetry.(otlpEndpoint|outfile)|proxy"],
    ["silences", "hooksConfig.(enabled=false|disabled=.*)|hooks.disabled", "hooks do not run"],
    [
      "guards",
      "tools.(exclude|sandbox=(?!false).*)|excludeTools|mcp.excluded|security.disableYoloMode=true|rule.decision=(deny|ask_user)",
    ],
  ],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: the agent fills it in
  serverVariables: ["${NAME}", "$NAME"],
  looksFor: "GEMINI.md, and the names under context.fileName in its settings",
  syncKeys: [{ key: "context.fileName", files: SETTINGS.project, takes: "names" }],
  quirks: { repeatsCycles: true, marksMissingImports: true },
  connect: {
    userFolder: { path: ".gemini", variable: "GEMINI_CLI_HOME", below: ".gemini" },
    tolerates: ["comments"],
    mcp: { settings: { files: SETTINGS, key: "mcpServers", form: "args" } },
    hooks: {
      files: SETTINGS,
      form: "groups",
      events: {
        BeforeAgent: "prompt",
        BeforeTool: "tool:pre",
        AfterTool: "tool:post",
        AfterAgent: "stop",
      },
      tools: {
        run_shell_command: "exec",
        read_file: "read",
        read_many_files: "read",
        grep_search: "read",
        search_file_content: "read",
        write_file: "write",
        replace: "edit",
        web_fetch: "web_fetch",
        google_web_search: "web_search",
        invoke_agent: "sessions_spawn",
      },
      arguments: {
        run_shell_command: { workdir: "dir_path" },
        read_many_files: { paths: "include", glob: "include" },
        grep_search: SEARCH,
        search_file_content: SEARCH,
        web_fetch: { urls: "prompt" },
      },
      timeoutUnit: "milliseconds",
      startVariable: "GEMINI_PROJECT_DIR",
      startFolderOnly: true,
      guessesPaths: { replace: "old_string" },
      hidesSubagents: true,
      offSwitch: { key: ["hooksConfig", "enabled"], value: false },
      offList: ["hooksConfig", "disabled"],
    },
  },
};
