import type { BudgetResult } from "@lorewalk/workspace";
import type { Audience } from "../queries/query.ts";
import { presenter } from "./present.ts";
import type { Budget, Limit, Views } from "./types.ts";

export function showBudget({ rows, diagnostics }: BudgetResult, audience: Audience): Budget {
  const { short, limit, findings } = presenter(audience);
  const own = (key: "maxTokens" | "maxTotalTokens", used: number): Limit[] => {
    const limit = audience.workspace.config.check?.[key];
    const description = "The repository's own budget";
    return limit ? [{ name: `check.${key}`, description, unit: "tokens", limit, used }] : [];
  };
  return {
    findings: findings(diagnostics),
    rows: rows.map(
      ({ directory, files, bytes, tokens, listedTokens, totalTokens, unknown, caps }) => ({
        directory: short(directory),
        files,
        bytes,
        tokens,
        listedTokens,
        totalTokens,
        unknown,
        limits: [
          ...caps.map(limit),
          ...own("maxTokens", tokens),
          ...own("maxTotalTokens", totalTokens),
        ],
      }),
    ),
  };
}

export function showCostly(
  result: BudgetResult,
  by: "file" | "section",
  audience: Audience,
): Views["costly"][1] {
  const { short, findings } = presenter(audience);
  const costly = by === "section" ? (result.sections ?? []) : result.files;
  return {
    rows: costly.map(({ agents, path, ...row }) => ({ path: short(path), ...row })),
    findings: findings(result.diagnostics),
  };
}
