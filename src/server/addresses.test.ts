import { expect, test } from "vitest";
import { networkAddresses } from "./addresses.ts";

const v4 = (address, internal = false) => [{ address, family: "IPv4", internal }];

test("the home network comes before containers and tunnels", () => {
  const interfaces = {
    lo: v4("127.0.0.1", true),
    docker0: v4("172.17.0.1"),
    tailscale0: v4("100.101.1.2"),
    "vEthernet (WSL)": v4("192.168.80.1"),
    eth1: v4("169.254.3.4"),
    eth0: v4("10.0.0.5"),
    wlan0: [{ address: "fe80::1", family: "IPv6", internal: false }, ...v4("192.168.1.7")],
  };
  const hosts = networkAddresses("::", 4416, interfaces).map((url) => new URL(url).hostname);
  expect(hosts).toEqual(["192.168.1.7", "10.0.0.5", "192.168.80.1", "172.17.0.1", "100.101.1.2"]);
});

test("a server on one address is reached only there", () => {
  const interfaces = { wlan0: v4("192.168.1.7") };
  expect(networkAddresses("127.0.0.1", 80, interfaces)).toEqual([]);
  expect(networkAddresses("fd00::7", 4416, interfaces)).toEqual(["http://[fd00::7]:4416"]);
});
