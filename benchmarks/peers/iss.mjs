// Interactive Sudoku Solver, line by line: node iss.mjs CHECKOUT
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

// It expects a browser.
globalThis.self = globalThis;
globalThis.VERSION_PARAM = "";
const module = pathToFileURL(resolve(process.argv[2], "js/sandbox/simple_solver.js"));
const solver = new (await import(module)).SimpleSolver();

for await (const line of createInterface({ input: process.stdin })) {
  console.log(String(solver.uniqueSolution(line.replace(/^killer /, "")) ?? ""));
}
