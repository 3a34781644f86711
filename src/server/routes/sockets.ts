import type { FastifyInstance } from "fastify";
import { findRoom } from "../admission.ts";
import type { Services } from "../services.ts";
import { Session } from "../session.ts";

export function addSockets(app: FastifyInstance, { limits, rooms, visitors }: Services): void {
  app.get<{ Params: { code: string } }>("/ws/:code", { websocket: true }, async (socket, request) => {
    const session = new Session(socket, limits, app.log);
    const visitor = visitors.of(request);
    visitor.sockets++;
    socket.on("close", () => visitor.sockets--);
    if (visitor.sockets > limits.socketsPerAddress || app.websocketServer.clients.size > limits.sockets) {
      session.dismiss("rate-limited");
      return;
    }
    const found = await findRoom(rooms, visitor, request.params.code);
    if (found.ok) session.join(found.value);
    else session.dismiss(found.problem);
  });
}
