import { isRecord } from "@lorewalk/core/internal";
import { linesOf } from "@lorewalk/syntax/markdown";
import { junk, listIn } from "../model/ask.ts";
import type { Answer } from "../model/run.ts";
import { checkName } from "../notes/names.ts";
import { excerpt } from "../text.ts";

export interface Fact {
  /** A fact without one is named after its words. */
  name?: string;
  body: string;
  description?: string;
  type?: string;
}

const MAX_FACT = 2000;
const MAX_FROM_MODEL = 20;

const LEAD_IN = String.raw`(?:(?:ok(?:ay)?|and|also|oh|btw|by the way|now|so|just|always|please|pls|thanks|thank you|great|good|cool|yes|no|but|and then|(?:hey|hi|hello)(?: claude)?|claude|important|fyi|note|ps|actually|finally|lastly|for the record|from now on|going forward|(?:one|another) (?:more |last |other )?thing(?: to)?|(?:can|could|will|would) you|i(?: want| need|'d like) you to|you (?:should|must|need to))(?:[,:]|\s[—–-])?\s+){0,4}`;
const VERB = `(?:remember|memori[sz]e|(?:keep|bear) in mind|(?:don['’]?t|do not|never) forget|make a note|(?:note )?for (?:the future|future reference|next time)|note (?:this )?for later|note to self|(?:save|add) (?:this )?to (?:your )?memory)`;
const OBJECT = String.raw`(?:\s+(?:this|the following)(?=\s*[:.,—–-]|\s*$|\s+for\b))?(?:\s+for (?:later|next time|the future|future sessions))?(?:\s+(?:that|to)\b)?`;
/** An order to remember starts its sentence, unlike "I can't remember" and "do you remember". */
const REQUEST = new RegExp(
  String.raw`^(?:[-*#]\s*)?(${LEAD_IN})${VERB}\b(?!-)${OBJECT}[\s:,.—–-]*`,
  "i",
);
/** In a later clause it must be unmistakable: "validate, remember the choice, and submit" is a task. */
const LATER_REQUEST = new RegExp(
  String.raw`(?<=[,:—–-]\s)(?:(?:and|but|also|so)\s+){0,2}(?:please\s+${VERB}\b|${VERB}(?:\s+that\s|:))`,
  "i",
);
const AFTERTHOUGHT = /^(?:please )?remember (?:this|that|it)(?: for (?:later|next time))?[.!]?$/i;
const MENTIONS = /remember|memori|in mind|forget|note|future|next time|memory/i;

/** The fact that one line asks to keep. An empty one means that it is on the next lines. */
function requestIn(line: string): string | undefined {
  const sentences = line.trim().split(/(?<=[.!?;])\s+/);
  for (const [i, sentence] of sentences.entries()) {
    if (i > 0 && AFTERTHOUGHT.test(sentence)) return sentences.slice(0, i).join(" ");
    const start = REQUEST.test(sentence) ? 0 : sentence.search(LATER_REQUEST);
    const request = start < 0 ? null : REQUEST.exec(sentence.slice(start));
    if (!request) continue;
    const rest = sentence.slice(start + request[0].length);
    const polite = /\b(?:can|could|will|would) you/i.test(request[1] as string);
    const recalling = /^(?:when|how|what|why|where|who|whether|if|me)\b/i.test(rest);
    if (sentence.endsWith("?") && (!polite || recalling)) continue;
    // A question after the fact is about the task at hand.
    const following = sentences.slice(i + 1).filter((next) => !next.endsWith("?"));
    return [rest.replace(/\?$/, "."), ...following].join(" ").trim();
  }
  return undefined;
}

/** What the user said to remember in one message. Quoted text and code are not their words. */
export function requestedFacts(message: string): Fact[] {
  if (!MENTIONS.test(message)) return [];
  const lines = linesOf({ text: message }).map(({ text, fence }) => (fence?.mark ? "" : text));
  const facts: Fact[] = [];
  for (let i = 0; i < lines.length; i++) {
    let body = requestIn((lines[i] as string).slice(0, MAX_FACT * 4));
    if (body === undefined) continue;
    if (body === "" || body.endsWith(":")) {
      while (lines[i + 1]?.trim() === "") i++;
      while (lines[i + 1]?.trim() && body.length < MAX_FACT) body += `\n${lines[++i]}`;
    }
    if (/\p{L}.{3}/su.test(body)) facts.push({ body: body.trim(), type: "feedback" });
  }
  return facts;
}

function factOf(item: unknown): Fact | undefined {
  if (!isRecord(item)) return undefined;
  const { name, description, type, body = item.text ?? item.content } = item;
  const optional = [description, type].every((field) => typeof (field ?? "") === "string");
  if (typeof name !== "string" || typeof body !== "string" || !optional) return undefined;
  if (
    body.trim() === "" ||
    body.length > MAX_FACT * 10 ||
    JSON.stringify(item).includes("\\u0000")
  ) {
    return undefined;
  }
  return { name, body, description: description ?? undefined, type: type ?? undefined } as Fact;
}

/** A model's facts. One bad item voids the whole answer. */
export function validateFacts(output: string): Answer<Fact[]> {
  const items = listIn(output, (json) => factOf(json) !== undefined);
  const facts = items && items.length <= MAX_FROM_MODEL ? items.map(factOf) : [undefined];
  if (!facts.every((fact) => fact !== undefined)) {
    return junk(output, `a list of up to ${MAX_FROM_MODEL} notes with names and bodies`);
  }
  for (const { name = "" } of facts) {
    try {
      checkName(name);
    } catch {
      return {
        ok: false,
        reason: `named "${excerpt(name, 80)}", which is not a note in the store`,
      };
    }
  }
  return { ok: true, value: facts };
}
