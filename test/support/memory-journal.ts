import { creation } from "../../src/room/journal.ts";

/** A new room's `Journal`. Events pass through JSON, as they do in a database. */
export class MemoryJournal {
  /** "down" fails every call, "full" every write; "unheard" stores a write and then reports a failure. */
  fault = null;

  constructor(at) {
    this.rows = [JSON.stringify(creation(at))];
  }

  get events() {
    return this.rows.map((row) => JSON.parse(row));
  }

  async read(from) {
    if (this.fault === "down") throw new StoreFault();
    return this.rows.slice(from).map((row) => JSON.parse(row));
  }

  async append(from, events) {
    if (this.fault === "down" || this.fault === "full") throw new StoreFault();
    if (from !== this.rows.length) return false;
    this.rows.push(...events.map((event) => JSON.stringify(event)));
    if (this.fault === "unheard") throw new StoreFault();
    return true;
  }
}

/** A failure made on purpose. Any other error that a runner reports is a bug. */
export class StoreFault extends Error {}
