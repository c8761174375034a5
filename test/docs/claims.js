import { runInNewContext } from 'node:vm';

// `console.log(expression); // value`, or `expression; // => value`.
const CLAIM = /^ *(?:console\.log\((.+)\); *\/\/(?: =>)?|(.+); *\/\/ =>) (.+)$/gm;

/** Whether a comment is a JavaScript value, as opposed to prose. */
function isValue(comment) {
  try {
    runInNewContext(`(${comment})`);
    return true;
  } catch {
    return false;
  }
}

/** Runs inside the snippet. A number is compared to as many decimals as the docs give. */
function claim(actual, expected, text) {
  const decimals = typeof expected === 'number' && `${expected}`.split('.')[1]?.length;
  const shown = JSON.stringify(decimals ? +actual.toFixed(decimals) : actual);
  const stated = JSON.stringify(expected);
  // console.log() shows a string without its quotes.
  if (shown !== stated && actual !== stated) throw new Error(`${text} is ${shown}, not ${stated}.`);
}

/** The snippet, with each result that it states in a comment turned into a check. */
export const withClaimsChecked = (code) =>
  code.replace(CLAIM, (line, logged, bare, expected) => {
    const actual = logged ?? bare;
    return isValue(expected) ? `;(${claim})((${actual}), ${expected}, ${JSON.stringify(actual)});` : line;
  });
