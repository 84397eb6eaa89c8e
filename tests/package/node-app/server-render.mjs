const before = new Set(Reflect.ownKeys(globalThis));
await import('polyreg/elements');
console.log(
  JSON.stringify(
    Reflect.ownKeys(globalThis)
      .filter((name) => !before.has(name))
      .map(String),
  ),
);
