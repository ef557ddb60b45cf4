-- Drives the server as a user would, and prints what Neovim then shows, as JSON.
local seen = {}

local function shown(path)
  -- Not bufnr(), which takes a pattern: "p/AGENTS.md" also matches the root's file in "/tmp/xyzp".
  local buffer = vim.fn.bufadd(path)
  return vim.tbl_map(function(one)
    local text = vim.api.nvim_buf_is_loaded(buffer)
      and table.concat(vim.api.nvim_buf_get_text(buffer, one.lnum, one.col, one.end_lnum, one.end_col, {}), "\n")
    return { code = one.code, text = text, message = one.message, dimmed = (one._tags or {}).unnecessary }
  end, vim.diagnostic.get(buffer))
end

local function await(path, code, wanted)
  local function find()
    return vim.iter(shown(path)):find(function(one) return one.code == code end)
  end
  assert(vim.wait(20000, function() return (find() ~= nil) == (wanted ~= false) end, 10), path .. " " .. code)
  return find()
end

local function ask(method, params)
  params = vim.tbl_extend("keep", params or {}, vim.lsp.util.make_position_params(0, "utf-16"))
  return vim.lsp.get_clients({ bufnr = 0 })[1]:request_sync(method, params, 20000, vim.fn.bufnr()).result
end

local function append(...)
  vim.api.nvim_buf_set_lines(0, -1, -1, false, { ... })
  vim.cmd("normal! G$")
end

local function labels()
  return vim.tbl_map(function(item) return item.label end, ask("textDocument/completion"))
end

vim.o.virtualedit = "onemore"
vim.cmd.edit("CLAUDE.md")
seen.comment = await("CLAUDE.md", "not-sent")
seen.lens = ask("textDocument/codeLens")[1].command.title

append("", "😀😀 See @docs/styl.md")
seen.typed = await("CLAUDE.md", "import-missing")
local line = { line = vim.fn.line(".") - 1, character = 0 }
local actions = ask("textDocument/codeAction", { range = { start = line, ["end"] = line }, context = { diagnostics = {} } })
vim.lsp.util.apply_workspace_edit(actions[1].edit, "utf-16")
await("CLAUDE.md", "import-missing", false)
seen.fixed = vim.api.nvim_get_current_line()
seen.definition = vim.uri_to_fname(ask("textDocument/definition").uri)

append("", "@docs/")
vim.cmd("normal! l")
seen.paths = labels()

append("", "Read `src/a.ts`.", "", "[half](", "<!-- `", "```")
vim.wait(300)
os.remove("src/a.ts")
seen.deleted = await("CLAUDE.md", "stale-path")

vim.cmd.edit(".claude/rules/new.md")
vim.api.nvim_buf_set_lines(0, 0, -1, false, { "---", "" })
vim.cmd("normal! G")
assert(vim.wait(20000, function() return #vim.lsp.get_clients({ bufnr = 0 }) > 0 end, 10))
seen.keys = labels()

vim.cmd.edit("AGENTS.md")
append(("Keep it short and plain. "):rep(1300))
seen.other = await("p/AGENTS.md", "context-truncated")
vim.cmd.edit("p/AGENTS.md")
seen.cut = await("p/AGENTS.md", "not-sent")

local client = vim.lsp.get_clients()[1]
local second = { { uri = vim.uri_from_fname(vim.env.SECOND), name = "second" } }
client:notify("workspace/didChangeWorkspaceFolders", { event = { added = second, removed = {} } })
seen.second = await(vim.env.SECOND .. "/CLAUDE.md", "import-missing")
client:notify("workspace/didChangeWorkspaceFolders", { event = { added = {}, removed = second } })
await(vim.env.SECOND .. "/CLAUDE.md", "import-missing", false)

io.stdout:write(vim.json.encode(seen))
