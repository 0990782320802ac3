// Checks that the styles work in the browsers of .ci/baseline.js.

import { READING, TOOLS, data, featuresOf, lacking } from "./.ci/baseline.js";

/** A page is as usable without these. */
const REFINEMENTS = [
  ...["break-after", "cursor", "field-sizing", "font-size-adjust", "hyphenate-limit-chars", "last_baseline"],
  ...[
    "overscroll-behavior",
    "page",
    "property",
    "resize",
    "scripting",
    "scrollbar-width",
    "size",
    "text-wrap",
  ],
];
/** Write these twice, first with `-webkit-`. */
const PREFIXED = ["box-decoration-break", "hyphens", "initial-letter", "text-size-adjust"];
/** The plugin's names for some of the above. */
const IGNORED = [
  ...["css-media-scripting", "css-overscroll-behavior", "css-paged-media", "css-resize", "css-scrollbar"],
  ...["css3-cursors", "css3-cursors-newer", "font-size-adjust"],
];

const { properties, selectors, types, "at-rules": atRules } = data.css;
const allUnder = (part) => featuresOf(part).flatMap((pair) => [pair, ...allUnder(pair[1])]);
const isAllowed = (name) => REFINEMENTS.includes(name) || PREFIXED.includes(name);

function worksIn(safari) {
  const forbidden = (features) => lacking(safari, features).filter((name) => !isAllowed(name));
  const values = featuresOf(properties)
    .filter(([property]) => !isAllowed(property))
    .map(([property, feature]) => [property, forbidden(featuresOf(feature))]);
  return {
    "plugin/no-unsupported-browser-features": [
      true,
      { browsers: [`ios_saf ${safari}`], ignorePartialSupport: true, ignore: IGNORED },
    ],
    "at-rule-disallowed-list": forbidden(featuresOf(atRules)),
    "media-feature-name-disallowed-list": forbidden(featuresOf(atRules.media)),
    "selector-pseudo-class-disallowed-list": forbidden(featuresOf(selectors)),
    "selector-pseudo-element-disallowed-list": forbidden(featuresOf(selectors)),
    "property-disallowed-list": forbidden(featuresOf(properties)),
    "function-disallowed-list": forbidden(allUnder(types)),
    "unit-disallowed-list": forbidden(featuresOf(types.length)),
    "declaration-property-value-disallowed-list": {
      ...Object.fromEntries(values),
      // These have no name to match: alternative text, a colour made from another, and a shorthand.
      "/./": [/ \/ "/, /\(from /],
      "text-decoration": [/ /],
    },
  };
}

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  // These are for e-readers.
  ignoreFiles: ["theme/epub/**"],
  rules: worksIn(READING),
  overrides: [{ files: ["theme/css/9-heroes.css", "theme/js/**"], rules: worksIn(TOOLS) }],
};
