// Only numbers cross through embind, so its glue for converting types is left out, and a call is its invoker as it is.
// The run that writes polyreg.d.ts keeps embind's own.
if (!EMBIND_GEN_MODE) {
  const types = ['bigint', 'bool', 'emval', 'float', 'integer', 'memory_view', 'std_string', 'std_wstring', 'void'];
  for (const name of types.map((type) => `_embind_register_${type}`)) {
    addToLibrary({ [name]: () => {}, [`${name}__deps`]: [] });
  }
  addToLibrary({
    _embind_register_function__deps: ['$UTF8ToString', '$wasmTable'],
    _embind_register_function: (name, _count, _types, _signature, invoker, call) => {
      Module[UTF8ToString(name)] = wasmTable.get(invoker).bind(null, call);
    },
  });
}
// The C library's timers are linked, though none is ever set.
addToLibrary({ _setitimer_js: () => {}, _setitimer_js__deps: [] });
