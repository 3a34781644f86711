/** Ends the command with this message on standard error, no stack trace, and exit code 2. */
export class BadInput extends Error {}
