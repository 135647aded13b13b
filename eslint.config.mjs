import js from "@eslint/js";

export default [
  {ignores: ["build*/"]},
  js.configs.recommended,
  // tsc finds the names that are not defined, and knows which globals there are.
  {rules: {"no-undef": "off", "eqeqeq": "error", "no-var": "error", "prefer-const": "error", "curly": "error",
           "max-len": ["error", 120]}},
  // A page on the disk cannot load modules.
  {files: ["src/page/assets/*.js"], languageOptions: {sourceType: "script"}},
];
