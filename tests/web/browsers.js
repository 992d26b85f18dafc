// The oldest browsers that the page supports. The linters refuse what one of them lacks.
// They are the first with `:has()` and `toSorted`. Newer built-in functions are kept out by `target` in page.tsconfig.json.

export const BROWSERS = ["chrome >= 110", "edge >= 110", "firefox >= 121", "safari >= 16", "ios_saf >= 16"];
