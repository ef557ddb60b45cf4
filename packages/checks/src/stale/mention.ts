/** Something in a document that has the shape of a path. */
export interface Mention {
  /** As it is written, without an anchor or line number. */
  path: string;
  line: number;
  column: number;
  /**
   * A `script` is what a command runs or enters, and an `argument` is any other path in it. `loose`
   * is whatever else might be a path: a folder in prose, a name of an unknown type, or an import in a sample of code.
   * An `alias` is an import such as `~/lib/cart`, and a `label` the word that heads an item or a row.
   * A `module` is written as its language or build tool has it, such as `shop.cart` or `:shop:cart`.
   */
  form:
    | "link"
    | "code"
    | "prose"
    | "script"
    | "argument"
    | "tree"
    | "loose"
    | "alias"
    | "module"
    | "glob"
    | "label";
  /** The folder that it is written from: where `cd` has led, or its parent in a drawn tree. */
  under?: string;
  /** It heads a drawn tree, and may be only a title. */
  isTop?: boolean;
}

const EXTENSION =
  /\.(?:[cm]?[jt]sx?|jsonc?|ya?ml|toml|md[cx]?|rst|txt|py|rb|go|rs|java|kts?|swift|cs|csproj|[ch](?:pp)?|cc|php|exs?|sh|ps1|sql|prisma|proto|graphql|vue|svelte|astro|s?css|html|xml|gradle|tf|lua|dart|scala|zig|ini|cfg)$/;

export const hasExtension = (path: string): boolean => EXTENSION.test(path);

/** A whole segment may be a web framework's `[param]`, `[...rest]` or `(group)`. */
const ROUTE_SEGMENT = /(?<=^|\/)(?:\[{1,2}(?:\.{3})?[\w-]+\]{1,2}|\([\w-]+\))(?=\/|\.\w+$|$)/g;

export function hasPathShape(text: string): boolean {
  const plain = text.replace(ROUTE_SEGMENT, "x");
  return /^[\p{L}\p{N}_.@][\p{L}\p{N}_.@+/-]*$/u.test(plain) && !/\.\.\.|\/\//.test(plain);
}
