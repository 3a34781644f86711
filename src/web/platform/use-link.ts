import { fetchServerInfo } from "./server-api.ts";
import { useLoaded } from "./use-loaded.ts";

/** One of the app's addresses as a link to send. A page opened as localhost must not hand that name to a phone. */
export function useLink(target: string): string {
  const info = useLoaded(fetchServerInfo);
  return new URL(target, (info?.ok && info.value.addresses[0]) || location.href).href;
}
