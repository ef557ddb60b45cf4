import { isRecord } from "@lorewalk/core/internal";

/** The top-level keys of config.toml. */
export const CONFIG_KEYS: ReadonlySet<string> = new Set(
  `agents allow_login_shell allow_symlinked_codex_home analytics approval_policy approvals_reviewer
   apps apps_mcp_product_sku audio auto_review background_terminal_max_timeout chatgpt_base_url
   check_for_update_on_startup cli_auth_credentials_store compact_prompt debug default_permissions
   desktop developer_instructions disable_paste_burst experimental_compact_prompt_file
   experimental_use_unified_exec_tool features feedback file_opener forced_chatgpt_workspace_id
   forced_login_method ghost_snapshot hide_agent_reasoning history hooks include_apps_instructions
   include_collaboration_mode_instructions include_environment_context
   include_permissions_instructions instructions log_dir marketplaces mcp_enterprise_managed_auth
   mcp_oauth_callback_port mcp_oauth_callback_url mcp_oauth_credentials_store
   mcp_optional_startup_grace_ms mcp_servers memories model model_auto_compact_token_limit
   model_catalog_json model_context_window model_instructions_file
   model_post_turn_compact_threshold_percent model_provider model_providers model_reasoning_effort
   model_reasoning_summary model_supports_reasoning_summaries model_verbosity notice notify
   openai_base_url orchestrator oss_provider otel permissions personality plan_mode_reasoning_effort
   plugins profile profiles project_doc_fallback_filenames project_doc_max_bytes
   project_root_markers projects realtime responses_api_metadata review_model rollout_trace
   sandbox_mode sandbox_workspace_write service_tier shell_environment_policy
   show_raw_agent_reasoning skills sqlite_home suppress_unstable_features_warning
   tool_output_token_limit tool_suggest tools tui web_search windows`.split(/\s+/),
);

/** A sub-agent's file is a configuration, with three keys of its own. */
export const isRoleKey = (key: string): boolean =>
  CONFIG_KEYS.has(key) ||
  key.startsWith("experimental_") ||
  ["name", "description", "nickname_candidates"].includes(key);

const CHOICES = new Map([
  ["approval_policy", ["untrusted", "on-failure", "on-request", "never"]],
  ["model_reasoning_summary", ["auto", "concise", "detailed", "none"]],
  ["model_verbosity", ["low", "medium", "high"]],
  ["sandbox_mode", ["read-only", "workspace-write", "danger-full-access"]],
  ["web_search", ["disabled", "cached", "indexed", "live"]],
]);
const TEXTS = /^(?:name|description|developer_instructions|model(?:_provider|_reasoning_effort)?)$/;

const TABLES = /^(?:tools|skills|features|mcp_servers|sandbox_workspace_write)$/;

/** False only for a value that Codex is known to refuse. */
export function takesValue(key: string, value: unknown): boolean {
  if (key === "nickname_candidates") return Array.isArray(value) && value.length > 0;
  if (TEXTS.test(key)) return typeof value === "string";
  if (TABLES.test(key)) return isRecord(value);
  // A policy can also be a table.
  if (key === "approval_policy" && typeof value === "object") return true;
  return CHOICES.get(key)?.includes(value as string) ?? true;
}
