import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { get } from "node:http";
import { gunzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { withPreviewAt } from "../../host/cli/link-preview.ts";
import { serve } from "../support/cli.ts";

const sizeOf = (name) => statSync(`dist/site/assets/${name}`).size;
const [NAME] = readdirSync("dist/site/assets")
  .filter((name) => name.endsWith(".js"))
  .sort((one, other) => sizeOf(other) - sizeOf(one));
const FILE = readFileSync(`dist/site/assets/${NAME}`);

let server;
beforeAll(async () => (server = await serve("--port", "0")) && server.stop);

async function ask(headers, path = `assets/${NAME}`) {
  const [response] = await once(get(server.url + path, { headers, agent: false }), "response");
  const body = Buffer.concat(await response.toArray());
  return { status: response.statusCode, headers: response.headers, body };
}

test.each([
  ["bytes=0-0", 0, 1],
  ["bytes=-10", FILE.length - 10, FILE.length],
  ["bytes=5-", 5, FILE.length],
  ["bytes=5-99999999", 5, FILE.length],
])("%s gives those bytes, uncompressed", async (range, from, to) => {
  const { status, headers, body } = await ask({ range, "accept-encoding": "gzip" });
  expect([status, headers["content-range"]]).toEqual([
    206,
    `bytes ${from}-${to - 1}/${FILE.length}`,
  ]);
  expect(body.equals(FILE.subarray(from, to))).toBe(true);
});

test.each(["bytes=10-5", "bytes=99999999-", "bytes=-0", "bytes=a-b", "bytes=", "pages=1"])(
  "after the range %s, it has refused or sent all, and serves on",
  async (range) => {
    const { status, body } = await ask({ range });
    expect(status === 416 || (status === 200 && body.equals(FILE))).toBe(true);
    expect(String(body)).not.toContain("node_modules");
    expect((await ask({}, "")).status).toBe(200);
  },
);

test("assets may be kept for a year, and what names them is asked for each time", async () => {
  const policyOf = async (path) => (await ask({}, path)).headers["cache-control"];
  expect(await Promise.all([`assets/${NAME}`, "", "sw.js"].map(policyOf))).toEqual([
    "public, max-age=31536000, immutable",
    "no-cache",
    "public, max-age=0",
  ]);
});

test("scripts and Wasm are compressed for whoever takes that", async () => {
  const { headers, body } = await ask({ "accept-encoding": "gzip" });
  expect([headers["content-encoding"], gunzipSync(body).equals(FILE)]).toEqual(["gzip", true]);
  const wasm = readdirSync("dist/site/assets").find((name) => name.endsWith(".wasm"));
  expect((await ask({ "accept-encoding": "br" }, `assets/${wasm}`)).headers).toMatchObject({
    "content-type": "application/wasm",
    "content-encoding": "br",
  });
});

test.runIf(existsSync("/proc/self/fd"))("dropped downloads leave no file open", async () => {
  const countOpen = () => readdirSync(`/proc/${server.pid}/fd`).length;
  await ask({});
  const before = countOpen();
  for (let count = 0; count < 200; count++) {
    const headers = { "accept-encoding": count % 2 ? "gzip" : "identity" };
    const request = get(`${server.url}assets/${NAME}`, { headers, agent: false });
    request.on("error", () => undefined);
    await once(request, count % 4 < 2 ? "finish" : "response");
    request.socket.resetAndDestroy();
  }
  await expect.poll(countOpen, { timeout: 10_000 }).toBeLessThanOrEqual(before);
});

test("the picture of a site in a folder with a space in its name is encoded once", () => {
  expect(withPreviewAt('content="share.jpg"', new URL("https://example.org/my games/"))).toBe(
    'content="https://example.org/my%20games/share.jpg"',
  );
});

test.each([
  [{ host: "games.example.org:8080" }, "http://games.example.org:8080/share.jpg"],
  [
    { "x-forwarded-host": "example.org", "x-forwarded-proto": "https" },
    "https://example.org/share.jpg",
  ],
  [{ "x-forwarded-host": 'a"b' }, "http://a%22b/share.jpg"],
  [{ "x-forwarded-host": "not a host" }, "share.jpg"],
])("asked with %j, the page names a title and the picture %s", async (headers, address) => {
  const page = String((await ask(headers, "")).body);
  expect(page).toMatch(/property="og:title" content="Gridcade/);
  expect(page.match(/property="og:image" content="(.*?)"/)[1]).toBe(address);
  expect((await ask({}, "share.jpg")).headers["content-type"]).toBe("image/jpeg");
});
