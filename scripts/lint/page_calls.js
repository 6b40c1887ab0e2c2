// Prints, as JSON, each call of text() or richText() under a folder: its place, its key and the fields that it gives.

import console from "node:console";
import process from "node:process";
import { readdirSync, readFileSync } from "node:fs";
import { Linter } from "eslint";

const [folder] = process.argv.slice(2);
const calls = [];

/** Null if the values are not written out in the call. */
function fieldsOf(values) {
  if (!values) return [];
  const isWrittenOut = values.properties?.every((each) => each.key && !each.computed);
  return isWrittenOut ? values.properties.map(({ key }) => key.name ?? key.value) : null;
}

for (const file of readdirSync(folder, { recursive: true }).filter((name) => /\.jsx?$/.test(name))) {
  const create = () => ({
    "CallExpression[callee.name=/^(text|richText)$/][arguments.0.type='Literal']": ({ arguments: [key, values], loc }) =>
      calls.push([`${file}:${loc.start.line}`, key.value, fieldsOf(values)]),
  });
  const fatal = new Linter()
    .verify(readFileSync(`${folder}/${file}`, "utf8"), {
      languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } },
      plugins: { words: { rules: { calls: { create } } } },
      rules: { "words/calls": "error" },
    })
    .find((message) => message.fatal);
  if (fatal) throw new Error(`${file}:${fatal.line}: ${fatal.message}`);
}
console.log(JSON.stringify(calls));
