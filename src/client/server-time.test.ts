import { expect, test } from "vitest";
import { ServerTime } from "./server-time.ts";

test("the quickest heartbeat is believed", () => {
  const time = new ServerTime();
  time.measure(0, 1010, 20);
  time.measure(5000, 6010, 8000);
  expect(time.offset).toBe(1000);
});

test("once the device's clock has been set, older heartbeats no longer count", () => {
  const time = new ServerTime();
  time.measure(0, 1010, 20);
  time.measure(5000, 6010, -595_000);
  expect(time.offset).toBe(1000);
  time.measure(-590_000, 11_050, -589_900);
  expect(time.offset).toBe(601_000);
});
