export { launchLightChromium as launchChromium } from '../../scripts/lib/chromium.js';

/** Opens a page in a context of its own. `errors` gathers what it throws or logs as an error; `requests`, its URLs. */
export async function openPage(browser, options) {
  const page = await browser.newPage(options);
  const [errors, requests] = [[], []];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('request', (request) => requests.push(request.url()));
  return { page, errors, requests };
}
