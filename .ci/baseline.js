// The oldest browsers that the site supports, and what they lack according to MDN's compatibility data.
// The linters' own plugins know only the larger features, and miss such things as `light-dark()` and `URL.canParse`.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The versions of Safari on an iPhone that can read the site, and that can use all its tools. */
export const [READING, TOOLS] = ["15.4", "16.4"];

const isLater = (version, than) => version.replace("≤", "").localeCompare(than, "en", { numeric: true }) > 0;

/** Whether Safari has a feature, under its standard name and with no setting to turn on. */
const has = (safari, { __compat: { support } }) =>
  [support.safari_ios]
    .flat()
    .filter(({ prefix, alternative_name, flags }) => !prefix && !alternative_name && !flags)
    .some(({ version_added }) => version_added && !isLater(version_added, safari));

/** The `[name, feature]` pairs directly under a part of the data. */
export const featuresOf = (part) => Object.entries(part).filter(([, feature]) => feature.__compat);

/** The names of the standard features that Safari lacks. A name that it has in some other use is left out. */
export function lacking(safari, features) {
  const known = new Set(features.filter(([, feature]) => has(safari, feature)).map(([name]) => name));
  const standard = features.filter(([, { __compat }]) => __compat.status.standard_track);
  return [...new Set(standard.map(([name]) => name))].filter((name) => !known.has(name));
}
