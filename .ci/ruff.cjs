// Runs ruff's linter and formatter on the files that are named, in the WebAssembly build that its makers publish.
const { readFileSync } = require("node:fs");
const { Workspace, PositionEncoding } = require("@astral-sh/ruff-wasm-nodejs");

const settings = { "line-length": 120, "target-version": "py38", lint: { select: ["E", "F", "W", "B", "I", "UP"] } };
const ruff = new Workspace(settings, PositionEncoding.Utf16);
for (const file of process.argv.slice(2)) {
  const source = readFileSync(file, "utf8");
  const faults = ruff.check(source).map((fault) => `${file}:${fault.start_location.row}: ${fault.code} ${fault.message}`);
  if (ruff.format(source) !== source) {
    faults.push(`${file}: is not as "ruff format --line-length 120" would leave it`);
  }
  faults.forEach((fault) => console.error(fault));
  process.exitCode ||= faults.length > 0 ? 1 : 0;
}
