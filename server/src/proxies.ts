// Whose word the server takes for a client's address. Each proxy adds the address that it heard from to the end of
// X-Forwarded-For, and a client can write anything before those.
import { BlockList, isIP } from 'node:net';

/** A number of proxies, wherever they are. Or one on this machine, and any at these addresses and ranges. */
export type Proxies = number | readonly string[];

const LOOPBACK = ['127.0.0.0/8', '::1'];

const familyOf = (address: string) => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

/** Some proxies write `192.0.2.1:5678` or `[2001:db8::1]:5678`, with another port for each connection. */
export const withoutPort = (address: string = ''): string =>
  address.replace(/^\[(.+)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3');

function isRange(text: string): boolean {
  const [, address = '', bits = 0] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  return !!isIP(address) && +bits <= (isIP(address) === 6 ? 128 : 32);
}

function matcherFor(ranges: readonly string[]): (address: string) => boolean {
  const list = new BlockList();
  for (const range of ranges) {
    const [address, bits] = range.split('/');
    if (bits) list.addSubnet(address, +bits, familyOf(address));
    else list.addAddress(address, familyOf(address));
  }
  return (address) => list.check(address, familyOf(address));
}

/** Reads the value of --trust-proxy. It gives nothing for one that makes no sense. */
export function readProxies(text: string): Proxies | undefined {
  if (text === 'loopback') return [];
  if (text === 'true' || text === 'false') return Number(text === 'true');
  if (/^\d$/.test(text)) return Number(text);
  const ranges = text.split(/[\s,]+/).filter(Boolean);
  return ranges.length && ranges.every(isRange) ? ranges : undefined;
}

/** Whether to believe the proxy at this address. Hop 0 is the one that the request came from. */
export function trustIn(proxies: Proxies): (address: string, hop: number) => boolean {
  if (typeof proxies === 'number') return (_, hop) => hop < proxies;
  const [isLocal, isListed] = [LOOPBACK, proxies].map(matcherFor);
  return (address, hop) => (hop === 0 && isLocal(withoutPort(address))) || isListed(withoutPort(address));
}
