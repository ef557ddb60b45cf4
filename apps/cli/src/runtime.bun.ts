// The executable's runtime.ts.

export const THIS_COPY: readonly string[] = [process.execPath];

export function launch(program: (argv: string[]) => Promise<number>): void {
  const argv = process.argv.slice(2);
  // A hook's module runs in a process of its own, which is started with these arguments of Node's.
  if (argv.length === 3 && argv[0] === "--input-type=module" && argv[1] === "--eval") {
    import(URL.createObjectURL(new Blob([argv[2] as string], { type: "text/javascript" })));
    return;
  }
  program(argv).then((status) => {
    process.exitCode = status;
  });
}
