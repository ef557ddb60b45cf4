import { redactSecrets } from "@lorewalk/core";
import { isRecord } from "@lorewalk/core/internal";

const MASK = "[REDACTED]";
const SECRET_NAME =
  /(?:key|token|secret|passw(?:or)?d|pass|pwd|credentials?|authorization|auth|cookie|dsn|_pat|headers)$|secret|password/i;
const SECRET_IN_TEXT =
  /(\b(?:Bearer|Basic) |(?:key|token|secret|password)=["']?)(?![$[])(?:(?!\$\()[^\s"'`&;|)]){8,}/gi;

/** Masks by a value's shape, and by the name of its key. */
function maskValue(value: unknown, key = ""): unknown {
  if (Array.isArray(value)) return value.map((item) => maskValue(item, key));
  if (isRecord(value))
    return Object.fromEntries(
      Object.entries(value).map(([name, part]) => [name, maskValue(part, name)]),
    );
  if (typeof value !== "string") return value;
  if (SECRET_NAME.test(key) && !/^(?:[01]?|true|false|\$\{?\w+\}?)$/.test(value)) return MASK;
  return redactSecrets(value).text.replace(SECRET_IN_TEXT, `$1${MASK}`);
}

export const mask = <T>(value: T, key?: string): T => maskValue(value, key) as T;
