import { setFlagsFromString } from "node:v8";
import { startServer } from "@lorewalk/server";
import { defineCommand } from "../../command.ts";
import { commonOptions, WITH_PRIVATE } from "./common.ts";

const DEFAULT_PORT = 5673;

export const serve = defineCommand({
  args: ["[DIR]"],
  description: "It prints its URL once it listens, and changes nothing. Ctrl-C stops it.",
  flags: {
    port: { help: `The port; 0 picks a free one (default: ${DEFAULT_PORT})`, value: "N", min: 0 },
    host: {
      help: "The address to bind (default: 127.0.0.1). Others need a token",
      value: "ADDRESS",
    },
    token: { help: "Require this token on every request (or LOREWALK_TOKEN)", value: "TOKEN" },
    "allow-host": {
      help: "Also answer to this name in the Host header",
      value: "NAME",
      repeat: true,
    },
    "max-watches": {
      help: "Poll instead of using more file watches than this (Linux default: 100000)",
      value: "N",
      min: 0,
    },
    ...WITH_PRIVATE,
  },
  examples: [
    ["serve", "Open the printed URL in a browser"],
    ["serve --port 0 --with-private", "On any free port, with the text of your own files too"],
  ],
  async run({ args: [dir], flags, io }) {
    // By default a heap may grow fourfold between collections, which suits only a short run.
    setFlagsFromString("--heap-growing-percent=25");
    const stopped = new Promise((resolve) => {
      for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, resolve);
    });
    const server = await startServer({
      ...commonOptions(dir, io),
      port: flags.port ?? DEFAULT_PORT,
      host: flags.host,
      token: flags.token ?? io.env.LOREWALK_TOKEN,
      allowedHosts: flags["allow-host"],
      maxWatches: flags["max-watches"],
      withPrivate: flags["with-private"],
      onNotice: (message) => io.err(`lorewalk: ${message}\n`),
    });
    const { url, port } = server;
    io.out(`${flags.json ? JSON.stringify({ url, port, diagnostics: [] }) : url}\n`);
    if (io.terminal.stderr) io.err(io.errorStyle.dim("Watching for changes. Ctrl-C stops.\n"));
    await stopped;
    await server.close();
    return undefined;
  },
});
