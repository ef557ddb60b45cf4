import { expect, test } from "vitest";
import { commandsIn, scriptOf } from "../src/shell/index.ts";

const texts = (command) => command?.words.map(({ text }) => text).join("·");

test.for([
  ["A=1 cat 'a b' \"$X/c\" >out # rm", ["cat·a b·$X/c"]],
  ["if test -f a; then (b; c) || d; fi", ["test·-f·a", "b", "c", "d"]],
  ['echo "$(date -u)" <<EOF\nrm x\nEOF', ["echo·$(date -u)", "date·-u"]],
])("the commands of %s", ([line, expected]) => {
  expect(commandsIn(line).map(texts)).toEqual(expected);
});

test("a word knows where its text starts", () => {
  expect(commandsIn('a && b "c"')[1].words.map(({ offset }) => offset)).toEqual([5, 8]);
});

test("a command knows what follows it, and what gets its output", () => {
  const commands = commandsIn("a $(b) | c | d || e <(f)");
  expect(
    commands.map((command) => [texts(command)[0], command.next, texts(command.feeds)]),
  ).toEqual([
    ["a", "|", "c"],
    ["b", undefined, "a·$(b)"],
    ["c", "|", "d"],
    ["d", "||", undefined],
    ["e", undefined, undefined],
    ["f", undefined, "e·<(f)"],
  ]);
});

test.for([
  ["sudo -u me env A=1 ./a.sh", "./a.sh"],
  ["uv run --with x python b.py", "b.py"],
  ["bash -c ./c.sh", undefined],
  ["command -v ./d.sh", undefined],
])("the script of %s", ([line, script]) => {
  expect(scriptOf(commandsIn(line)[0].words)?.text).toBe(script);
});

test("a line that is nested too deeply gives the commands before that", () => {
  expect(texts(commandsIn(`a b; ${"$(')'".repeat(300)}`)[0])).toBe("a·b");
});
