/** For fields that take words and codes: nothing may correct, complete or translate them. */
export const PLAIN_INPUT = {
  autocomplete: "off",
  autocapitalize: "none",
  spellcheck: false,
  translate: false,
  // As a property, `autocorrect` is a boolean in some browsers and missing in others; the attribute suits all.
  AUTOCORRECT: "off",
} as const;
