export function isPostgresUrl(text: string): boolean {
  return /^postgres(ql)?:\/\//i.test(text);
}

/** For messages: the host and the database alone. A stray `@` may follow a password that was not escaped. */
export function withoutPassword(text: string): string {
  const url = URL.canParse(text) && new URL(text);
  const isPlain =
    url && text.startsWith('//', url.protocol.length) && !(url.pathname + url.search + url.hash).includes('@');
  return isPlain ? `${url.protocol}//${url.host}${url.pathname}` : '(URL not shown)';
}
