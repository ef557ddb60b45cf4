/* What the words of a heading say about its text. In a language that is not here, its form decides. */

/** `others` are parts of words in German, French, Spanish, Portuguese, Russian, Chinese, Japanese and Korean. */
const orIn = (english: RegExp, others: string): RegExp =>
  new RegExp([english.source, ...others.split(/,\s+/)].join("|"), "i");

/** A heading whose own text maps the repository, or holds for all of it. */
export const OVERVIEW = orIn(
  /\b(?:overview|introduction|^\W*(?:about|project)$|(?<!feature |test )(?:structure|layout|organi[sz]ation)|^\W*(?:\w+[- ]level |project |system |code(?:base)? )?architecture$|(?:repo\w*|code\w*|project|architecture|directory|module|package) map|entry points|files to read|key (?:files|directories|packages|components)|where to|tech\w* stack|locations|^\W*(?:[\w-]+ )?skills(?= ?\(|$)|mandatory|critical|non-negotiables?|(?:hard|golden) rules|read(?:ing)? order|key (?:\w+ )?decisions|^\W*(?:do not|don.ts?)|principles|(?:^\W*|(?:additional|further|other|useful|helpful|external|key|and) |& )resources|references|further reading|contents)\b/,
  `über(?:blick|sicht), struktur, aperçu, vue d.ensemble, estru[ct]+ura, resumen, visão geral,
  обзор, структура, 概[述览覽要], [简簡]介, (?:目录|项目)结构, 技术栈, 構成, 技術スタック, 개요, 구조`,
);

/** A heading of work that starts before any file is read. That holds for its subsections too. */
export const PROCESS = orIn(
  /\b(?:quick ?(?:start|reference)|getting started|set ?up$|^\W*build(?:ing)?(?: (?:&|and) \w+)?$|running|linting|type[- ]?checking|debugging|troubleshooting|documentation|prerequisites|install\w*|(?<!slash |cli |new )commands|command (?:execution|sequences?|order)|build\W+test|cloud|dev\w* environment|commits?|committing|pull requests?|PRs?|git|branch\w*|releas\w+|changelog|recent changes|roadmap|backlog|changesets?|CI|workflow|checklist|deploy\w*|push(?:ing)?|verify|^\W*verification|before (?:you )?(?:start|finish|submit)\w*)\b/,
  `befehle, einrichtung, commandes, comandos, instala[cç], despliegue, déploiement, команды,
  установка, запуск, коммит, 命令, 安装, 快速开始, 提交, 发布, 部署, コマンド, セットアップ, 環境構築,
  コミット, リリース, デプロイ, 명령어, 설치, 커밋, 배포`,
);

/** A heading on how the agent is to work. It holds whatever files it names. */
export const CONDUCT =
  /\b(?:context (?:compression|window|budget)|compaction|sub-?agents|(?:available|using) (?:\w+ )?tools|(?:creating|writing) (?:a )?plans?|plan mode|^\W*(?:planning|plans|communication)$|(?:threat|trust) model|^\W*security(?: (?:model|considerations|rules|policy|notes))?$)/i;

/** The start of a text that is for the whole repository, whatever it goes on to name. */
export const EVERYWHERE =
  /\b(?:(?:all|every|across(?: all| the)?) (?:the )?(?:packages?|crates?|apps|workspaces|(?:mono)?repo(?:sitory)?|codebase)|(?:repo(?:sitory)?|project|workspace)-wide|cross-cutting)\b/i;

/** Advice on how to use a thing is for the code that calls it, wherever that is. */
export const USAGE = /\b(?:usage|using|vs)\b/i;

/** Its examples name places that it is not about. That holds for its subsections too. */
export const STYLE = orIn(
  /\b(?:style|standards|conventions|best practices|patterns|guidelines|philosophy|rules|quality)\b/,
  `konvention, richtlinie, convenci, convenç, стиль, соглашени, 规范, 约定, 風格, 风格, 規約, 컨벤션, 규칙`,
);

export const TESTS = orIn(
  /\b(?:\w*test(?:s|ing)?|e2e|mock(?:s|ing)?|fixtures?)\b/,
  `pruebas, testes, тест, 测试, 測試, テスト, 테스트`,
);

/** When to write and run tests must be known before any test is open. */
export const TEST_POLICY =
  /\b(?:run\w*|execut\w+|require\w+|coverage|policy|philosophy|decision|first|driven|TDD|when|tiers?|manual\w*|local\w*|latest)\b/i;

/** So must a sentence that says which changes need a test. */
export const DEMANDS_TESTS =
  /\b(?:test[- ]first|tests? first|TDD|regression tests?|(?:every|all|each) (?:new )?(?:features?|fix(?:es)?|bugs?|changes?|PRs?))\b|\d ?%.{0,20}coverage|coverage.{0,20}\d ?%/i;

/** And one that says what to do to the tests after a change to other code. */
export const FOLLOWS_CHANGE =
  /\b(?:when(?:ever)?|if|after) (?:you )?(?:modif|chang|edit|renam|remov)\w+ (?![^.,]{0,30}\b(?:test|spec|fixture|mock|snapshot))/i;

export const singular = (word: string): string =>
  word
    .toLowerCase()
    .replace(/[-_ ]/g, "")
    .replace(/(?<=...)s$/, "");

/** These name an activity or a sort of code, even if a folder is called so. */
const COMMON = new Set(
  `agent and app application architecture best build check code coding command common component config
  configuration context convention core crate data debug dependencie design detail dev development
  doc documentation environment error example feature file for general git guidance guide guideline
  helper implementation in issue layer lib lint log logging main model module naming native new note
  on only overview package pattern performance platform practice project quality reference release
  requirement resource rule run script security service setup shared source spec specific standard
  state structure style system task test testing the tip tool tooling type unit util version with
  workflow working writing`.split(/\s+/),
);

export const isCommon = (word: string): boolean => COMMON.has(singular(word));

export const wordsOf = (title: string): string[] => title.match(/[\p{L}\d][\p{L}\d_-]+/gu) ?? [];

/** The words that could name a subject, without any aside in brackets. */
export const subjectOf = (heading: string): string[] =>
  wordsOf(heading.replace(/\(.*/, "")).filter((word) => !isCommon(word));

/** A heading without what is in code, or in brackets that say more than a name, as "(web only)" does not. */
export const titleOf = (heading: string): string =>
  heading
    .replace(/`[^`]*`/g, "")
    .replace(/\(([^()]*)\)/g, (aside, words: string) => (subjectOf(words).length > 1 ? "" : aside));

/** What people call a folder that has another name. */
const ALIASES: Record<string, string> = {
  frontend: "web webapp ui client",
  backend: "server api",
  infrastructure: "infra",
  kubernetes: "k8s",
};

/** The names of the folders that a word may mean, the likeliest first. */
export function folderNamesFor(word: string): string[] {
  const name = singular(word);
  const aliases = Object.hasOwn(ALIASES, name) ? ALIASES[name]?.split(" ") : [];
  return [name, ...(aliases ?? []).map(singular)];
}
