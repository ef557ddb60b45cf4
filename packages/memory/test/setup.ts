import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { repo, tempDir } from "@lorewalk-dev/testkit";
import { locateMemory, openMemory } from "../src/index.ts";

export const TOKEN = ["ghp", "aB3dE5fG7hJ9kL2mN4pQ6rS8tU1vW0yZaB3d"].join("_");

/** A new repository and its memory. `open` gives the same store with other options. */
export function setUp(files = {}, options = {}) {
  const root = repo({ "README.md": "A shop.\n", ...files });
  const home = options.home ?? tempDir();
  const location = locateMemory(root, { home });
  const env = { PATH: process.env.PATH };
  const open = (more = {}) => openMemory({ ...location, env, ...options, ...more });
  const at = (file) => join(location.directory, file);
  const read = (file) => readFileSync(at(file), "utf8");
  const put = (file, content) => {
    mkdirSync(join(at(file), ".."), { recursive: true });
    writeFileSync(at(file), content);
  };
  return { root, home, location, memory: open(), open, at, read, put };
}

export const names = ({ notes }) => notes.map(({ name }) => name);
export const rules = ({ diagnostics }) => diagnostics.map(({ rule }) => rule);

/** Every file under `folder`, with its text. */
export function contents(folder) {
  const files = readdirSync(folder, { recursive: true }).sort();
  return Object.fromEntries(
    files
      .filter((file) => statSync(join(folder, file)).isFile())
      .map((file) => [file, readFileSync(join(folder, file), "utf8")]),
  );
}

/** A model command that is a real process. It runs `body` with `prompt`, and keeps each prompt. */
export function scriptedModel(body, timeoutSeconds = 40) {
  const cwd = tempDir();
  const script = `const fs = require("node:fs");
    const prompt = fs.readFileSync(0, "utf8");
    fs.appendFileSync("prompts", JSON.stringify(prompt) + "\\n");
    ${body}`;
  writeFileSync(join(cwd, "model.cjs"), script);
  writeFileSync(join(cwd, "prompts"), "");
  const prompts = () =>
    readFileSync(join(cwd, "prompts"), "utf8")
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return {
    model: { command: `"${process.execPath}" model.cjs`, cwd, timeoutSeconds },
    prompts,
    cwd,
  };
}

export const answering = (value) =>
  scriptedModel(
    `console.log(${JSON.stringify(typeof value === "string" ? value : JSON.stringify(value))})`,
  );

const line = (entry) => `${JSON.stringify({ sessionId: "s1", ...entry })}\n`;
export const user = (content, more = {}) =>
  line({ type: "user", message: { role: "user", content }, ...more });
export const agent = (text, { tools = [], usage } = {}) => {
  const uses = tools.map(([name, input]) => ({ type: "tool_use", name, input }));
  return line({
    type: "assistant",
    message: { role: "assistant", content: [{ type: "text", text }, ...uses], usage },
  });
};

export function transcript(content, name = "session.jsonl") {
  const path = join(tempDir(), name);
  writeFileSync(path, content);
  return path;
}
