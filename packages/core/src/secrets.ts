/** Where a credential stands in a text. */
export interface Secret {
  /** Such as `github-token` or `private-key`. */
  kind: string;
  start: number;
  end: number;
}

/** The secret is the group named `secret`, or else the whole match. Each runs in linear time. */
interface Shape {
  kind: string;
  /** A cheap test that spares compiling and running the pattern on most texts. */
  clue: RegExp;
  pattern: string;
  flags?: string;
  accept?(secret: string): boolean;
}

/** Not inside a word, although it may follow an escape such as `\n` or `%3D`. */
const START = String.raw`(?<=^|[^A-Za-z0-9]|\\[nrt]|%[0-9A-F]{2})`;
const KEY_LABEL = "[A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----";
/** The lines of a key that was cut short, also quoted or escaped. */
const KEY_LINES = String.raw`(?:(?:\s|\\[nr]|[>#]){1,40}(?:[A-Za-z0-9+/=]{16,}|(?:Proc-Type|DEK-Info): \S+|[A-Za-z0-9+/]{1,15}={1,2})){1,2000}`;
const AWS_SECRET = "[A-Za-z0-9/+]{40}";

/** A token with a fixed start. */
const token = (kind: string, start: RegExp, rest: string): Shape => ({
  kind,
  clue: start,
  pattern: `${START}(?:${start.source})${rest}`,
});

const isMixed = (text: string): boolean => /[a-z]/.test(text) && /[A-Z]/.test(text);
/** `$PASSWORD`, `<password>` and `****` stand for a secret that is kept elsewhere. */
const isLiteral = (text: string): boolean =>
  !/^(?:\$[A-Z_][A-Z\d_]*$|\$[a-z_]+$|\$[{(]|%\w+%$|%s$|[<{[].*[>}\]]$|[*.…]+$)/.test(text);

const SHAPES: readonly Shape[] = [
  {
    kind: "private-key",
    clue: /PRIVATE KEY/,
    pattern: `-----BEGIN ${KEY_LABEL}(?:(?:(?!-----)[^]){0,65536}-----END ${KEY_LABEL}|${KEY_LINES})`,
    // Prose about the two fences is no key.
    accept: (key) =>
      /[A-Za-z0-9+/]{16}|-----(?:\s|\\n)+[A-Za-z0-9+/=]{3,}\.*(?:\r?\n|\\n)/.test(key),
  },
  token("stripe-key", /[sr]k_(?:live|test)_|whsec_/, "[A-Za-z0-9]{10,}"),
  token("github-token", /gh[pousr]_/, "[A-Za-z0-9]{20,}"),
  token("github-token", /github_pat_/, String.raw`\w{22,}`),
  token("gitlab-token", /glpat-/, String.raw`[\w-]{20,}`),
  token("npm-token", /npm_/, "[A-Za-z0-9]{36,}"),
  token("aws-key", /AKIA|ASIA|ABIA/, "[A-Z0-9]{16}(?![A-Za-z0-9])"),
  {
    kind: "aws-secret",
    clue: /secret|session_?token/i,
    pattern: String.raw`(?:aws[ _-]?(?:secret|session_?token)|secret[ _-]?access)[ _-]?(?:access[ _-]?)?(?:key)?(?: is)?[\s"'\x60:=*\\]{1,8}(?<secret>${AWS_SECRET}[A-Za-z0-9/+=]*)`,
    flags: "i",
  },
  {
    // Without a label, only a key id just before it tells a secret from a hash.
    kind: "aws-secret",
    clue: /AKIA|ASIA/,
    pattern: `(?:AKIA|ASIA)[A-Z0-9]{16}[^]{0,80}?[^A-Za-z0-9/+](?<secret>${AWS_SECRET})(?![A-Za-z0-9/+])`,
    accept: isMixed,
  },
  token("slack-token", /xox[abcdeoprs]-|xoxe\.xox[bp]-|xapp-/, "[A-Za-z0-9-]{10,}"),
  {
    kind: "slack-webhook",
    clue: /hooks\.slack/,
    pattern: String.raw`hooks\.slack\.com/(?:services|workflows|triggers)/(?<secret>[TE]\w{1,40}/\w{1,40}/[\w/]+)`,
  },
  token("model-key", /sk-(?:ant|proj|svcacct|admin|or|None)-/, String.raw`[\w-]{16,}`),
  token("model-key", /sk-/, "[A-Za-z0-9]{20,}"),
  token("model-key", /AIza/, String.raw`[\w-]{35,}`),
  token("model-key", /hf_|gsk_|xai-|pplx-|r8_/, "[A-Za-z0-9]{30,}"),
  {
    // The later parts are optional, so that a long run with no dot is passed over only once.
    ...token(
      "jwt",
      /eyJ/,
      String.raw`[\w-]{6,}={0,2}(?:\.[\w-]*={0,2}\.(?:[\w-]+={0,2}(?:\.[\w-]+\.[\w-]+)?)?)?`,
    ),
    accept: (jwt) => /^[^.]+\.(?:[^.]+\.|\.[^.]{4})/.test(jwt),
  },
  {
    // A password may hold `@`, and even `/` if it can't be read as a port and a path.
    kind: "url-password",
    clue: /@/,
    pattern: String.raw`://[^\s/:[\]"'\x60]{0,128}:(?!\d{1,5}[/?#,)])(?<secret>[^\s/"\x60]{1,256}|[^\s@"\x60]{0,128}[^\s@/"\x60])@(?=[\w[$<{])`,
    accept: isLiteral,
  },
  {
    kind: "url-password",
    clue: /[?&;](?:password|passwd|pwd)=/i,
    pattern: String.raw`(?<=\S)[?&;](?:password|passwd|pwd)=(?<secret>[^\s&;"'\x60]{1,256})`,
    flags: "i",
    accept: isLiteral,
  },
];

const RANDOM = String.raw`(?<secret>[\w+/~-][\w+/=.~-]{15,2000})(?![\w+/=.~(-])`;
const looksRandom = (text: string): boolean =>
  /\d/.test(text) &&
  /[A-Za-z]/.test(text) &&
  !/^[A-Z\d_]+_[A-Z\d_]+$|^[/~]|^[a-z]+[/.][a-z]|\.[a-z]{2,4}$|^[a-z]+(?:[_-][a-z]+\d{0,2})+$/.test(
    text,
  );

/** Credentials of no known shape, told by what stands before them. In prose these are mostly samples. */
const LABELLED: readonly Shape[] = [
  {
    kind: "bearer-token",
    clue: /Bearer|Basic/i,
    pattern: String.raw`\b(?:Bearer|Basic) +${RANDOM}`,
    flags: "i",
    accept: looksRandom,
  },
  {
    kind: "api-key",
    clue: /key|token|secret|passw|auth|_pat/i,
    pattern: String.raw`(?:(?:api|access|secret|private|license)[_-]?key|(?:(?<=[?&])|_)key|token|secret|passw(?:or)?d|authorization|_pat)(?:\\?["']? *[:=] *\\?["']?|["'],\s*["']|(?<=--[\w-]{1,40}) )${RANDOM}`,
    flags: "i",
    accept: looksRandom,
  },
];

/** What manuals print in place of a real one. */
const EXAMPLE =
  /example|placeholder|your[_-]|x{8}$|^(?:(?:my|db|your|some)[_-]?)?(?:password|passwd|pass|pwd|pw|secret|token|changeme|postgres|mysql|root|admin|guest|user|test|dev|x+)$/i;

const compiled = new Map<Shape, RegExp>();

function matchesOf(text: string, shape: Shape): Secret[] {
  if (!shape.clue.test(text)) return [];
  const pattern = compiled.get(shape) ?? new RegExp(shape.pattern, `dg${shape.flags ?? ""}`);
  compiled.set(shape, pattern);
  const found: Secret[] = [];
  for (const { indices } of text.matchAll(pattern)) {
    const [start, end] = indices?.groups?.secret ?? indices?.[0] ?? [0, 0];
    const secret = text.slice(start, end);
    if (secret.startsWith("[REDACTED") || shape.accept?.(secret) === false) continue;
    found.push({ kind: shape.kind, start, end });
  }
  return found;
}

function findAll(text: string, shapes = SHAPES): Secret[] {
  const merged: Secret[] = [];
  const found = shapes.flatMap((shape) => matchesOf(text, shape));
  for (const secret of found.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && secret.start < last.end) last.end = Math.max(last.end, secret.end);
    else merged.push(secret);
  }
  return merged;
}

/**
 * Finds credentials by their well-known shapes, in text order, without overlaps. A manual's
 * example, such as `user:password@host`, is not worth an alarm and is left out.
 */
export function findSecrets(text: string): Secret[] {
  return findAll(text).filter(({ start, end }) => !EXAMPLE.test(text.slice(start, end)));
}

/** The same, with those that only a label gives away, as in settings. */
export function findLabelledSecrets(text: string): Secret[] {
  const found = findAll(text, [...SHAPES, ...LABELLED]);
  return found.filter(({ start, end }) => !EXAMPLE.test(text.slice(start, end)));
}

/** Replaces each credential with `[REDACTED:kind]`, even one that looks like an example. */
export function redactSecrets(text: string): { text: string; secrets: Secret[] } {
  const secrets = findAll(text);
  let result = "";
  let from = 0;
  for (const { kind, start, end } of secrets) {
    result += `${text.slice(from, start)}[REDACTED:${kind}]`;
    from = end;
  }
  return { text: result + text.slice(from), secrets };
}

/** `text` with every secret starred out, so that lines and columns stay where they are. */
export function maskSecrets(text: string): string {
  let masked = "";
  for (const { start, end } of findLabelledSecrets(text))
    masked += text.slice(masked.length, start) + text.slice(start, end).replace(/./g, "*");
  return masked + text.slice(masked.length);
}
