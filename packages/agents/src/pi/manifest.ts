import { type Manifest, skillsOf } from "../manifest.ts";

export const manifest: Manifest = {
  id: "pi",
  name: "pi",
  version: "0.73.1",
  evidence: "recorded",
  files: [
    { name: "AGENTS.md", kind: "instructions", borrowed: true },
    { name: "AGENTS.MD", kind: "instructions", borrowed: true },
    { name: "CLAUDE.md", kind: "instructions", borrowed: true },
    { name: "CLAUDE.MD", kind: "instructions", borrowed: true },
    { name: ".pi/SYSTEM.md", kind: "instructions", special: true },
    { name: ".pi/APPEND_SYSTEM.md", kind: "instructions", special: true },
    skillsOf(".pi"),
    skillsOf(".agents", true),
  ],
  ownFolders: [".pi"],
  otherFiles: [
    { name: ".pi/settings.json", kind: "settings" },
    { name: ".pi/prompts/**/*.md", kind: "command" },
    { name: ".pi/extensions/**/*", kind: "script", runs: "at launch, as an extension" },
  ],
  sensitive: [
    ["runs", "packages(.source)?|extensions", "at launch, as an extension"],
    ["runs", "shellPath|shellCommandPrefix", "with every command"],
  ],
  looksFor:
    "one AGENTS.md, or else CLAUDE.md, in the start folder and in each folder above it, and .pi/SYSTEM.md and .pi/APPEND_SYSTEM.md in the start folder",
};
