/** The first that matches is right, since most browsers also name those that they descend from. */
type Signs = readonly (readonly [pattern: RegExp, name: string])[];

const BROWSERS: Signs = [
  [/Edg(e|A|iOS)?\//, 'Edge'],
  [/OPR\//, 'Opera'],
  [/SamsungBrowser\//, 'Samsung Internet'],
  [/Firefox\/|FxiOS\//, 'Firefox'],
  [/Chrom(e|ium)\/|CriOS\//, 'Chrome'],
  [/Safari\//, 'Safari'],
];

const SYSTEMS: Signs = [
  [/iPhone/, 'iPhone'],
  [/iPad/, 'iPad'],
  [/Android/, 'Android'],
  [/Windows/, 'Windows'],
  [/CrOS/, 'ChromeOS'],
  [/Macintosh/, 'macOS'],
  [/Linux/, 'Linux'],
];

/** Such as "Firefox on Linux", for the list of a player's devices. */
export function deviceName({ userAgent, maxTouchPoints }: { userAgent: string; maxTouchPoints: number }): string {
  const find = (signs: Signs): string | undefined => signs.find(([pattern]) => pattern.test(userAgent))?.[1];
  // An iPad says that it is a Mac, but no Mac has a touch screen.
  const system = find(SYSTEMS) === 'macOS' && maxTouchPoints > 1 ? 'iPad' : find(SYSTEMS);
  return (find(BROWSERS) ?? 'A browser') + (system ? ` on ${system}` : '');
}
