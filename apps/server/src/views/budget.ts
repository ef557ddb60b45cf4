import type { BudgetResult } from "@lorewalk/workspace";
import type { Audience } from "../queries/query.ts";
import { presenter } from "./present.ts";
import type { Budget, Limit, Views } from "./types.ts";

export function showBudget({ rows }: BudgetResult, audience: Audience): Budget {
  const { short, limit } = presenter(audience);
  const own = (key: "maxTokens" | "maxTotalTokens", used: number): Limit[] => {
    const limit = audience.workspace.config.check?.[key];
    const description = "The repository's own budget";
    return limit ? [{ name: `check.${key}`, description, unit: "tokens", limit, used }] : [];
  };
  return {
    rows: rows.map(({ directory, files, bytes, tokens, listedTokens, totalTokens, caps }) => ({
      directory: short(directory),
      files,
      bytes,
      tokens,
      listedTokens,
      limits: [
        ...caps.map(limit),
        ...own("maxTokens", tokens),
        ...own("maxTotalTokens", totalTokens),
      ],
    })),
  };
}

export function showCostly(costly: BudgetResult["files"], audience: Audience): Views["costly"][1] {
  const { short } = presenter(audience);
  return { rows: costly.map(({ agents, path, ...row }) => ({ path: short(path), ...row })) };
}
