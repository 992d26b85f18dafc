// The oldest browsers that the page supports. The linters refuse what one of them lacks.
// They are the first with `:has()` and `toSorted`. `target` in page.tsconfig.json keeps newer functions out.

export const BROWSERS = ["chrome >= 110", "edge >= 110", "firefox >= 121", "safari >= 16", "ios_saf >= 16"];
