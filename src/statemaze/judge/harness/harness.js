// Calls a JavaScript solution; see harness.py.
const fs = require("fs");
const vm = require("vm");

const [n, start, end, count, , ...rest] = fs.readFileSync(0, "utf8").split(" ").map(Number);
const roads = Array.from({ length: count }, (_, i) => rest.slice(3 * i, 3 * i + 3));
const source = fs.readFileSync(`${__dirname}/solution.js`, "utf8").replace(/^#!.*/, "");
const lookUp = "\n;return typeof solution === 'function' && solution;";
const parameters = ["require", "module", "exports"];
const load = vm.compileFunction(source + lookUp, parameters, { filename: "solution.js" });
const submitted = { exports: {} };
const found = load(require, submitted, submitted.exports) || submitted.exports.solution;
if (!found) {
  console.error("there is no function solution(n, start, end, roads, traps)");
  process.exit(86);
}
const answer = found(n, start, end, roads, rest.slice(3 * count));
console.log(`\nstatemaze answer: ${answer}`);
