import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

import { BROWSERS } from "./browsers.js";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", { property: "innerHTML" }],
    },
  },
  {
    ...compat.configs["flat/recommended"],
    files: ["src/**/*.js"],
    languageOptions: { ecmaVersion: 2023, globals: globals.browser },
    settings: { targets: BROWSERS, lintAllEsApis: true },
  },
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { ignores: ["**/generated/"] },
];
