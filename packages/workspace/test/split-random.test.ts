import { git, link, seeded, snapshot } from "@lorewalk-dev/testkit";
import { shop } from "@lorewalk-dev/testkit/shop";
import { expect, test } from "vitest";
import { open } from "./check.ts";
import { split } from "./split.ts";

const SEEDS = Number(process.env.LOREWALK_TEST_SEEDS ?? 6);
const SENTENCES = [
  "Keep the totals in whole cents, and round only once at the very end",
  "Beträge werden nur einmal gerundet, und zwar ganz am Schluss 🧾",
  "金額は最後に一度だけ丸めてください。途中の値はそのまま保ちます",
  "Суммы округляются только один раз, в самом конце расчёта",
];
const PLACES = [
  "`packages/api/src/orders.ts`",
  "`packages/web/src`",
  "`@shop/web`",
  "`*.sql`",
  "",
  "",
];

/** Each line that is not a heading has its own number. */
function guide(random) {
  let count = 0;
  const say = (place = "") => `${place} ${random.pick(SENTENCES)} №${count++}№.`.trim();
  const many = (most, make) => Array.from({ length: 1 + random.below(most) }, make);
  const blocks = [
    () => many(3, () => say()).join("\n"),
    () => `${say()}\n\n\`\`\`ts\n# ${say()}\n\n- ${say()}\n\`\`\``,
    () => `| ${say()} |\n|---|\n${many(3, () => `| ${say()} |`).join("\n")}`,
    () =>
      many(14, () => `- ${say(random.pick(PLACES))}\n  ${say()}\n  - ${say()}`).join(
        random.pick(["\n", "\n\n"]),
      ),
    () => many(4, (_, i) => `${i + 1}. ${say()}`).join("\n"),
    () => `<details>\n\n${say()}\n\n</details>`,
    () => `Never run \`pnpm reset\`. ${say()}`,
    () => "---",
  ];
  const body = () => many(3, () => random.pick(blocks)()).join("\n\n");
  const section = (depth, place = random.pick(PLACES)) => {
    const title = `Topic ${count++} ${place}`.trim();
    const heading =
      depth === 2 && random.chance(0.2) ? `${title}\n-----` : `${"#".repeat(depth)} ${title}`;
    return [
      heading,
      body(),
      ...(depth < 4 && random.chance(0.4) ? many(2, () => section(depth + 1)) : []),
    ].join("\n\n");
  };
  const sure = `## Orders \`packages/api\`\n\n${many(1, () => [say(), say(), say(), say(), say(), say(), say(), say()].join("\n"))}`;
  return (
    ["# Shop", say(), ...many(6, () => section(2)), sure].join("\n\n") + random.pick(["\n", ""])
  );
}

test.for(Array.from({ length: SEEDS }, (_, seed) => seed))(
  "after a split of a random file, every line is there exactly once (seed %i)",
  async (seed) => {
    const random = seeded(seed);
    const newline = seed % 2 ? "\r\n" : "\n";
    const text = (seed % 3 === 1 ? "\ufeff" : "") + guide(random).replaceAll("\n", newline);
    const own = random.chance(0.5) && {
      "packages/web/AGENTS.md": `# Web${newline}${newline}Be kind.`,
    };
    const root = shop(text, { "CLAUDE.md": link("AGENTS.md"), ...own });
    const disk = snapshot(root);
    const { applied, moves } = await split(root, { write: true });
    expect([applied, moves.length > 0]).toEqual([true, true]);

    const texts = Object.entries(snapshot(root))
      .filter(([path, content]) => /AGENTS|rules/.test(path) && typeof content === "string")
      .map(([, content]) => content);
    const numbered = (all) =>
      all
        .split(newline)
        .filter((line) => line.includes("№"))
        .sort();
    expect(numbered(texts.join(newline))).toEqual(numbered(text));
    for (const heading of text.match(/Topic \d+\b/g)) expect(texts.join()).toContain(heading);
    for (const one of texts) {
      expect(one.replaceAll(newline, "")).not.toMatch(/[\r\n]/);
      expect((one.match(/^```/gm) ?? []).length % 2).toBe(0);
      expect(one.split("<details>").length).toBe(one.split("</details>").length);
      expect(one.includes("Never run")).toBe(one.includes("# Shop") && text.includes("Never run"));
    }
    expect((await split(root)).did).toEqual([]);
    await (await open(root)).undoSplit();
    expect([snapshot(root), git(root, "status", "--porcelain")]).toEqual([disk, ""]);
  },
);
