import { PROTOCOL_VERSION } from "../../src/protocol/limits.ts";
import { RoomRunner } from "../../src/room/runner.ts";
import { engine } from "./engine.ts";
import { StoreFault } from "./memory-journal.ts";

/** A connection to a runner that keeps all that it is told. */
class TestPeer {
  heard = [];
  isClosed = false;

  constructor(runner, clock) {
    this.clock = clock;
    this.connection = runner.connect({
      send: (message) => this.heard.push(message),
      close: () => {
        this.isClosed = true;
        queueMicrotask(() => this.connection.end());
      },
    });
  }

  /** Gives what was heard in reply. */
  async say(...messages) {
    const before = this.heard.length;
    for (const message of messages) this.connection.receive(message);
    await this.clock.pass();
    return this.heard.slice(before);
  }

  command(type, fields) {
    return this.say({ type: "command", id: 1, command: { type, ...fields } });
  }

  write(n, entry) {
    return this.say({ type: "write", n, round: 1, entry });
  }

  get view() {
    return this.heard.findLast(({ type }) => type === "view").view;
  }
}

/** A runner on a journal, and the means to connect to it. */
export async function startProcess(journal, clock, overrides = {}) {
  const bugs = [];
  let seeds = 0;
  const runner = await RoomRunner.open("BCDFG", journal, {
    engine,
    clock,
    process: "first",
    newSeed: () => `secret seed ${++seeds}`,
    isAlive: () => false,
    hashToken: (token) => `secret hash ${[...token].reverse().join("")}`,
    onStoreFailure: (error) => error instanceof StoreFault || bugs.push(error),
    ...overrides,
  });
  const connect = () => new TestPeer(runner, clock);
  /** Without a name, as a shared screen. */
  const join = async (name, fields) => {
    const peer = connect();
    const token = name && `the secret token of ${name}`;
    await peer.say({ type: "hello", protocol: PROTOCOL_VERSION, token, name, ...fields });
    return peer;
  };
  return { runner, bugs, connect, join };
}
