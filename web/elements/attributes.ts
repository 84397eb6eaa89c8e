// Converters from attributes to properties. A removed attribute gives `undefined`, which means the default.

export function text(given: string | null): string | undefined {
  return given ?? undefined;
}

/** A number or a boolean where the text is one. Other text is kept, for keywords such as "auto" and for messages. */
export function value(given: string | null): unknown {
  const typed = given?.trim();
  if (typed === 'true' || typed === 'false') return typed === 'true';
  return typed && Number.isFinite(Number(typed)) ? Number(typed) : typed || undefined;
}

/** On when present, unless it says "false". */
export function flag(given: string | null): boolean | undefined {
  return given === null ? undefined : given !== 'false';
}
