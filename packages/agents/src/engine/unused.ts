import type { KeyPath } from "./config-file.ts";

/** Why a value does nothing, and what to do about it. */
export interface Verdict {
  /** Completes a sentence that starts with the value or its key. */
  reason: string;
  remedy: string;
}

/** A value that an agent accepts in a configuration file, and that never has an effect. */
export interface Unused extends Verdict {
  keys: KeyPath;
  kind: "hook" | "permission" | "setting";
  /** The key, rule or matcher, as it is written. */
  subject: string;
  /** `reason` says all, and the finding need not say that the agent ignores it. */
  isPlain?: boolean;
  /** Another value does its work, so nothing is lost. */
  isHarmless?: boolean;
}

export const words = (list: string): string[] => list.split(/\s+/);

const plain = (key: string): string => key.toLowerCase().replace(/[_-]|s$/g, "");

/** The known key that `key` differs from only in letter case, separators or a plural. */
export const respelled = (key: string, known: Iterable<string>): string | undefined => {
  const alike = [...known].filter((other) => plain(other) === plain(key));
  return alike.includes(key) ? undefined : alike[0];
};

export const unusedKey = (keys: KeyPath, reason: string, remedy: string): Unused => ({
  keys,
  kind: "setting",
  subject: keys.join("."),
  reason,
  remedy,
});
