import js from "@eslint/js";
import globals from "globals";
import { READING, TOOLS, data, featuresOf, lacking } from "./.ci/baseline.js";

/** The first is a style, which every browser has. The others matter only with a mouse. */
const ALLOWED = ["marginBottom", "movementX", "movementY"];

const bare = (name) => name.replace(/_static$/, "");

/** Forbids what this version of Safari lacks. `lib` in tsconfig.json catches the rest of the language's methods. */
function worksIn(safari) {
  const owners = [...featuresOf(data.api), ...featuresOf(data.javascript.builtins)];
  const statics = owners.flatMap(([object, owner]) =>
    lacking(safari, featuresOf(owner)).map((name) => ({ object, property: bare(name) })),
  );
  // A value's type is unknown here, so a member goes by its name alone. One of a single word could be anything's.
  const everyMember = owners
    .flatMap(([, owner]) => featuresOf(owner))
    .map(([name, own]) => [bare(name), own]);
  const members = lacking(safari, everyMember).filter(
    (name) => /[A-Z]/.test(name) && !ALLOWED.includes(name),
  );
  const globalNames = lacking(safari, [...owners, ...featuresOf(data.api.Window)]);
  return {
    "no-restricted-globals": ["error", ...globalNames],
    "no-restricted-properties": ["error", ...statics, ...members.map((property) => ({ property }))],
  };
}

export default [
  { ignores: ["target/", "public/", "test-results/", "theme/wasm/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { languageOptions: { globals: globals.browser } },
  { files: ["tests/**", "scripts/**", "*.config.js"], languageOptions: { globals: globals.node } },
  {
    files: ["theme/js/**/*.js", "src/**/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    rules: worksIn(TOOLS),
  },
  {
    files: ["theme/js/*.js", "theme/js/search/*.js"],
    ignores: ["theme/js/collection.js", "theme/js/search/worker.js"],
    rules: {
      ...worksIn(READING),
      "no-restricted-syntax": [
        "error",
        {
          selector: "Literal[regex.pattern=/\\(\\?<[=!]/]",
          message: "Safari has lookbehind only from 16.4.",
        },
      ],
    },
  },
];
