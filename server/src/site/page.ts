// The page at `/`. Its addresses are all relative, so that a proxy can serve it under any path.
import type { Preview } from './preview.js';

/** The solver is quick only as WebAssembly, and keeps off the main thread only in a worker from a blob. */
export const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** These go into the markup as they are, so none may hold a character that means something there. */
export interface Page extends Preview {
  /** The site's whole address, if it is known. */
  readonly address?: string;
  /** The visitor's language, for the game. */
  readonly language: string;
  readonly membersOnly: boolean;
}

const MEMBERS_NOTE = `<p class="note">
        Online games and leagues here are for members. To join one, sign in on your club’s own site, and open the game there.
      </p>`;

const INSTALL_NOTE = `<p class="note install">
        <b>Keep this game as an app</b>
        Tap “Share”, then “Add to Home Screen”. The app starts empty. To bring your online games, link it as another device
        under “Online”.
      </p>`;

const picture = (address: string): string => `<meta property="og:image" content="${address}/site/preview.png">
    <meta property="og:image:width" content="1200">
    <meta property="og:image:height" content="630">
    <meta property="og:image:alt" content="Five dice on a green table">
    <meta name="twitter:card" content="summary_large_image">`;

/** With members only, the game gets no `server`: this page has no login, and so no token to give it. */
export const renderPage = ({ title, description, address, language, membersOnly }: Page): string => `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="color-scheme" content="light dark">
    <meta name="theme-color" content="#ebe4d5" media="(prefers-color-scheme: light)">
    <meta name="theme-color" content="#0c1014" media="(prefers-color-scheme: dark)">
    <title>Yahtzee!</title>
    <meta name="description" content="${description}">
    <meta property="og:type" content="website">
    <meta property="og:title" content="${title}">
    <meta property="og:description" content="${description}">
    ${address ? picture(address) : ''}
    <link rel="icon" href="site/icon-192.png" sizes="192x192">
    <link rel="icon" href="site/icon.svg" type="image/svg+xml">
    <link rel="apple-touch-icon" href="site/icon-maskable.png">
    <link rel="manifest" href="site/app.webmanifest">
    <link rel="stylesheet" href="widget/reserve.css">
    <link rel="stylesheet" href="site/page.css">
    <script type="module" src="widget/yahtzee.js"></script>
    <script type="module" src="site/page.js"></script>
  </head>
  <body>
    <main>
      ${membersOnly ? MEMBERS_NOTE : ''}
      <yahtzee-game ${membersOnly ? '' : 'server="./" '}rules="official" keep-holds running-totals lang="${language}"></yahtzee-game>
      <noscript><p class="note">The game needs JavaScript.</p></noscript>
      ${membersOnly ? '' : INSTALL_NOTE}
    </main>
    <footer>Yahtzee is a trademark of Hasbro. This site is not affiliated with Hasbro.</footer>
  </body>
</html>
`;
