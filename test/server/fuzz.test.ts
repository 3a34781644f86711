import { once } from "node:events";
import { connect } from "node:net";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createRoom } from "../support/socket-client.ts";
import { dial, endRound, hello, pointsOf, request, seat, serve, startRound, WORDS, write } from "./harness.ts";

const SEED = 16;
const anyText = fc.oneof(fc.constantFrom(...WORDS, "", "__proto__", "\0", "\ud800"), fc.string({ unit: "binary" }));
const small = fc.integer({ min: 0, max: 4 });
const COMMANDS =
  "start pause resume ring abandon hand-in change-settings lock add-bot add-paper-seat remove hand-over sit-out appeal challenge vote";

/** Mostly what a field should hold, so that most messages pass the schema and reach the room. */
const mostly = (usual) =>
  fc.oneof({ arbitrary: usual, weight: 40 }, { arbitrary: fc.jsonValue({ maxDepth: 1 }), weight: 1 });

const message = fc.record({
  type: mostly(fc.constantFrom("write", "strike", "command", "command", "recall", "ping")),
  ...Object.fromEntries(["n", "id", "round", "at"].map((field) => [field, mostly(small)])),
  entry: mostly(anyText),
  key: mostly(anyText),
  command: fc.record({
    type: mostly(fc.constantFrom(...COMMANDS.split(" "))),
    ...Object.fromEntries(["seat", "round", "question"].map((field) => [field, mostly(small)])),
    ...Object.fromEntries(["locked", "yes", "sitsOut"].map((field) => [field, mostly(fc.boolean())])),
    name: mostly(anyText),
    key: mostly(anyText),
    level: mostly(fc.constant("easy")),
    entries: mostly(fc.array(anyText)),
    settings: mostly(fc.record({ seconds: fc.integer({ min: 5, max: 20 }) })),
  }),
});

/** Runs `abuse` beside a round in play, which must come to no harm. */
async function besideARound(abuse) {
  const server = await serve({ logLevel: "warn" });
  const { code, players } = await seat(server.url, "Eva", "Jan");
  await startRound(players, server.clock);
  await abuse(server, code, await createRoom(server.url));
  await write(players[0], "sten");
  await endRound(players, server.clock);
  expect(pointsOf(players[1])).toEqual({ Eva: "2", Jan: "0" });
  expect(server.logged).toEqual([]);
}

async function sendBytes(port, ...parts) {
  const socket = connect(port, "127.0.0.1").on("error", () => {});
  const closed = new Promise((resolve) => socket.on("close", resolve));
  for (const part of parts.slice(0, -1)) {
    socket.write(part);
    await once(socket, "data");
  }
  socket.resume().end(parts.at(-1));
  await closed;
}

test("whatever a host or a stranger sends is answered, or ends their own socket", () =>
  besideARound(async ({ url, clock }, theirs, own) => {
    const answers = new Set();
    const property = fc.asyncProperty(fc.boolean(), fc.array(message, { maxLength: 12 }), async (isHost, messages) => {
      const { socket, send, heard, closed } = await dial(url, isHost ? own : theirs);
      for (const each of [hello(isHost ? "Värd" : "Främling"), ...messages]) send(each);
      // Commands are answered in order, so this one's answer is the last.
      send({ type: "command", id: 99, command: { type: "vote", question: 99, yes: true } });
      const isLast = () => heard.some(({ id }) => id === 99);
      await new Promise((resolve) => socket.on("close", resolve).on("message", () => isLast() && resolve()));
      if (isLast()) {
        const numbered = messages.filter(({ type }) => ["write", "strike", "command"].includes(type));
        expect(heard.filter((answer) => "n" in answer || "id" in answer)).toHaveLength(numbered.length + 1);
      } else expect(heard.at(-1).type).toBe("closed");
      for (const { type, code } of heard) answers.add(code ?? type);
      socket.close();
      await closed;
      await clock.pass(1000);
    });
    await fc.assert(property, { seed: SEED, numRuns: 200 });
    expect([...answers]).toEqual(expect.arrayContaining(["done", "pong", "bad-message", "not-allowed", "wrong-phase"]));
  }));

test("a frame that is no message ends the socket with the reason", () =>
  besideARound(async ({ url }, code) => {
    const frame = fc.oneof(fc.json(), fc.string({ unit: "binary" }), fc.uint8Array(), fc.constant("[".repeat(60_000)));
    const property = fc.asyncProperty(frame, async (data) => {
      const { socket, heard, closed } = await dial(url, code);
      socket.send(data);
      await closed;
      expect(heard).toEqual([{ type: "closed", code: "bad-message" }]);
    });
    await fc.assert(property, { seed: SEED, numRuns: 60 });
  }));

test("bytes that are no frames, or no HTTP, harm nobody", () =>
  besideARound(async ({ port }, code) => {
    const upgrade = (path) =>
      `GET ${path} HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
      "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
    const path = fc.constantFrom(`/ws/${code}`, `/ws/${code}`, "/ws/BCDFG", "/ws/%", "/", "/healthz", "/nothing");
    const property = fc.asyncProperty(path, fc.uint8Array({ minLength: 1, size: "medium" }), async (to, bytes) => {
      await sendBytes(port, bytes);
      await sendBytes(port, upgrade(to), bytes);
      await sendBytes(port, Buffer.concat([Buffer.from(upgrade(to)), bytes]));
      await sendBytes(port, upgrade(to).replace("AAAA", ""));
    });
    await fc.assert(property, { seed: SEED, numRuns: 60 });
  }));

test("no request is a fault of the server's", () =>
  besideARound(async ({ url }) => {
    const start = fc.constantFrom("/", "/api/rooms", "/api/rooms/", "/api/words/", "/ws/", "/assets/");
    const rest = fc.oneof(fc.stringMatching(/^[!-~]*$/), fc.string({ unit: "grapheme" }).map(encodeURIComponent));
    const method = fc.constantFrom("GET", "GET", "POST", "HEAD", "PUT", "OPTIONS");
    const name = fc.constantFrom("host", "origin", "range", "content-type", "accept-encoding", "x-forwarded-for");
    const headers = fc.dictionary(name, fc.stringMatching(/^[!-~]+$/));
    const property = fc.asyncProperty(start, rest, method, headers, async (start, rest, method, headers) => {
      expect((await request(url, start + rest, { method, headers })).status).toBeLessThan(500);
    });
    await fc.assert(property, { seed: SEED, numRuns: 200 });
  }));
