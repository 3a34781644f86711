import { expect, onTestFinished, test, vi } from "vitest";
import { Allowance } from "./allowance.ts";

test("an allowance fills at its rate, up to its burst", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const allowance = new Allowance(10, 2);
  expect([allowance.take(9), allowance.take(2), allowance.take(), allowance.take()]).toEqual([
    true,
    false,
    true,
    false,
  ]);
  vi.advanceTimersByTime(1000);
  expect([allowance.take(2), allowance.take(), allowance.isFull]).toEqual([true, false, false]);
  vi.advanceTimersByTime(60_000);
  expect([allowance.isFull, allowance.take(11)]).toEqual([true, false]);
});
