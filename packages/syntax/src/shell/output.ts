/* What a program prints, as far as the commands after it depend on that. */
import { basename, dirname, resolve } from "node:path";
import { isOption } from "./programs.ts";
import type { Reading, Step, Stream } from "./reading.ts";
import { filtered, treesOfSearch } from "./trees.ts";

/** A longer listing would use up the words that a line may have. */
const MAX_LISTED = 500;

/** The output of the programs whose output often names a program, a file or a folder. */
export function outputOf(program: string, step: Step, reading: Reading): Stream {
  const { args, folders, input } = step;
  const operands = args.filter((arg) => !isOption(arg));
  const unescaped = (text: string): string => text.replace(/\\[n0]/g, "\n");
  const trees =
    /^(?:[efz]?grep|rg|ag|ack|git)$/.test(program) && treesOfSearch(program, step.words);
  if (trees && !input.trees) return { trees };
  switch (program) {
    case "echo":
      return {
        texts: [unescaped(args.slice(args.findIndex((arg) => !/^-[neE]+$/.test(arg))).join(" "))],
      };
    case "printf": {
      const [format = "", ...values] = args;
      const slots = format.match(/%[sbq]/g)?.length ?? 0;
      reading.spend("characters", format.length * (values.length + 1));
      const rounds = Array.from({ length: slots ? Math.ceil(values.length / slots) || 1 : 1 });
      let next = 0;
      return {
        texts: [
          unescaped(
            rounds.map(() => format.replace(/%[sbq]/g, () => values[next++] ?? "")).join(""),
          ),
        ],
      };
    }
    case "pwd":
      return { texts: [...folders] };
    case "git":
      return args.includes("--show-toplevel")
        ? { texts: folders.map((folder) => reading.options.rootOf?.(folder) ?? folder) }
        : {};
    case "dirname":
      return { texts: [dirname(operands[0] ?? "")] };
    case "basename":
      return { texts: [basename(operands[0] ?? "", operands[1])] };
    case "which":
    case "command":
    case "type":
    case "realpath":
    case "readlink":
      return operands.length > 0 ? { texts: [operands.join("\n")] } : {};
    case "ls": {
      const [only = "."] = operands;
      const isListed = operands.length < 2 && !args.some((arg) => /^-\w*d/.test(arg));
      const names = isListed && reading.options.list?.(resolve(folders[0] ?? ".", only));
      const showsAll = args.some((arg) => /^-\w*[aA]/.test(arg));
      const shown =
        names && names.length <= MAX_LISTED
          ? names.filter((name) => showsAll || name[0] !== ".")
          : operands;
      return shown.length > 0 ? { texts: [shown.join("\n")] } : {};
    }
    case "grep":
    case "egrep":
    case "rg":
      return filtered(input, args);
    case "cat":
      return operands.length > 0 ? { files: operands } : input;
    default:
      return /^(?:sort|uniq|head|tail|tee|tr)$/.test(program) ? input : {};
  }
}
