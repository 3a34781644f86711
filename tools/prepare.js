// npm runs this after installing in a checkout or from git, and before packing. It is plain JavaScript, since the
// tools that run TypeScript may be missing.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

// A global install hands its own settings down, and they would send the build tools to the global folder.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(global|location|prefix|omit|dry_run)$/i.test(name)),
);

function npm(command) {
  // What the build prints stays out of standard output, where `npm pack` gives the tarball's name.
  const { status } = spawnSync(`npm ${command}`, { shell: true, env, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (!existsSync("node_modules/typescript")) npm("ci --include=dev --ignore-scripts --no-audit --no-fund");
npm("run build");
