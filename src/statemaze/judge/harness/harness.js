// Calls a JavaScript solution; see calls.py.
const fs = require("fs");
const vm = require("vm");

const input = fs.readFileSync(0, "utf8").split(" ").values();
const next = () => Number(input.next().value);
const numbers = (length) => Array.from({ length }, next);
const lists = (length, columns) => Array.from({ length }, () => numbers(columns));
const readers = [next, () => numbers(next()), () => lists(next(), next())];
const values = [..."$depths"].map((depth) => readers[depth]());
const source = fs.readFileSync(`${__dirname}/solution.js`, "utf8").replace(/^#!.*/, "");
const lookUp = "\n;return typeof solution === 'function' && solution;";
const parameters = ["require", "module", "exports"];
const load = vm.compileFunction(source + lookUp, parameters, { filename: "solution.js" });
const submitted = { exports: {} };
const found = load(require, submitted, submitted.exports) || submitted.exports.solution;
if (!found) {
  console.error("there is no function $signature");
  process.exit(86);
}
const answer = found(...values);
console.log(`\nstatemaze answer: ${answer}`);
