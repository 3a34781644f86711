import { parseClientMessage } from "../../src/protocol/client-messages.ts";

/** What a client sends again, or can do without. A view is lost only with its socket, as on a real one. */
const LOST_SINGLY = new Set(["hello", "ping", "write", "strike", "command", "ack", "pong", "done", "refused"]);

/** One direction of a socket: in order, but for repeats. */
function pipe(world, socket) {
  let lastArrival = 0;
  const later = (arrive) => {
    const delay = world.befalls("delay", 0.02) ? world.between(300, 5000) : world.between(1, 60);
    lastArrival = Math.max(lastArrival, world.clock.now() + delay);
    world.clock.after(lastArrival - world.clock.now(), () => socket.isSilent || arrive());
  };
  const send = (message, arrive) => {
    const json = JSON.stringify(message);
    if (world.befalls("cut", 0.004)) socket.cut();
    if (!LOST_SINGLY.has(message.type)) return later(() => arrive(json));
    if (!world.befalls("drop", 0.03)) later(() => arrive(json));
    if ("n" in message && world.befalls("repeat", 0.05)) {
      // A word sent again may overtake anything, by way of another socket. Its answer cannot pass the views before it.
      const queue = message.type === "ack" ? lastArrival - world.clock.now() : 0;
      world.clock.after(Math.max(queue, 0) + world.between(1, 6000), () => socket.isSilent || arrive(json));
    }
  };
  return { later, send };
}

/** A socket between a client and one server process. `onSent` sees all that the server says, delivered or not. */
export class FakeSocket {
  /** Nothing gets through any more, and neither end need know. */
  isSilent = false;
  connection = null;

  constructor(world, process, listener, onSent) {
    Object.assign(this, { world, process, listener, up: pipe(world, this), down: pipe(world, this) });
    this.up.later(() => {
      this.connection = process?.accept(this, {
        send: (message) => {
          onSent(message);
          this.down.send(message, (json) => listener.onMessage(JSON.parse(json)));
        },
        close: () => this.down.later(() => this.cut()),
      });
      this.down.later(() => (this.connection ? listener.onOpen() : this.cut()));
    });
  }

  send(message) {
    this.up.send(message, (json) => this.connection.receive(parseClientMessage(json)));
  }

  close() {
    this.up.later(() => this.cut());
  }

  /** Both ends are told. */
  cut() {
    this.silence(200);
    this.world.clock.after(this.world.between(1, 200), () => this.listener.onClose());
  }

  /** The client must find out by itself. The server's own heartbeat does so in the end. */
  silence(serverKnowsWithin = 20_000) {
    if (this.isSilent) return;
    this.isSilent = true;
    this.world.clock.after(this.world.between(1, serverKnowsWithin), () => this.connection?.end());
  }
}
