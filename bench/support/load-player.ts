import { randomUUID } from "node:crypto";
import WebSocket from "ws";
import type { ClientMessage } from "../../src/protocol/client-messages.ts";
import { GRACE_MS, PROTOCOL_VERSION } from "../../src/protocol/limits.ts";
import type { ServerMessage } from "../../src/protocol/server-messages.ts";
import type { RoundView } from "../../src/protocol/view.ts";

const HEARTBEAT_MS = 5000;
/** One entry in this many has an ending added, and is mostly refused. */
const SLIP_EVERY = 5;

export interface Pace {
  words: number;
  everyMs: number;
  wordsOn(round: RoundView): readonly string[];
}

/** Sends what the real client sends, at less cost, since the driver shares the server's cores. */
export class LoadPlayer {
  seat = 0;
  readonly entries: string[] = [];
  /** Milliseconds from write to acknowledgement, in the order of the answers. */
  readonly waits: number[] = [];
  /** Milliseconds from the end of the grace to the results. */
  resultsAfter = Number.NaN;
  /** Accepted words that the results do not credit to this player. */
  uncounted = 0;
  readonly seated: Promise<void>;
  readonly finished: Promise<void>;
  private readonly socket: WebSocket;
  private readonly sentAt: number[] = [];
  private readonly accepted: string[] = [];
  private round: RoundView | undefined;
  private heartbeat: NodeJS.Timeout | undefined;
  private onSeated = (): void => {};
  private onFinished = (): void => {};
  private onFailed = (_error: Error): void => {};

  constructor(
    url: string,
    headers: Record<string, string>,
    name: string,
    private readonly pace: Pace,
  ) {
    this.socket = new WebSocket(url, { headers, perMessageDeflate: false });
    this.seated = new Promise((resolve) => {
      this.onSeated = resolve;
    });
    this.finished = new Promise((resolve, reject) => {
      this.onFinished = resolve;
      this.onFailed = reject;
    });
    this.socket.on("open", () => this.send({ type: "hello", protocol: PROTOCOL_VERSION, token: randomUUID(), name }));
    this.socket.on("message", (data) => this.receive(JSON.parse(String(data))));
    this.socket.on("close", () => this.onFailed(new Error("The server closed a socket")));
    this.socket.on("error", this.onFailed);
    this.heartbeat = setTimeout(() => {
      this.heartbeat = setInterval(() => this.send({ type: "ping", at: Date.now() }), HEARTBEAT_MS);
    }, Math.random() * HEARTBEAT_MS);
  }

  send(message: ClientMessage): void {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** From now on the server may go. */
  letGo(): void {
    clearInterval(this.heartbeat);
    this.socket.removeAllListeners().on("error", () => {});
  }

  private receive(message: ServerMessage): void {
    if (message.type === "ack") {
      this.waits.push(performance.now() - (this.sentAt[message.n - 1] ?? Number.NaN));
      for (const { key, verdict } of message.words) if (key && verdict === "ok") this.accepted.push(key);
    } else if (message.type === "view") {
      const { you, round } = message.view;
      this.seat = you ?? 0;
      this.onSeated();
      if (round?.phase === "playing" && !this.round) this.play(round);
    } else if (message.type === "results") {
      this.resultsAfter = Date.now() - ((this.round?.endsAt ?? Number.NaN) + GRACE_MS);
      const { words } = message.results.score;
      const counted = new Set(words.filter(({ finders }) => finders.includes(this.seat)).map(({ key }) => key));
      this.uncounted = this.accepted.filter((key) => !counted.has(key)).length;
      this.onFinished();
    } else if (message.type === "refused" || message.type === "closed") {
      this.onFailed(new Error(`The server refused: ${message.code}`));
    }
  }

  /** Keeps to the clock, whether or not the answers come. */
  private play(round: RoundView): void {
    this.round = round;
    const { words, everyMs, wordsOn } = this.pace;
    const keys = wordsOn(round);
    const firstKey = Math.floor(Math.random() * keys.length);
    const firstAt = round.startsAt + Math.random() * everyMs;
    const write = (): void => {
      const n = this.entries.length + 1;
      const entry = `${keys[(firstKey + n) % keys.length]}${n % SLIP_EVERY === 0 ? "et" : ""}`;
      this.entries.push(entry);
      this.sentAt.push(performance.now());
      this.send({ type: "write", n, round: round.number, entry });
      if (n < words) setTimeout(write, Math.max(0, firstAt + n * everyMs - Date.now()));
    };
    setTimeout(write, Math.max(0, firstAt - Date.now()));
  }
}
