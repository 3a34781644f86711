import { DEFAULT_SETTINGS } from "../rules/settings.ts";
import type { RoomEvent } from "./events.ts";

/** One room's stored events, numbered from 0. Both calls reject when the store fails. */
export interface Journal {
  /** The events from number `from` on. */
  read(from: number): Promise<RoomEvent[]>;
  /** Stores all the events durably as numbers `from` and up, or none of them: false where `from` is already taken. */
  append(from: number, events: readonly RoomEvent[]): Promise<boolean>;
}

/** Event number 0. Whoever stores it has claimed the room's code. */
export const creation = (at: number): RoomEvent => ({ type: "created", settings: DEFAULT_SETTINGS, at });
