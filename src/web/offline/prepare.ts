import { fetchWordList } from "../engine/load-engine.ts";
import { observable } from "../platform/observable.ts";

/** Whether the app will start without a network, or why not. */
export type Readiness = "ready" | "preparing" | "insecure" | "unsupported" | "failed";

function obstacle(): Readiness | undefined {
  if (!isSecureContext) return "insecure";
  return "serviceWorker" in navigator ? undefined : "unsupported";
}

export const readiness = observable<Readiness>(obstacle() ?? "preparing");

function settled(worker: ServiceWorker): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (worker.state === "activated" || worker.state === "redundant") resolve();
    };
    worker.addEventListener("statechange", check);
    check();
  });
}

async function install(): Promise<Readiness> {
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    // A stored build is ready now, however long a silent server takes to tell of a newer one.
    if (registration.active) registration.update().catch(() => {});
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    if (worker) await settled(worker);
    return registration.active ? "ready" : "failed";
  } catch (error) {
    // A script that does not arrive is a TypeError. Blocked storage and untrusted certificates are not.
    return error instanceof DOMException ? "unsupported" : "failed";
  }
}

let isPreparing = false;

/** Fetches the word list, which fills the HTTP cache, and then stores the whole app where the browser allows it. */
export async function prepareOffline(): Promise<void> {
  if (isPreparing) return;
  isPreparing = true;
  if (readiness.get() === "failed") readiness.set("preparing");
  await fetchWordList();
  if (readiness.get() === "preparing") readiness.set(await install());
  isPreparing = false;
}

addEventListener("online", prepareOffline);
