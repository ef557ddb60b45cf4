import type { Pin } from "./manifest.ts";

/** A version as a document gives it. */
export interface Stated {
  /** `3.x` is `[3]`. */
  numbers: number[];
  /** "or later". */
  isMinimum: boolean;
}

export const numbersIn = (version: string): number[] =>
  (/\d+(?:\.\d+)*/.exec(version)?.[0].split(".") ?? []).map(Number);

/** The lowest version of each choice in a range, such as `^18 || ^19` or `<4,>=3.10`. */
const floorsOf = ({ version }: Pin): number[][] =>
  /^[a-z]+:(?!\^|\d)|\//.test(version)
    ? []
    : version
        .replace(/(?:<|!)=? *[\d.*]+/g, "")
        .split(/\|+/)
        .map(numbersIn)
        .filter(({ length }) => length > 0);

/** Where two versions first differ, as far as both go. */
const firstDifference = (a: readonly number[], b: readonly number[]): number =>
  a.findIndex((number, i) => i < b.length && number !== b[i]);

export const hasVersion = (pin: Pin): boolean => floorsOf(pin).length > 0;

/** Whether the stated version is the pin's, or a later one of the same major version that its range admits. */
export const allows = (pin: Pin, { numbers }: Stated): boolean =>
  floorsOf(pin).some((floor) => {
    const at = firstDifference(numbers, floor);
    const isLater = at > 0 && (numbers[at] as number) > (floor[at] as number);
    return at < 0 || (isLater && /^\s*[~^>]/.test(pin.version));
  });

/** At which place the pin is past the stated version: 0 for the major one. Nothing, if it is not. */
export function leadOf(pin: Pin, { numbers }: Stated): number | undefined {
  const leads = floorsOf(pin).map((floor) => {
    const at = firstDifference(numbers, floor);
    return at >= 0 && (floor[at] as number) > (numbers[at] as number) ? at : undefined;
  });
  return leads.includes(undefined) ? undefined : leads[0];
}

/** A pin of one version leaves "or later" true. Only a higher minimum makes it false. */
export const isMinimum = ({ version }: Pin): boolean => /^\s*>/.test(version);
