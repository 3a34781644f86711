import { below, seededChance } from "../../src/rules/chance.ts";
import { FakeClock } from "../support/fake-clock.ts";

/** One run's time and luck. Faults happen only while it is stormy. */
export class World {
  clock = new FakeClock();
  isStormy = true;
  /** How often each kind of thing happened. */
  tally = {};
  /** What was thrown where nothing could pass it on. */
  errors = [];

  constructor(seed) {
    this.chance = seededChance(`simulation ${seed}`);
    // Some runs are almost calm, and in some almost nothing works.
    this.roughness = this.pick([0.3, 1, 1, 3]);
  }

  between(least, most) {
    return least + below(most - least + 1, this.chance);
  }

  pick(items) {
    return items[below(items.length, this.chance)];
  }

  count(what) {
    this.tally[what] = (this.tally[what] ?? 0) + 1;
  }

  befalls(fault, odds) {
    const happens = this.isStormy && this.chance() < odds * this.roughness;
    if (happens) this.count(fault);
    return happens;
  }

  /** Runs `act` again and again, at uneven intervals. */
  every(ms, act) {
    this.clock.after(this.between(1, 2 * ms), () => {
      act();
      this.every(ms, act);
    });
  }
}
