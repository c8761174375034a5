// The codes that the WebDriver standard gives to keys that type no character.
const KEYS: Record<string, string> = {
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

type MouseOptions = { button?: keyof typeof BUTTONS };

function keyAction(type: 'keyDown' | 'keyUp', key: string) {
  const value = KEYS[key] ?? key;
  if ([...value].length > 1) throw new Error(`The WebDriver client has no code for the key ${key}.`);
  return { type, value };
}

/** Sends one WebDriver command, and returns its value. */
export async function command<Value = unknown>(method: string, url: string, body?: object): Promise<Value> {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = (await response.json()) as { value: Value & { error: string; message: string } };
  if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
  return value;
}

/** A WebDriver session, shaped like the part of a Puppeteer page that the test runner's commands use. */
export function pageOf(sessionUrl: string) {
  const post = (path: string, body: object) => command('POST', `${sessionUrl}/${path}`, body);
  const act = (type: 'key' | 'pointer', actions: object[]) =>
    post('actions', { actions: [{ type, id: type, actions }] });
  const stroke = (key: string) => [keyAction('keyDown', key), keyAction('keyUp', key)];
  const move = (x: number, y: number) => ({ type: 'pointerMove', x, y, duration: 0 });
  const button = (type: 'pointerDown' | 'pointerUp', options?: MouseOptions) => ({
    type,
    button: BUTTONS[options?.button ?? 'left'],
  });

  return {
    goto: (url: string) => post('url', { url }),
    url: () => command<string>('GET', `${sessionUrl}/url`),
    keyboard: {
      type: (text: string) => act('key', [...text].flatMap(stroke)),
      press: (key: string) => act('key', stroke(key)),
      down: (key: string) => act('key', [keyAction('keyDown', key)]),
      up: (key: string) => act('key', [keyAction('keyUp', key)]),
    },
    mouse: {
      move: (x: number, y: number) => act('pointer', [move(x, y)]),
      click: (x: number, y: number, options?: MouseOptions) =>
        act('pointer', [move(x, y), button('pointerDown', options), button('pointerUp', options)]),
      down: (options?: MouseOptions) => act('pointer', [button('pointerDown', options)]),
      up: (options?: MouseOptions) => act('pointer', [button('pointerUp', options)]),
      async reset() {
        await command('DELETE', `${sessionUrl}/actions`);
        await act('pointer', [move(0, 0)]);
      },
    },
    setViewport: () => Promise.reject(new Error('Only Chromium sets the viewport. Size a container instead.')),
    emulateMediaFeatures: () => Promise.reject(new Error('Only Chromium emulates media.')),
  };
}
