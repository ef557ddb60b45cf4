import { execFileSync } from "node:child_process";
import { devNull } from "node:os";
import { join } from "node:path";

/** An environment that sees none of this machine's agent or git settings. */
export function testEnv(home: string): Record<string, string> {
  return {
    PATH: process.env.PATH ?? "",
    HOME: home,
    USERPROFILE: home,
    LOREWALK_SYSTEM_DIR: join(home, "etc"),
    GIT_CONFIG_NOSYSTEM: "1",
  };
}

/** Runs the real git in `cwd`, with no user or system configuration, and returns its output. */
export function git(cwd: string, ...args: string[]): string {
  const settings = [
    "user.name=test",
    "user.email=test@example.com",
    "init.defaultBranch=main",
    "protocol.file.allow=always",
  ];
  return execFileSync("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], {
    cwd,
    env: { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1", GIT_CONFIG_GLOBAL: devNull },
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe"],
    maxBuffer: 1 << 28,
  });
}

export function commitAll(root: string, message = "Test"): void {
  git(root, "add", "-A");
  git(root, "commit", "-q", "--allow-empty", "-m", message);
}
