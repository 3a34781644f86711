/** A fault in the set-up that whoever runs the server can mend. Its message says how. */
export class SetupError extends Error {}

/** Only what is safe to log: a database driver's other fields may quote the row, and with it a player's word. */
export function describeError(error: unknown): { code?: string; message: string } {
  if (!(error instanceof Error)) return { message: "unknown error" };
  const code = "code" in error && typeof error.code === "string" ? error.code : undefined;
  return { code, message: error.message || (code ?? error.name) };
}
