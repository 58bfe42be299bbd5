export function isPostgresUrl(text: string): boolean {
  return /^postgres(ql)?:\/\//i.test(text);
}

/** For messages. The password may be before the host, unescaped, or in the query. */
export function withoutPassword(url: string): string {
  return url.replace(/^([^/]*\/\/[^:/@]*):.*@/s, '$1@').replace(/\?.*/s, '');
}
