import { isIPv6 } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, "address" | "family" | "internal">[]>;

const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|podman|cni|flannel|bridge\d|u?tun|tap|wg|ppp|ipsec|zt)|tailscale|zerotier|vpn|virtual|vmware|wsl|wireguard|nordlynx/i;

/** Home routers hand out these ranges, the likeliest first. */
const PRIVATE = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

export const isLoopback = (host: string): boolean => /^(localhost|\[?::1\]?|(::ffff:)?127\.\d+\.\d+\.\d+)$/i.test(host);

export const isWildcard = (host: string): boolean => host === "::" || host === "0.0.0.0";

export const urlOf = (host: string, port: number): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

function rank(name: string, address: string): number {
  const range = PRIVATE.findIndex((pattern) => pattern.test(address));
  return (VIRTUAL.test(name) ? PRIVATE.length + 1 : 0) + (range < 0 ? PRIVATE.length : range);
}

function ownInterfaces(): Interfaces {
  try {
    return networkInterfaces();
  } catch {
    // Android and some sandboxes forbid the question.
    return {};
  }
}

/** Where other devices can reach a server that listens on `host`, best first. */
export function networkAddresses(host: string, port: number, interfaces = ownInterfaces()): string[] {
  if (!isWildcard(host)) return isLoopback(host) ? [] : [urlOf(host, port)];
  return Object.entries(interfaces)
    .flatMap(([name, found = []]) => found.map((info) => ({ ...info, rank: rank(name, info.address) })))
    .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => urlOf(address, port));
}
