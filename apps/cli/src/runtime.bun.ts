// The executable's runtime.ts.

declare const Bun: {
  plugin(plugin: {
    name: string;
    setup(build: { module(name: string, load: () => object): void }): void;
  }): void;
};

export const THIS_COPY: readonly string[] = [process.execPath];

export function launch(program: (argv: string[]) => Promise<number>): void {
  const argv = process.argv.slice(2);
  // A hook's module runs in a process of its own, which is started with these arguments of Node's.
  if (argv.length === 3 && argv[0] === "--input-type=module" && argv[1] === "--eval") {
    const name = `eval-${process.pid}`;
    const loaded = { contents: argv[2] as string, loader: "js" };
    Bun.plugin({ name: "eval", setup: (build) => build.module(name, () => loaded) });
    import(name);
    return;
  }
  program(argv).then((status) => {
    process.exitCode = status;
  });
}
