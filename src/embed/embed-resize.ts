// For the page that frames embed.html: makes each such iframe as high as its game, and tells the game about the page.
// Load it before the iframe.
import { GAME_FRAMES, watchHost } from './host.js';

const listeners = new WeakMap<HTMLIFrameElement, (eventType: string) => void>();

addEventListener('message', ({ source, data }) => {
  // Only the frame that sent the message is answered, and no frame but a game's can resize itself this way.
  const frame = [...document.querySelectorAll<HTMLIFrameElement>(GAME_FRAMES)].find(
    ({ contentWindow }) => contentWindow === source,
  );
  if (!frame || !/^yahtzee-/.test(data?.type)) return;
  if (data.type === 'yahtzee-resize' && Number.isFinite(data.height)) {
    frame.style.boxSizing = 'content-box';
    frame.style.height = `${data.height}px`;
  }
  if (!listeners.has(frame)) {
    // A sandboxed frame has no origin to name.
    const listener = watchHost(frame, (host) => frame.contentWindow?.postMessage({ type: 'yahtzee-host', host }, '*'));
    listeners.set(frame, listener);
  }
  listeners.get(frame)!(data.type);
});
