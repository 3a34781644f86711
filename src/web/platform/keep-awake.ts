import { useEffect } from "preact/hooks";

interface Waker {
  /** Does nothing where the screen is already held. */
  hold(): Promise<unknown>;
  release(): void;
}

function wakeLock(): Waker {
  let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
  return {
    hold() {
      lock = lock
        .then((held) => (held && !held.released ? held : navigator.wakeLock.request("screen")))
        .catch(() => null);
      return lock;
    },
    release: () => void lock.then((held) => held?.release()),
  };
}

/** Over plain HTTP there is no wake lock, but a phone stays awake while a video plays. */
async function silentVideo(): Promise<Waker> {
  const { default: NoSleep } = await import("nosleep.js");
  const video = new NoSleep();
  return { hold: () => video.enable(), release: () => video.disable() };
}

const CHANCES = ["pointerup", "keydown", "visibilitychange"];

/** Keeps the screen on while the component is shown, since a locked phone never rings the bell. */
export function useKeepAwake(): void {
  useEffect(() => {
    let waker: Waker | undefined;
    let isWanted = true;
    // The browser refuses until the page has been touched, and lets go whenever it is hidden.
    const hold = (): void => void waker?.hold().catch(() => {});
    Promise.resolve(navigator.wakeLock ? wakeLock() : silentVideo()).then(
      (ready) => {
        if (isWanted) waker = ready;
        hold();
      },
      () => {},
    );
    for (const chance of CHANCES) document.addEventListener(chance, hold);
    return () => {
      isWanted = false;
      for (const chance of CHANCES) document.removeEventListener(chance, hold);
      waker?.release();
    };
  }, []);
}
