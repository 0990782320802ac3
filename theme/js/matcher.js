// Loads the name matcher's WASM module. Filters use its `fold`, so that they match what search matches.

import { get, once } from "./site.js";

/** The signs that may make a query a filter. */
export const HAS_SIGN = /[:：=<>≥≤≠]/;

export const matcher = once(async () => {
  const bytes = get(new URL("../wasm/names_bg.wasm", import.meta.url));
  const [module, response] = await Promise.all([import("../wasm/names.js"), bytes]);
  await module.default({ module_or_path: response });
  return module;
});
