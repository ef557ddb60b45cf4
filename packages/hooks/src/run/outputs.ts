/* The files and folders that a program's options tell it to write. */
import { basename, join } from "node:path";
import { argumentsOf, tarArguments } from "./arguments.ts";

const OUTPUT = /^(?:-o|--out(?:put|file|-file)?)$/;
/** For these, such an option names a format or a setting. */
const HAS_NO_OUTPUT =
  /^(?:set|shopt|test|\[\[?|(?:ba|da|z|k)?sh|ps|ls|lsblk|df|mount|ssh|pytest|kubectl|oc|helm|az|aws)$/;

/** Where a download lands that keeps the name in its address. */
const namedAfter = (operands: readonly string[], folder = "."): string[] =>
  operands
    .filter((word) => word.includes("://"))
    .map((url) => join(folder, basename(url.replace(/[?#].*/s, ""))));

function targetsOf(program: string, args: readonly string[]): string[] {
  switch (program) {
    case "curl": {
      const { operands, has, valuesOf } = argumentsOf(
        args,
        /^(?:-[oAbcCdDeEFHKmrTuUwxXyYz]|--output(?:-dir)?)$/,
      );
      const [folder] = valuesOf(/^--output-dir$/);
      return [
        ...valuesOf(OUTPUT).map((path) => (folder ? join(folder, path) : path)),
        ...(has(/^(?:-O|--remote-name)$/) ? namedAfter(operands, folder) : []),
      ];
    }
    case "wget": {
      const { operands, has, valuesOf } = argumentsOf(
        args,
        /^(?:-[OoPtTU]|--(?:output-document|directory-prefix))$/,
      );
      const given = valuesOf(/^(?:-O|--output-document)$/);
      const [folder] = valuesOf(/^(?:-P|--directory-prefix)$/);
      const keepsName = given.length === 0 && !has(/^--spider$/);
      return [...valuesOf(OUTPUT), ...(keepsName ? namedAfter(operands, folder) : given)];
    }
    case "unzip":
      return argumentsOf(args, /^-d$/).valuesOf(/^-d$/);
    case "tar": {
      const { has, valuesOf } = tarArguments(args);
      return has(/^(?:-x|--extract)$/) ? valuesOf(/^(?:-C|--directory)$/) : [];
    }
    default:
      return args.flatMap((arg, i) =>
        OUTPUT.test(args[i - 1] ?? "")
          ? arg.replace(/^.*\bdest=/, "")
          : (/^(?:of|--out(?:put|file|-file)?)=(.*)/s.exec(arg)?.[1] ?? []),
      );
  }
}

export const outputsOf = (program: string, args: readonly string[]): string[] =>
  HAS_NO_OUTPUT.test(program) ? [] : targetsOf(program, args).filter((path) => /^[^-]/.test(path));
