import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { Accounts, memoryVault } from "../src/index.js";

const AL = { username: "al", password: "correct horse" };
const REFUSED = [401, { code: "invalid_token", detail: "No." }];

/** A login service whose tokens the test can void. Like the real one, it takes each refresh token once. */
async function startLogin(t) {
  const login = { issued: 0, access: null, refresh: null, refreshes: 0 };
  const issue = (more) => {
    [login.access, login.refresh] = [`a${++login.issued}`, `r${login.issued}`];
    return [200, { accessToken: login.access, refreshToken: login.refresh, ...more }];
  };
  login.routes = {
    "POST /guests": () => issue({ guestKey: "key" }),
    "POST /sessions": (body) => (body.password === AL.password || body.guestKey === "key" ? issue() : REFUSED),
    "POST /sessions/refresh": (body) => (login.refreshes++, body.refreshToken === login.refresh ? issue() : REFUSED),
    "GET /characters": (_, bearer) => (bearer === `Bearer ${login.access}` ? [200, { items: ["Al"] }] : REFUSED),
  };
  const server = createServer(async (request, response) => {
    const route = login.routes[`${request.method} ${request.url.replace("/api/v1", "")}`];
    const [status, body] = route(JSON.parse((await text(request)) || "{}"), request.headers.authorization);
    response.writeHead(status, { Connection: "close" }).end(typeof body === "string" ? body : JSON.stringify(body));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close());
  return Object.assign(login, { url: `http://127.0.0.1:${server.address().port}`, stop: () => server.close() });
}

test("a refusal carries the server's code and detail", async (t) => {
  const login = await startLogin(t);
  login.routes["POST /accounts"] = () => [409, { code: "username_taken", detail: "It is taken." }];
  const expected = { code: "username_taken", detail: "It is taken.", status: 409, retryable: false };
  await assert.rejects(new Accounts(login.url).register(AL), expected);
});

test("a proxy's error page and a dead server are errors that name the cause", async (t) => {
  const login = await startLogin(t);
  login.routes["GET /realms"] = () => [502, "<h1>Bad gateway</h1>"];
  await assert.rejects(new Accounts(login.url).realms(), {
    code: "unreadable",
    detail: /GET \/realms with status 502/,
  });
  login.stop();
  await assert.rejects(new Accounts(login.url).realms(), { code: "unreachable", detail: /127\.0\.0\.1/ });
});

test("clients that share a vault refresh an expired token once between them", async (t) => {
  const login = await startLogin(t);
  const vault = memoryVault();
  const tabs = [new Accounts(login.url, { vault }), new Accounts(login.url, { vault })];
  await tabs[0].signIn(AL);
  login.access = null;
  assert.deepEqual(await Promise.all([...tabs, ...tabs].map((tab) => tab.characters())), Array(4).fill(["Al"]));
  assert.equal(login.refreshes, 1);
});

test("an outage during a refresh keeps the sign-in, and a refusal ends it", async (t) => {
  const login = await startLogin(t);
  const accounts = new Accounts(login.url);
  await accounts.signIn(AL);
  login.access = null;
  login.routes["POST /sessions/refresh"] = () => [503, { code: "unavailable", detail: "Later." }];
  await assert.rejects(accounts.characters(), { code: "unavailable", retryable: true });
  assert.equal(await accounts.isSignedIn(), true);

  login.routes["POST /sessions/refresh"] = () => REFUSED;
  await assert.rejects(accounts.characters(), { code: "signed_out" });
  assert.equal(await accounts.isSignedIn(), false);
});

test("a guest whose session has ended comes back by its key, time and again", async (t) => {
  const login = await startLogin(t);
  const accounts = new Accounts(login.url);
  await accounts.signInAsGuest();
  for (let round = 0; round < 2; round++) {
    login.access = login.refresh = null;
    assert.deepEqual(await accounts.characters(), ["Al"]);
  }
});

test("signing out forgets the tokens even when the server is away", async (t) => {
  const login = await startLogin(t);
  const accounts = new Accounts(login.url);
  await accounts.signIn(AL);
  login.stop();
  await assert.rejects(accounts.signOut(), { code: "unreachable" });
  assert.equal(await accounts.isSignedIn(), false);
});
