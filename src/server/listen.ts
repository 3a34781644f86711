import { once } from "node:events";
import type { AddressInfo, Server } from "node:net";
import { describeError, SetupError } from "./errors.ts";

/** After a restart everyone comes back at once. */
const BACKLOG = 4096;

function explain(error: unknown, port: number, host: string | undefined): SetupError {
  const { code, message } = describeError(error);
  const other = port >= 1024 && port < 65_535 ? port + 1 : 8080;
  switch (code) {
    case "EADDRINUSE":
      return new SetupError(
        `Port ${port} is already in use. If Ordrazzel is running there, open http://localhost:${port}. ` +
          `Otherwise choose another port: ordrazzel serve --port ${other}`,
      );
    case "EACCES":
      return new SetupError(`This user may not listen on port ${port}. Try: ordrazzel serve --port ${other}`);
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return new SetupError(`"${host}" is not an address of this machine. Leave out --host to listen on all of them.`);
    default:
      return new SetupError(`The server cannot listen on port ${port}: ${message}`);
  }
}

/** Without a host, listens on every address: IPv6 too, where the machine has it. */
export async function listen(server: Server, port: number, host: string | undefined): Promise<AddressInfo> {
  try {
    await once(server.listen({ port, host, backlog: BACKLOG }), "listening");
  } catch (error) {
    throw explain(error, port, host);
  }
  return server.address() as AddressInfo;
}
