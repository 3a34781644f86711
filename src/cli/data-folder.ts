import { Option } from "commander";
import envPaths from "env-paths";

export function dataOption(): Option {
  return new Option("--data <dir>", "the folder that holds the rooms")
    .env("ORDRAZZEL_DATA")
    .default(envPaths("ordrazzel", { suffix: "" }).data);
}
