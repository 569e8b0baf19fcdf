// A key for each digit, which says how many of it are left.

import { box, element, say, write } from "../../../web/static/dom.js";

/** @param {number} side @param {(digit: number) => void} press */
export function digitKeys(side, press) {
  const counts = Array.from({ length: side }, () => element("small"));
  const keys = counts.map((count, n) =>
    element("button", { className: "tile", onclick: () => press(n + 1) }, String(n + 1), count),
  );
  /** @param {number[]} digits */
  function render(digits) {
    keys.forEach((key, n) => {
      const left = Math.max(side - digits.filter((digit) => digit === n + 1).length, 0);
      write(counts[n], left ? String(left) : "✓");
      key.ariaLabel = say("{digit}, {n} left", { digit: n + 1, n: left });
      key.classList.toggle("spent", !left);
    });
  }
  return { node: box("digits", ...keys), render };
}

/** 0 for a key that erases, and -1 for any other. @param {KeyboardEvent} event @param {number} side */
export function digitOf(event, side) {
  if (["Backspace", "Delete"].includes(event.key)) return 0;
  const digit = Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1] ?? -1);
  return digit > side || event.ctrlKey || event.metaKey ? -1 : digit;
}
