// A browser profile whose push service is a stand-in. Chromium's own is never asked for anything.
import assert from 'node:assert/strict';
import { until } from './support.js';

/** Runs in each page. It replaces the push manager, and the question that a headless browser can't ask. */
function replacePush() {
  const subscriptionOf = (scope, found) =>
    found && {
      endpoint: found.subscription.endpoint,
      options: { applicationServerKey: new Uint8Array(found.key).buffer },
      toJSON: () => found.subscription,
      unsubscribe: () => window.standIn('unsubscribe', scope),
    };
  if (!window.PushManager) return;
  Object.defineProperty(ServiceWorkerRegistration.prototype, 'pushManager', {
    get() {
      const { scope } = this;
      return {
        getSubscription: async () => subscriptionOf(scope, await window.standIn('find', scope)),
        subscribe: async ({ applicationServerKey: key, userVisibleOnly }) => {
          if (!userVisibleOnly || !this.active || Notification.permission !== 'granted') throw new Error('Refused.');
          return subscriptionOf(scope, await window.standIn('subscribe', scope, [...key]));
        },
      };
    },
  });
  Notification.requestPermission = async () => {
    const answer = await window.standIn('ask', navigator.userActivation.isActive);
    while (Notification.permission !== answer) await new Promise((resolve) => setTimeout(resolve, 10));
    return answer;
  };
}

/** Runs in the worker. Asking for the notifications won't do, since the one that is to be replaced may say the same. */
function watchForShowing() {
  const { showNotification } = ServiceWorkerRegistration.prototype;
  self.hasShown = false;
  self.registration.showNotification = (...values) =>
    showNotification.apply(self.registration, values).then(() => (self.hasShown = true));
}

/** Runs in the worker. A browser lets only a real tap focus or open a window, so this reports which was asked for. */
async function tapNotification() {
  const [notification] = await self.registration.getNotifications();
  let outcome, handled;
  self.clients.openWindow = async (url) => (outcome = { opens: url });
  self.WindowClient.prototype.focus = async function () {
    outcome = { focuses: this.url };
  };
  const event = new self.NotificationEvent('notificationclick', { notification });
  self.dispatchEvent(Object.assign(event, { waitUntil: (promise) => (handled = promise) }));
  await handled;
  return outcome;
}

export class Device {
  /** For each time that the browser has asked for permission, whether that followed a tap. */
  questions = [];
  /** What the person answers: `granted`, or `default` for closing the question. */
  answer = 'granted';
  /** By the worker's scope. */
  subscriptions = new Map();
  /** A blank tab, which keeps the profile open while the game is closed. */
  #home;
  #devTools;
  #registrations = new Map();

  /** `options` are those of a browser context. */
  static async start(world, service, options) {
    const device = Object.assign(new Device(), { world, service });
    device.#home = await world.open('about:blank', options);
    const { context } = device;
    await context.exposeFunction('standIn', (call, ...values) => device.#standIn(call, ...values));
    await context.addInitScript(replacePush);
    device.#devTools = await context.newCDPSession(device.#home.page);
    device.#devTools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
      for (const { scopeURL, registrationId } of registrations) device.#registrations.set(scopeURL, registrationId);
    });
    await device.#devTools.send('ServiceWorker.enable');
    return device;
  }

  get context() {
    return this.#home.page.context();
  }

  /** That of the latest subscription. */
  get inbox() {
    return [...this.subscriptions.values()].at(-1)?.inbox;
  }

  open(address, options) {
    return this.world.open(address, { sameAs: this.#home, ...options });
  }

  /** Hands the worker the service's next push, as the browser would, and gives the message once it is on show. */
  async receive() {
    const [scope, { inbox }] = [...this.subscriptions].at(-1);
    const { text, message } = await inbox.next();
    const [origin, registrationId] = [new URL(scope).origin, this.#registrations.get(scope)];
    const worker = await this.#worker();
    await worker.evaluate(watchForShowing);
    await this.#devTools.send('ServiceWorker.deliverPushMessage', { origin, registrationId, data: text });
    await until(() => worker.evaluate(() => self.hasShown));
    assert.equal((await this.shown()).find(({ tag }) => tag === message.game)?.body, message.body);
    return message;
  }

  async shown() {
    return (await this.#worker()).evaluate(async () =>
      (await self.registration.getNotifications()).map(({ title, body, tag, lang }) => ({ title, body, tag, lang })),
    );
  }

  /** Gives `{ opens }` or `{ focuses }`, with the address. */
  async tap() {
    return (await this.#worker()).evaluate(tapNotification);
  }

  /** Taps the notification, and gives the tab that this opens. */
  async follow() {
    const { opens } = await this.tap();
    assert.ok(opens);
    return this.open(opens);
  }

  #worker() {
    return until(() => this.context.serviceWorkers().findLast((worker) => worker.url().endsWith('/push-worker.js')));
  }

  async #standIn(call, value, key) {
    if (call === 'ask') {
      this.questions.push(value);
      if (this.answer === 'granted') await this.context.grantPermissions(['notifications']);
      return this.answer;
    }
    if (call === 'unsubscribe') return this.subscriptions.delete(value);
    if (call === 'subscribe') {
      assert.ok(!this.subscriptions.has(value), 'A browser refuses a second subscription.');
      this.subscriptions.set(value, { key, inbox: this.service.subscribe(Buffer.from(key).toString('base64url')) });
    }
    const found = this.subscriptions.get(value);
    return found ? { key: found.key, subscription: found.inbox.subscription } : null;
  }
}
