// An endpoint comes from a stranger, so the server sends only to push services that it knows.

/** Those of the browsers' makers. One that begins with a dot stands for all the hosts under it. */
const VENDORS = ['fcm.googleapis.com', '.push.services.mozilla.com', '.push.apple.com', '.notify.windows.com'];

/** The push service that an endpoint belongs to, if it is a vendor's or at one of the organiser's `origins`. */
export function serviceOf(endpoint: string, origins: readonly string[]): string | undefined {
  if (!URL.canParse(endpoint)) return;
  const { protocol, username, password, hostname, port, origin } = new URL(endpoint);
  // A `blob:` address has the origin of the address inside it.
  if (username || password || !/^https?:$/.test(protocol)) return;
  if (origins.includes(origin)) return origin;
  if (protocol !== 'https:' || port || !/^[a-z\d-]+(\.[a-z\d-]+)+$/.test(hostname)) return;
  return VENDORS.find((vendor) => (vendor.startsWith('.') ? hostname.endsWith(vendor) : hostname === vendor));
}
