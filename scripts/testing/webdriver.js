// The codes that the WebDriver standard gives to keys that type no character.
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  Space: ' ',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  Meta: '\uE03D',
};
const BUTTONS = { left: 0, middle: 1, right: 2 };

function keyAction(type, key) {
  const value = KEYS[key] ?? key;
  if ([...value].length > 1) throw new Error(`The WebDriver client has no code for the key ${key}.`);
  return { type, value };
}

/** Sends one WebDriver command, and returns its value. */
export async function command(method, url, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
  return value;
}

/** A WebDriver session, shaped like the part of a Puppeteer page that the test runner's commands use. */
export function pageOf(sessionUrl) {
  const post = (path, body) => command('POST', `${sessionUrl}/${path}`, body);
  const act = (type, actions) => post('actions', { actions: [{ type, id: type, actions }] });
  const stroke = (key) => [keyAction('keyDown', key), keyAction('keyUp', key)];
  const move = (x, y) => ({ type: 'pointerMove', x, y, duration: 0 });
  const button = (type, options) => ({ type, button: BUTTONS[options?.button ?? 'left'] });

  return {
    goto: (url) => post('url', { url }),
    url: () => command('GET', `${sessionUrl}/url`),
    keyboard: {
      type: (text) => act('key', [...text].flatMap(stroke)),
      press: (key) => act('key', stroke(key)),
      down: (key) => act('key', [keyAction('keyDown', key)]),
      up: (key) => act('key', [keyAction('keyUp', key)]),
    },
    mouse: {
      move: (x, y) => act('pointer', [move(x, y)]),
      click: (x, y, options) =>
        act('pointer', [move(x, y), button('pointerDown', options), button('pointerUp', options)]),
      down: (options) => act('pointer', [button('pointerDown', options)]),
      up: (options) => act('pointer', [button('pointerUp', options)]),
      async reset() {
        await command('DELETE', `${sessionUrl}/actions`);
        await act('pointer', [move(0, 0)]);
      },
    },
    setViewport: () => Promise.reject(new Error('Only Chromium sets the viewport. Size a container instead.')),
    emulateMediaFeatures: () => Promise.reject(new Error('Only Chromium emulates media.')),
  };
}
