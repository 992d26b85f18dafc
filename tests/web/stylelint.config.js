import { BROWSERS } from "./browsers.js";

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      // A phone has no corner to resize a field by, and a Mac has no touch.
      { browsers: BROWSERS, ignorePartialSupport: true, ignore: ["css-resize", "css-touch-action"] },
    ],
  },
};
