import { seeded } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { findSecrets, redactSecrets } from "../src/index.ts";

// Every value is put together here, so that no scanner takes this file for a leak.
const noise = (length) => "aB3dE5fG7hJ9kL2mN4pQ6rS8tU1vW0yZ".repeat(9).slice(0, length);
const fence = (word, kind = "RSA ") => `-----${word} ${kind}PRIVATE KEY-----`;
const awsKey = ["AKIA", "Q3ZT5W7YB2N4M6KD"].join("");
const jwt = [`eyJ${noise(20)}`, `eyJ${noise(60)}`, `${noise(20)}-_${noise(21)}`].join(".");

const WHOLE = [
  ["stripe-key", `sk_live_${noise(24)}`],
  ["stripe-key", `rk_test_${noise(99)}`],
  ["stripe-key", `whsec_${noise(32)}`],
  ["github-token", `ghp_${noise(36)}`],
  ["github-token", `github_pat_${noise(22)}_${noise(59)}`],
  ["gitlab-token", `glpat-${noise(20)}`],
  ["npm-token", `npm_${noise(36)}`],
  ["aws-key", awsKey],
  ["slack-token", `xoxb-${"1234567890"}-${noise(24)}`],
  ["model-key", `sk-ant-api03-${noise(40)}_-${noise(50)}`],
  ["model-key", `sk-proj-${noise(100)}`],
  ["model-key", `sk-${noise(48)}`],
  ["model-key", `AIza${noise(35)}`],
  ["model-key", `hf_${noise(34)}`],
  ["jwt", jwt],
  ["jwt", `eyJ${noise(20)}.e30.`],
  ["jwt", `eyJ${noise(20)}..${noise(16)}.${noise(50)}.${noise(22)}`],
  ["private-key", `${fence("BEGIN")}\n${noise(64)}\n${noise(8)}==\n${fence("END")}`],
  ["private-key", `${fence("BEGIN", "")}\\n${noise(64)}\\n${fence("END", "")}`],
  ["private-key", `${fence("BEGIN")}\nMIIE\n${fence("END")}`],
  ["private-key", `${fence("BEGIN", "OPENSSH ")}\r\n${noise(70)}\r\n${noise(6)}==`],
  ["private-key", `${fence("BEGIN")}\n> Proc-Type: 4,ENCRYPTED\n>\n> ${noise(64)}`],
];

test.for(WHOLE)("a %s is redacted whole, whatever stands around it (%#)", ([kind, secret]) => {
  for (const [before, after] of [
    ["", ""],
    ["KEY=", " ok"],
    ['"a\\n', '"'],
    ["?t%3D", "&x"],
    ["my_", ", so"],
    ["a-", ")"],
  ]) {
    const { text } = redactSecrets(before + secret + after);
    expect(text).toBe(`${before}[REDACTED:${kind}]${after}`);
    expect(redactSecrets(text)).toEqual({ text, secrets: [] });
  }
});

test.for([
  ["postgres://app:", "hunter2", "@db.internal:5432/shop"],
  ["redis://:", "p@ss:w0rd", "@cache"],
  ["amqp://me@corp.test:", "a/b+c", "@mq/vhost"],
  ["https://bot:", "123456", "@git.test/a?by=me@corp.test"],
  ["jdbc:mysql://db/shop?user=a&password=", "hunter2", "&ssl=1"],
  ["aws_secret_access_key = ", `${noise(19)}/${noise(20)}`, "\n"],
  ['"SecretAccessKey": "', noise(40), '"'],
  ["The AWS secret key is `", noise(40), "`."],
  ["https://hooks.slack.com/services/", `T01AB/B02CD/${noise(24)}`, " is ours"],
])("only the secret part goes from %s", ([before, secret, after]) => {
  const text = before + secret + after;
  expect(findSecrets(text).map(({ start, end }) => text.slice(start, end))).toEqual([secret]);
  const once = redactSecrets(text).text;
  expect(redactSecrets(once).secrets).toEqual([]);
});

test("an unlabelled AWS secret is told by the key id before it", () => {
  expect(redactSecrets(`${awsKey},${noise(40)}`).text).toBe(
    "[REDACTED:aws-key],[REDACTED:aws-secret]",
  );
});

test.for([
  "task-runner-configuration-for-the-whole-monorepo and risk-assessment",
  "commit 9fceb02d0ae598e95dc970b74767f19372d61af8",
  "http://localhost:3000/@vite/client and http://localhost:3000?by=me@corp.test",
  "http://host:port/@scope and http://[::1]:80/a@b",
  "ssh://git@github.com:22/a/b.git and git@github.com:a/b",
  "postgres://app:$DB_PASSWORD@db and postgres://app:<password>@db and x://a:****@b",
  `A key starts with ${fence("BEGIN")} and ends with ${fence("END")}.`,
  "Keys look like sk_live_... or ghp_*, and npm_config_registry is no token",
  `eyJ${noise(40)} is only base64.`,
])("%s holds no secret", (text) => {
  expect(redactSecrets(text)).toEqual({ text, secrets: [] });
});

test.for([
  "postgres://user:password@localhost",
  ["AKIA", "IOSFODNN7EXAMPLE"].join(""),
  `ghp_${"x".repeat(36)}`,
])("the example %s raises no alarm, and is still not stored", (text) => {
  expect(findSecrets(text)).toEqual([]);
  expect(redactSecrets(text).secrets).toHaveLength(1);
});

test("no secret survives among random neighbours", () => {
  const random = seeded(7);
  for (let round = 0; round < 300; round++) {
    const picked = Array.from({ length: 4 }, () => random.pick(WHOLE)[1]);
    const text = picked.map((secret) => secret + random.pick([" ", "\n", '", "', " | "])).join("");
    expect(redactSecrets(text).text).not.toContain(noise(8));
  }
});

test.for([
  "eyJ-",
  "sk-",
  "://a:",
  "://a:b/",
  `${fence("BEGIN")} `,
  "secret access ",
  "?pwd",
  "xoxb",
])("two megabytes of %s end", (unit) => {
  expect(findSecrets(`${unit.repeat(2_000_000 / unit.length)} @`)).toEqual([]);
});
