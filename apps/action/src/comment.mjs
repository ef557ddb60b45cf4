// Keeps one comment on a pull request, through GitHub's REST API.
import { setTimeout as sleep } from "node:timers/promises";

const MARKER = "<!-- lorewalk review -->";
const PAGE = 100;
const TRIES = 3;
/** A longer wait costs more than the comment is worth. */
const MAX_WAIT_SECONDS = 90;

/**
 * @typedef {{ url: string, token: string, repository: string, number: number }} PullRequest
 * @typedef {{ id: number, body?: string, user?: { login: string, type: string } | null }} Comment
 */

/**
 * How long GitHub asks us to wait, if this answer is a rate limit and not a refusal.
 * @param {Response} response
 * @returns {Promise<number | undefined>}
 */
async function secondsToWait(response) {
  const { status, headers } = response;
  if (status !== 403 && status !== 429) return undefined;
  if (headers.has("retry-after")) return Number(headers.get("retry-after"));
  if (headers.get("x-ratelimit-remaining") === "0")
    return Math.max(0, Number(headers.get("x-ratelimit-reset")) - Date.now() / 1000);
  // A secondary limit may come with neither header. GitHub then asks for a minute.
  return status === 429 || /rate limit/i.test(await response.clone().text()) ? 60 : undefined;
}

/**
 * @param {PullRequest} pull
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<Response>}
 */
async function request({ url, token }, method, path, body) {
  for (let tries = 1; ; tries++) {
    const response = await fetch(url + path, {
      method,
      headers: {
        accept: "application/vnd.github+json",
        authorization: `Bearer ${token}`,
        "content-type": "application/json",
        "user-agent": "lorewalk",
        "x-github-api-version": "2022-11-28",
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(30_000),
    });
    const wait = await secondsToWait(response);
    if (wait === undefined) return response;
    if (tries === TRIES || !(wait <= MAX_WAIT_SECONDS))
      throw new Error("GitHub's rate limit is used up");
    await sleep(wait * 1000);
  }
}

/** @param {Response} response */
function expectSuccess({ ok, status }) {
  if (status === 403) throw new Error("the token may not write to this pull request");
  if (!ok) throw new Error(`GitHub answered ${status}`);
}

/**
 * Anyone can write the marker, so the author must be the token's too.
 * @param {PullRequest} pull
 * @returns {Promise<Comment | undefined>}
 */
async function findOwn(pull) {
  // Only a person's token has a user. A workflow's or an app's writes as a bot.
  const self = await request(pull, "GET", "/user");
  const { login } = /** @type {{ login?: string }} */ (self.ok ? await self.json() : {});
  for (let page = 1; ; page++) {
    const path = `/repos/${pull.repository}/issues/${pull.number}/comments?per_page=${PAGE}&page=${page}`;
    const response = await request(pull, "GET", path);
    expectSuccess(response);
    const own = /** @type {Comment[]} */ (await response.json()).find(
      ({ body, user }) =>
        body?.startsWith(MARKER) && (login ? user?.login === login : user?.type === "Bot"),
    );
    if (own || !response.headers.get("link")?.includes('rel="next"')) return own;
  }
}

/**
 * Throws an error whose message completes "No comment was written:".
 * @param {PullRequest} pull
 * @param {string} markdown
 * @param {boolean} isWorthStarting Otherwise it only replaces an earlier comment.
 */
export async function keepComment(pull, markdown, isWorthStarting) {
  const body = `${MARKER}\n${markdown}`;
  const own = await findOwn(pull);
  if (own ? own.body === body : !isWorthStarting) return;
  const issues = `/repos/${pull.repository}/issues`;
  expectSuccess(
    own
      ? await request(pull, "PATCH", `${issues}/comments/${own.id}`, { body })
      : await request(pull, "POST", `${issues}/${pull.number}/comments`, { body }),
  );
}
