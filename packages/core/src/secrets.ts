/** Where a credential stands in a text. */
export interface Secret {
  /** Such as `github-token` or `private-key`. */
  kind: string;
  start: number;
  end: number;
}

/** The secret is the group named `secret`, or else the whole match. Each runs in linear time. */
const PATTERNS: readonly (readonly [kind: string, pattern: RegExp])[] = [
  [
    "private-key",
    /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:[\s\S]{0,16384}?-----END [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----|(?:\s+[A-Za-z0-9+/=]{16,})+)/dg,
  ],
  ["stripe-key", /(?<![A-Za-z0-9])(?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,}/dg],
  ["github-token", /(?<![A-Za-z0-9])(?:gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{30,})/dg],
  ["aws-key", /(?<![A-Za-z0-9])(?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Za-z0-9])/dg],
  [
    "aws-secret",
    /(?:aws_?secret(?:_?access)?_?key|secret_?access_?key)["']?\s{0,4}[:=]\s{0,4}["']?(?<secret>[A-Za-z0-9/+]{40})/dgi,
  ],
  ["slack-token", /(?<![A-Za-z0-9])(?:xox[abeprs]|xapp)-[A-Za-z0-9-]{10,}/dg],
  ["slack-webhook", /hooks\.slack\.com\/services\/(?<secret>T\w+\/B\w+\/\w+)/dg],
  ["model-key", /(?<![\w-])sk-(?:(?:ant|proj|svcacct|admin|or)-[\w-]{20,}|[A-Za-z0-9]{32,})/dg],
  ["model-key", /(?<![\w-])(?:AIza[\w-]{35}|(?:hf_|gsk_|xai-)[A-Za-z0-9]{30,})/dg],
  ["jwt", /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/dg],
  ["url-password", /:\/\/[^\s/:@]{0,128}:(?<secret>[^\s/]{1,256})@(?=[\w[])/dg],
];

/** Finds credentials by their well-known shapes, in text order, without overlaps. */
export function findSecrets(text: string): Secret[] {
  const found: Secret[] = [];
  for (const [kind, pattern] of PATTERNS) {
    for (const match of text.matchAll(pattern)) {
      const [start, end] = match.indices?.groups?.secret ?? match.indices?.[0] ?? [0, 0];
      if (!text.startsWith("[REDACTED", start)) found.push({ kind, start, end });
    }
  }
  const merged: Secret[] = [];
  for (const secret of found.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && secret.start < last.end) last.end = Math.max(last.end, secret.end);
    else merged.push(secret);
  }
  return merged;
}

/** Replaces each credential with `[REDACTED:kind]`. */
export function redactSecrets(text: string): { text: string; secrets: Secret[] } {
  const secrets = findSecrets(text);
  let result = "";
  let from = 0;
  for (const { kind, start, end } of secrets) {
    result += `${text.slice(from, start)}[REDACTED:${kind}]`;
    from = end;
  }
  return { text: result + text.slice(from), secrets };
}
