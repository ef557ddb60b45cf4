/** Ways in which one agent differs from most, and that a finding has to allow for. */
export interface Quirks {
  /** In a cycle of imports, it sends the first file twice. */
  repeatsCycles?: boolean;
  /** It takes any `@word` for an import, and puts an error comment in place of a missing one. */
  marksMissingImports?: boolean;
  /** It follows an import out of the start folder only for a user who has approved that. */
  asksForOutsideImports?: boolean;
  /** It sends each import in every session, even that of a rule with globs. Rules go in this folder. */
  eagerImports?: { rules: string };
  /** It reads several agents' instruction files side by side, but a linked one only once. */
  readsEveryName?: boolean;
  /** It reads this shared file only where it finds none of its own, which can link to it. */
  fallsBackOn?: string;
  /** No glob that starts with `./` matches. */
  refusesDotSlash?: boolean;
  /** It sends a rule without globs only on request. */
  unscopedOnRequest?: boolean;
  /** Another product that reads its rules, and may never load one that has no globs. */
  needsGlobsIn?: string;
  /** It accepts front matter of a skill for which other agents drop the skill. */
  forgivesSkills?: boolean;
  /** Its documentation asks for a skill's name to be valid, and that of its folder. */
  namesSkillsByFolder?: boolean;
  /** It documents only bare globs with commas between. That others fail rests on this public report. */
  bareGlobs?: { reportedIn: string };
  /** Its documentation keeps a glob without `/` to the top folder, where its users expect any depth. */
  unsureOfDepth?: boolean;
  /** Its hooks run in whatever folder the session has moved to, except at these events. */
  hooksFollowCd?: { except: readonly string[] };
  /** It sends only the names of an MCP server's tools, until one is searched for. */
  defersTools?: boolean;
}
