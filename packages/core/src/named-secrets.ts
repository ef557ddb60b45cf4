/* Secrets that only their place gives away. This errs towards hiding, so it raises no alarm. */
import { maskSecrets } from "./secrets.ts";

const QUOTE = String.raw`\\?["']`;
/** What stands before a secret: a flag, a variable, a key or a header whose name says so. */
const LABELS = [
  String.raw`--?[\w-]{0,40}(?:key|token|secret|passw(?:or)?d|auth)(?:[ =]|["'],\s{0,80}(?=["']))`,
  `(?:Authorization|Cookie)(?:${QUOTE})?(?:: ?| = )(?:${QUOTE})?(?:\\w+ )?`,
  `(?:key|token|secret|passw(?:or)?d|pass|_pat|auth|sig)(?:=|: ?|(?:${QUOTE})?(?:: ?| = )(?=${QUOTE}))`,
  String.raw`(?:-u|--user) (?:${QUOTE})?[^\s:]{1,100}:`,
  String.raw`\b(?:mysql\w{0,9}|mariadb)(?: [^\n;|]{0,200}?)? -p|\bsshpass -p ?`,
  String.raw`://(?=[^\s/:@]{16,200}@)`,
];
/** The value ends where a shell would start another command, so that none can hide in it. */
const NAMED = new RegExp(
  String.raw`((?:${LABELS.join("|")})(?:${QUOTE})?)(?![$[<{*-])((?:(?!\$\()[^\s"'\x60&;|)@\\]){4,})`,
  "gi",
);
/** Some services put the key into the path: a long step with capitals, small letters and digits, or a UUID. */
const IN_URL =
  /(?<=[/=])(?:(?=[\w-]*[A-Z])(?=[\w-]*[a-z])(?=[\w-]*\d)[\w-]{20,}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})/g;

/** Puts `cover` in the place of each secret in a command or in settings. Lines stay where they are. */
export const maskNamedSecrets = (text: string, cover: (secret: string) => string): string =>
  maskSecrets(text)
    .replace(NAMED, (_, label: string, secret: string) => label + cover(secret))
    .replace(/\bhttps?:\/\/\S+/g, (url) => url.replace(IN_URL, cover));
