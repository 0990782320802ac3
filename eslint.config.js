import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "public/", "test-results/", "theme/wasm/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { languageOptions: { globals: globals.browser } },
  { files: ["tests/**", "scripts/**", "*.config.js"], languageOptions: { globals: globals.node } },
];
