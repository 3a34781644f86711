import type { FastifyServerOptions } from "fastify";

export const LOG_LEVELS = ["silent", "error", "warn", "info"] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

export interface LogOptions {
  logLevel?: LogLevel | undefined;
  /** Takes the log's lines of JSON. By default stderr. */
  logStream?: { write(line: string): void };
}

export function logSettings({ logLevel = "warn", logStream = process.stderr }: LogOptions): FastifyServerOptions {
  return {
    logger: {
      level: logLevel,
      stream: logStream,
      formatters: { level: (level) => ({ level }) },
      timestamp: () => `,"time":"${new Date().toISOString()}"`,
    },
    // Requests are never logged: a path may hold a word or a room's code, and an address is nobody's business.
    childLoggerFactory: (logger) => logger.child({}, { level: "silent" }),
  };
}
