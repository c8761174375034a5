import { expect } from '@open-wc/testing';
import { fakeTime } from './fake-time.js';
import { playTurns } from './support.js';
import { mountShort, share } from './table.js';

const HOME = location.href;
const PAGE = `${location.origin}/club/dice`;

describe('the address in a shared link', () => {
  fakeTime();
  afterEach(() => {
    history.replaceState(null, '', HOME);
    document.querySelector('link[rel=canonical]')?.remove();
  });

  for (const [canonical, expected] of [
    [undefined, PAGE],
    ['/?p=123', `${location.origin}/?p=123`],
    [`${location.origin}/play#access_token=ABC`, `${location.origin}/play`],
    ['https://example.org/play', PAGE],
    [`${location.origin}0/play`, PAGE],
    ['', PAGE],
    [' ', PAGE],
    ['#top', PAGE],
    ['http://', PAGE],
  ]) {
    it(`has neither the page's query nor its fragment, with the canonical link ${JSON.stringify(canonical)}`, async () => {
      const [solo, friends] = [await mountShort(), await mountShort({ players: 'Ann, Bo' })];
      await playTurns(solo);
      await playTurns(friends);
      if (canonical !== undefined)
        document.head.append(Object.assign(document.createElement('link'), { rel: 'canonical', href: canonical }));
      history.replaceState(null, '', `${PAGE}?session=SECRET#access_token=ABC`);
      const links = [await share(solo), await share(friends)].map((text) => /http\S+$/.exec(text)[0]);
      expect([links[0].replace(/[?&]yahtzee=c1\.[\w.-]+$/, ''), links[1]]).to.eql([expected, expected]);
      expect(links[0]).to.include('yahtzee=c1.');
    });
  }
});
