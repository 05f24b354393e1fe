// In place of embind's code for what no module has: wide strings, overloads, bound classes, a browser without `globalThis`.
addToLibrary({
  _embind_register_std_wstring() {},
  _embind_register_std_wstring__deps: [],
  $exposePublicSymbol() {},
  $exposePublicSymbol__deps: [],
  $replacePublicSymbol(name, call) {
    Module[name] = call;
  },
  $replacePublicSymbol__deps: [],
  $throwUnboundTypeError() {},
  $throwUnboundTypeError__deps: [],
  $emval_get_global: () => globalThis,
});
