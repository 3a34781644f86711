import type { Dial } from "../../client/line.ts";
import type { RoomRunner } from "../../room/runner.ts";

/** A socket to a room in the same page. As with a real one, nothing arrives during the call that sends it. */
export function dialRunner(runner: RoomRunner): Dial {
  return ({ onOpen, onMessage, onClose }) => {
    const connection = runner.connect({
      send: (message) => queueMicrotask(() => onMessage(message)),
      close: () => queueMicrotask(onClose),
    });
    queueMicrotask(onOpen);
    return { send: connection.receive, close: connection.end };
  };
}
