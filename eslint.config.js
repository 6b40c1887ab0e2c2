import js from "@eslint/js";
import imports from "eslint-plugin-import-x";
import react from "eslint-plugin-react";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "web/page_build/"] },
  js.configs.recommended,
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["scripts/*.js", "tests/pages/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["web/page_source/**/*.{js,jsx}"],
    languageOptions: { globals: globals.browser, parserOptions: { ecmaFeatures: { jsx: true } } },
    plugins: { imports, react },
    settings: { "import-x/extensions": [".js", ".jsx"] },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "imports/no-cycle": "error",
      "react/jsx-no-undef": "error",
      "react/jsx-uses-vars": "error",
      // Words belong in page.toml.
      "react/jsx-no-literals": "error",
      "no-restricted-imports": [
        "error",
        { name: "preact", importNames: ["render"], message: "Use drawPage, which copes with a browser's translator." },
      ],
      // Guests' text must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "[name='dangerouslySetInnerHTML'], Literal[value='dangerouslySetInnerHTML']",
          message: "Guests' text must stay text.",
        },
        {
          selector: "CallExpression[callee.name=/^(text|richText)$/][arguments.0.type!='Literal']",
          message: "Write the key out, so that the tests can check it against page.toml.",
        },
      ],
    },
  },
];
