import { join } from "node:path";
import { planSurvey, Surveyor } from "@lorewalk/agents/internal";
import { diskSource, revisionSource } from "@lorewalk/source";
import { git, snapshot, testEnv } from "@lorewalk-dev/testkit";

/** The last commit and the working tree of `root`, and the agents and folders of both. */
export function changeAt(root) {
  const env = testEnv(join(root, "no-home"));
  const { source } = revisionSource({ root, gitDir: join(root, ".git") }, "HEAD", { env });
  const side = (source, names) => {
    const surveyor = new Surveyor(root, { source, root });
    const paths = names.map((name) => join(root, name));
    const files = paths.filter((path) => surveyor.file(path).known.length > 0);
    return { source, surveyor, paths, files, inventory: [], hooks: [] };
  };
  const before = side(source, git(root, "ls-files", "-z").split("\0").filter(Boolean));
  const after = side(diskSource(), Object.keys(snapshot(root)));
  const plan = planSurvey(after.surveyor, { files: [...before.files, ...after.files] });
  return { before, after, plan };
}
