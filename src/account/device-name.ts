// Each list is in the order in which it has to be tried, since user agents name each other.
const BROWSERS = {
  Edg: 'Edge',
  Firefox: 'Firefox',
  FxiOS: 'Firefox',
  Chrom: 'Chrome',
  CriOS: 'Chrome',
  Safari: 'Safari',
};
const SYSTEMS = ['iPhone', 'iPad', 'Android', 'Windows', 'Mac', 'Linux'];

/** Enough for a player to tell their devices apart, such as "Firefox, Android". */
export function deviceName(): string {
  const { userAgent } = navigator;
  const browser = Object.entries(BROWSERS).find(([sign]) => userAgent.includes(sign))?.[1];
  return [browser, SYSTEMS.find((system) => userAgent.includes(system))].filter(Boolean).join(', ');
}
