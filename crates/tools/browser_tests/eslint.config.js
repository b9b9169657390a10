// For all the project's JavaScript. `run` starts ESLint in the top folder.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "vendor/", "my/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    // These run in Node, and hand some of their functions to the browser.
    files: ["crates/tools/browser_tests/**", "crates/tools/bench/**"],
    languageOptions: { globals: globals.node },
  },
];
