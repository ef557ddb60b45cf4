/* Follows a line of Bash through every branch, as far as that can be done without running it. */
import type * as Unbash from "unbash";
import { limitMet, parse, unbash } from "./parser.ts";
import { readPowerShell } from "./powershell.ts";
import {
  type Frame,
  Reading,
  type ShellOptions,
  type Step,
  type Stream,
  type Tree,
  union,
} from "./reading.ts";
import { type Field, readSimple, subshellOf } from "./simple.ts";
import { type Expansion, fieldsOf, hereDocumentOf, textsOf } from "./words.ts";

export interface Steps {
  steps: Step[];
  /** Why they may not be all. It completes "The command ...". */
  overLimit?: string;
}

/** In a line that does not parse, a command may start at any word, and is taken to end after so many. */
const GUESSED_WORDS = 24;

class BashReading extends Reading {
  readonly #functions = new Map<string, { body: Unbash.SyntaxNode; source: string }>();
  /** The files that a program has listed into a variable. */
  #stored: Tree[] = [];

  script(text: string, frame: Frame, shell = this.options.shell): Stream {
    this.spend("characters", text.length);
    if (shell === "powershell") return readPowerShell(text, frame, this);
    return this.#script(parse(text), { ...frame, source: text });
  }

  call(words: readonly string[], frame: Frame): Stream | undefined {
    const [name = ""] = words;
    const found = this.#functions.get(name);
    if (!found) return undefined;
    // A call from its own body adds nothing.
    this.#functions.delete(name);
    const output = this.#node(found.body, { ...frame, source: found.source, parameters: words });
    this.#functions.set(name, found);
    return output;
  }

  #script(script: Unbash.ParsedScript, outer: Frame): Stream {
    const frame = { ...outer, source: script.source ?? outer.source };
    const { folders } = frame.position;
    const output = this.nested(() => this.#list(script.commands, frame));
    if (script.errors?.length) {
      const text = script.source ?? frame.source.slice(script.pos, script.end);
      this.#byWords(text, { ...frame, isSure: false, position: { folders, earlier: [] } });
    }
    return output;
  }

  #byWords(text: string, frame: Frame): void {
    for (const piece of text.split(/[;&|()`\n]+/)) {
      const words = piece
        .replace(/["'\\]/g, "")
        .split(/[\s<>]+/)
        .filter(Boolean);
      const fields = words.map((word) => ({ text: word, written: word }));
      fields.forEach((_, i) => {
        this.#mayRun(frame, (maybe) =>
          readSimple(fields.slice(i, i + GUESSED_WORDS), {}, maybe, this),
        );
      });
    }
  }

  #list(statements: readonly Unbash.Statement[], frame: Frame): Stream {
    const outputs = statements.map(({ command, background }) => {
      const output = this.#node(command, background ? subshellOf(frame) : frame);
      const { position } = frame;
      if (position.orElse)
        [position.folders, position.orElse] = [union(position.folders, position.orElse), undefined];
      return output;
    });
    return outputs.at(-1) ?? {};
  }

  /** Reads what may or may not run. Afterwards the shell is where it was, or where that led. */
  #mayRun(frame: Frame, read: (frame: Frame) => Stream): Stream {
    const maybe = subshellOf(frame);
    const output = read(maybe);
    const { folders, orElse } = maybe.position;
    frame.position.folders = union(frame.position.folders, folders, orElse);
    return output;
  }

  #andOr({ commands, operators }: Unbash.AndOr, frame: Frame): Stream {
    const { position } = frame;
    const outputs = commands.map((command, i) => {
      if (i === 0) return this.#node(command, frame);
      const maybe = { ...frame, isSure: false };
      if (operators[i - 1] === "||") {
        const after = subshellOf(maybe);
        after.position.folders = union(position.folders, position.orElse);
        const output = this.#node(command, after);
        position.folders = union(position.folders, after.position.folders);
        return output;
      }
      // The chain may have stopped before this command.
      position.orElse = union(position.orElse, position.folders);
      return this.#node(command, maybe);
    });
    const texts = outputs.flatMap((output) => output.texts ?? []);
    return { ...outputs.at(-1), ...(texts.length > 0 && { texts }) };
  }

  #expansion(frame: Frame, trees: Tree[] = []): Expansion {
    const visit = (node: Unbash.SyntaxNode): Stream => {
      if (node.type !== "CommandExpansion") return this.#node(node, frame);
      const output = node.script ? this.#script(node.script, subshellOf(frame)) : {};
      trees.push(...(output.trees ?? []));
      return output;
    };
    return { reading: this, frame, visit };
  }

  #redirections(
    nodes: readonly Unbash.Redirection[],
    at: Expansion,
  ): Pick<Step, "files" | "input"> {
    let { input } = at.frame;
    const files = nodes.flatMap((node) => {
      if (node.type === "HereDoc") input = { texts: hereDocumentOf(node.body, at) };
      if (node.type === "HereDoc" || !node.target) return [];
      if (node.type === "HereString") {
        input = { texts: textsOf(node.target, at) };
        return [];
      }
      const [part] = node.target.parts ?? [];
      if (part?.type === "ProcessSubstitution") {
        const output = at.visit(part);
        if (node.operator === "<") input = output;
        return [];
      }
      const paths = fieldsOf(node.target, at)
        .flat()
        .filter((path) => !(node.operator.endsWith("&") && /^[\d-]+$/.test(path)));
      if (node.operator === "<") input = { files: paths };
      return paths.map((path) => ({ path, isWritten: node.operator.includes(">") }));
    });
    return { files, input };
  }

  #assign({ name, value, append }: Unbash.Assignment, at: Expansion, frame: Frame): string[] {
    // An array counts as its elements in a row, which is how `"${name[@]}"` mostly uses it.
    const values =
      value.type === "Word"
        ? textsOf(value, at)
        : [value.elements.flatMap((element) => fieldsOf(element, at).flat()).join("\0 ")];
    const [before = ""] = (append && this.valuesOf(name, frame)) || [];
    this.assign(
      name,
      values.map((each) => before + each),
      frame,
    );
    return values.flatMap((each) => each.split("\0 "));
  }

  #command(node: Unbash.Command, frame: Frame): Stream {
    const trees: Tree[] = [];
    const at = this.#expansion(frame, trees);
    const choices = (node.name ? [node.name, ...node.args] : []).map((word): Field[][] => {
      if (word.type === "Assignment") {
        return this.#assign(word, at, frame).map((value) => [
          { text: `${word.name}=${value}`, written: word.text },
        ]);
      }
      return fieldsOf(word, at).map((fields) =>
        fields.map((text) => ({ text, written: text === word.value ? word.text : text })),
      );
    });
    const { files, input } = this.#redirections(node.redirects, at);
    // A loop's variable stands for each of the files that the loop is given.
    const isInLoop =
      choices.flat(2).some(({ text }) => text === "{}") || files.some(({ path }) => path === "{}");
    if (isInLoop) trees.push(...(frame.each ?? frame.input.trees ?? this.#stored));
    // An assignment before a program holds only for that program, and for a script that it runs.
    const scope = { ...frame, isSure: frame.isSure && !node.name };
    const assigned = node.prefix.flatMap((one) =>
      one.type === "Assignment" ? this.#assign(one, at, scope) : [],
    );
    for (const one of !node.name && trees.length > 0 ? node.prefix : []) {
      if (one.type === "Assignment") this.assign(one.name, ["{}"], { ...frame, isSure: false });
      this.#stored = trees;
    }
    const given = { whole: frame.source.slice(node.pos, node.end), assigned, files, trees };
    const start = { ...frame.position };
    const count = choices.reduce((most, each) => Math.max(most, each.length), 1);
    // Each value of each word is tried, but not each combination of them.
    const outputs = Array.from({ length: count }, (_, i) => {
      const fields = choices.flatMap((each) => each[Math.min(i, each.length - 1)] ?? []);
      if (fields[0]?.text === "read") this.#read(fields, { ...frame, input });
      const position = i === 0 ? frame.position : { ...start };
      const output = readSimple(fields, given, { ...frame, position, input }, this);
      if (i > 0) frame.position.folders = union(frame.position.folders, position.folders);
      return output;
    });
    const texts = outputs.flatMap((output) => output.texts ?? []);
    return { ...outputs[0], ...(texts.length > 0 && { texts }) };
  }

  #read(fields: readonly Field[], frame: Frame): void {
    const lines = frame.input.texts?.flatMap((text) => text.split("\n")).filter(Boolean);
    const values = lines?.length ? lines : frame.input.trees && ["{}"];
    if (values) this.assign(fields.at(-1)?.text ?? "", values, frame);
  }

  #node(node: Unbash.SyntaxNode, frame: Frame): Stream {
    switch (node.type) {
      case "Command":
        return this.#command(node, frame);
      case "Script":
        return this.#script(node, subshellOf(frame));
      case "ProcessSubstitution":
        return node.script ? this.#node(node.script, frame) : {};
      case "CompoundList":
        return this.nested(() => this.#list(node.commands, frame));
      case "BraceGroup":
        return this.#node(node.body, frame);
      case "Subshell":
        return this.#node(node.body, subshellOf(frame));
      case "AndOr":
        return this.#andOr(node, frame);
      case "Pipeline": {
        const frameOf = node.commands.length > 1 ? subshellOf : (same: Frame): Frame => same;
        return node.commands.reduce(
          (input, command) => this.#node(command, { ...frameOf(frame), input }),
          frame.input,
        );
      }
      case "Redirected": {
        const { files, input } = this.#redirections(node.redirects, this.#expansion(frame));
        readSimple([], { files }, frame, this);
        return this.#node(node.command, { ...frame, input });
      }
      case "Function":
        this.#functions.set(node.name.value, { body: node.body, source: frame.source });
        return this.#node(node.body, subshellOf(frame));
      case "For":
      case "Select": {
        const each: Tree[] = [];
        const at = this.#expansion(frame, each);
        const given =
          node.wordlist?.flatMap((word) => fieldsOf(word, at).flat()) ?? frame.parameters?.slice(1);
        const values = [...(given ?? []), ...(each.length > 0 ? ["{}"] : [])];
        if (values.length > 0) this.assign(node.name.value, values, frame);
        return this.#mayRun(frame, (maybe) =>
          this.#node(node.body, each.length > 0 ? { ...maybe, each } : maybe),
        );
      }
      default:
        // Conditions, branches and loop bodies, and the substitutions in any other node.
        this.nested(() =>
          unbash().forEachChild(node, (child) => {
            this.#mayRun(frame, (maybe) => this.#node(child, maybe));
          }),
        );
        return {};
    }
  }
}

/** Every program that a line may start, each with its arguments and its folder. Nothing runs. */
export function stepsOf(line: string, options: ShellOptions): Steps {
  const reading = new BashReading(options);
  const position = { folders: [options.cwd], earlier: [] };
  const overLimit = limitMet(line, () =>
    reading.script(line.replaceAll("\0", ""), { source: line, position, isSure: true, input: {} }),
  );
  return { steps: reading.steps, ...(overLimit && { overLimit }) };
}
