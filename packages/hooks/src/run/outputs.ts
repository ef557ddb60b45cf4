/* The files and folders that a program's options tell it to write. */
import { basename, join } from "node:path";
import { expandBraces } from "@lorewalk/syntax/glob";
import { argumentsOf } from "./arguments.ts";

const OUTPUT = /^(?:-o|--out(?:put|file|-file)?|-OutFile|-DestinationPath)$/;
/** For these, such an option names a format or a setting. */
const HAS_NO_OUTPUT =
  /^(?:set|shopt|test|\[\[?|(?:ba|da|z|k)?sh|ps|ls|lsblk|df|mount|ssh|pytest|kubectl|oc|helm|az|aws)$/;

const CURL_VALUE =
  /^-(?:[oAbcCdDeEFHKmPQrtTuUwxXyYz]|-(?:output(?:-dir)?|url|header|user(?:-agent)?|request|data(?:-\w+)?|json|form|cookie(?:-jar)?|dump-header|referer|proxy|proto|retry(?:-delay|-max-time)?|max-(?:time|redirs)|connect-timeout|limit-rate|cacert|cert|key|config|netrc-file|write-out|continue-at|range|resolve|stderr|trace(?:-ascii)?))$/;
const WGET_VALUE =
  /^-(?:[OoPtTUaeilwAR]|-(?:output-(?:document|file)|append-output|directory-prefix|header|user(?:-agent)?|password|tries|timeout|input-file|post-(?:data|file)|ca-certificate))$/;

/** Where a download lands that keeps the name in its address, which needs no scheme. */
const namedAfter = (addresses: readonly string[], folder = "."): string[] =>
  addresses
    .flatMap((address) => expandBraces([address]) ?? address)
    .map((address) => join(folder, basename(address.replace(/[?#].*/s, ""))));

function targetsOf(program: string, args: readonly string[]): string[] {
  switch (program) {
    case "curl": {
      const { operands, has, valuesOf } = argumentsOf(args, CURL_VALUE);
      const [folder] = valuesOf(/^--output-dir$/);
      const addresses = [...operands, ...valuesOf(/^--url$/)];
      return [
        ...valuesOf(OUTPUT).map((path) => (folder ? join(folder, path) : path)),
        ...valuesOf(/^-(?:[cD]|-(?:cookie-jar|dump-header|stderr|trace(?:-ascii)?))$/),
        ...(has(/^(?:-O|--remote-name(?:-all)?)$/) ? namedAfter(addresses, folder) : []),
      ];
    }
    case "wget": {
      const { operands, has, valuesOf } = argumentsOf(args, WGET_VALUE);
      const given = valuesOf(/^(?:-O|--output-document)$/);
      const [folder = "."] = valuesOf(/^(?:-P|--directory-prefix)$/);
      const keepsName = given.length === 0 && !has(/^--spider$/);
      // A list of addresses shows only the folder.
      const named = has(/^(?:-i|--input-file)$/) ? [folder] : namedAfter(operands, folder);
      return [
        ...valuesOf(/^-(?:[oa]|-output-file|-append-output)$/),
        ...(keepsName ? named : given),
      ];
    }
    case "pg_dump":
    case "mysqldump": {
      const option = /^(?:-[fr]|--(?:result-)?file)$/;
      return argumentsOf(args, option).valuesOf(option);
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
