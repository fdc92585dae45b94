const { configs } = require("@eslint/js");

module.exports = [
  configs.recommended,
  {
    rules: {
      "no-undef": "off", // tsc checks names, and knows the browser's
      "no-var": "error",
      "no-shadow": "error",
      "prefer-const": "error",
      eqeqeq: "error",
      "max-len": ["error", 100],
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: "Players' text must stay text." },
      ],
    },
  },
];
