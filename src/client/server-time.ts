const SAMPLES_KEPT = 8;

interface Sample {
  offset: number;
  /** How far off `offset` can be: half the round trip. */
  error: number;
}

/** How far the server's clock is ahead of ours, from the quickest recent heartbeat. */
export class ServerTime {
  offset = 0;
  private samples: Sample[] = [];

  /** A first idea, from a message whose time on the way is unknown. */
  guess(serverNow: number, receivedAt: number): void {
    this.samples = [];
    this.offset = serverNow - receivedAt;
  }

  measure(sentAt: number, serverNow: number, receivedAt: number): void {
    if (receivedAt < sentAt) return;
    const error = (receivedAt - sentAt) / 2;
    const latest = { offset: serverNow - (sentAt + error), error };
    // Samples that cannot both be true mean that a clock was set, and then only the new one holds.
    const agreeing = this.samples.filter((old) => Math.abs(old.offset - latest.offset) <= old.error + error + 2);
    this.samples = [...agreeing, latest].slice(-SAMPLES_KEPT);
    this.offset = this.samples.reduce((best, sample) => (sample.error < best.error ? sample : best)).offset;
  }
}
