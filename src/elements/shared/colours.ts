import { css } from 'lit';

/**
 * Colours that the browser has to work out before they are used: others are derived from the first three, and style
 * queries read the last two. Firefox before 133 and Chrome before 131 can't derive a colour from `light-dark()`, but
 * a property that is registered as a colour holds only the side that applies.
 */
const RESOLVED = ['--_yahtzee-paper', '--_yahtzee-ink', '--_yahtzee-accent', '--_yahtzee-scheme', '--_yahtzee-pair'];

const registered = new WeakSet<Document>();

/** Registers the resolved colours in a window's document. It takes script, since a shadow root ignores `@property`. */
export function registerColours(view: typeof globalThis): void {
  if (!view.CSS?.registerProperty || registered.has(view.document)) return;
  registered.add(view.document);
  for (const name of RESOLVED) {
    try {
      view.CSS.registerProperty({ name, syntax: '<color>', inherits: true, initialValue: 'transparent' });
    } catch {
      // Another copy of the script has registered it.
    }
  }
}

registerColours(globalThis);

/**
 * The palette, from the page's custom properties and the defaults. It is set on an inner element, because defaults on
 * the host would hide an ancestor's theme.
 */
export const colourStyles = css`
  /* Plain colours, for a browser that can't derive any. It can't tell what text suits an accent, so it uses none. */
  .root {
    --_paper: var(--yahtzee-background, #f7f2e8);
    --_ink: var(--yahtzee-color, #1c2b30);
    --_accent: var(--_ink);
    --_on-accent: var(--_paper);
    --_card: var(--yahtzee-card-background, var(--_paper));
    --_muted: var(--yahtzee-muted-color, var(--_ink));
    --_line: var(--yahtzee-border-color, #8886);
    --_tint: var(--_card);
    --_on-ink: var(--_paper);
    --_hint: var(--yahtzee-hint-color, var(--_ink));
    --_default-tray: #0f4640;
    color: var(--_ink);
    /* Pips are backgrounds, and much of the text needs the one behind it, so a printer must not drop them. */
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }

  /* On the tray as well, so that a page can set these properties on that part. */
  .root,
  [part~='tray'] {
    --_tray: var(--yahtzee-tray-background, var(--_default-tray));
    --_on-tray: var(--yahtzee-tray-color, #fff);
    --_tray-hint: var(--yahtzee-hint-color, var(--_on-tray));
  }

  @supports (color: light-dark(red, red)) {
    .root {
      --_paper: var(--yahtzee-background, light-dark(#f7f2e8, #151b21));
      --_ink: var(--yahtzee-color, light-dark(#1c2b30, #eeeae0));
      --_hint: var(--yahtzee-hint-color, light-dark(#c2257a, #ff8fc7));
    }
  }

  @supports (color: light-dark(red, red)) and (color: color-mix(in srgb, red, red)) and
    (color: oklch(from red calc(l + 0.1) c calc(h + 1))) {
    .root {
      --_accent: var(--yahtzee-accent, light-dark(#08695f, #5cdcc3));
      --_yahtzee-paper: var(--_paper);
      --_yahtzee-ink: var(--_ink);
      --_yahtzee-accent: var(--_accent);

      /* 1 if the accent's WCAG luminance is below 0.1791, or else 0. Black and white both reach 4.58:1 at that point. */
      --_accent-is-dark: clamp(
        0,
        (0.1791 - 0.2126 * clamp(0, r, 1) - 0.7152 * clamp(0, g, 1) - 0.0722 * clamp(0, b, 1)) * infinity,
        1
      );
      --_on-accent: var(
        --yahtzee-on-accent,
        color(from var(--_yahtzee-accent) srgb-linear var(--_accent-is-dark) var(--_accent-is-dark) var(--_accent-is-dark) / 1)
      );
      --_card: var(--yahtzee-card-background, oklch(from var(--_yahtzee-paper) calc(l + 0.035) calc(c * 0.6) h));
      --_muted: var(--yahtzee-muted-color, color-mix(in srgb, var(--_ink) 76%, var(--_paper)));
      --_line: var(--yahtzee-border-color, color-mix(in srgb, var(--_ink) 18%, var(--_paper)));
      --_tint: color-mix(in srgb, var(--_accent) 13%, var(--_card));
      --_on-ink: oklch(from var(--_yahtzee-ink) clamp(0.2, (0.6 - l) * infinity, 0.97) 0 0 / 1);
      /* Dark reds and yellows look like blood and mud, so a warm accent gives a tray that is close to charcoal. */
      --_default-tray: oklab(from var(--_yahtzee-accent) 0.35 clamp(-0.056, a * 0.7, 0.018) clamp(-0.056, b * 0.7, 0.012) / 1);
      /* The mix changes nothing, but is invalid unless the page has an accent. Without one, held dice are gold. */
      --_held: color-mix(in srgb, oklch(from var(--_yahtzee-accent) clamp(0.82, l, 0.9) min(c, 0.11) h / 1), var(--yahtzee-accent) 0%);

      /* Black while the dark scheme is in use. */
      --_yahtzee-scheme: light-dark(#fff, #000);
      /* Mid-grey if one of the background and the text is light and the other dark, and both are opaque. */
      --_is-light: clamp(0, (l - 0.6) * infinity, 1);
      --_yahtzee-pair: color-mix(
        in oklab,
        oklab(from var(--_yahtzee-paper) var(--_is-light) 0 0),
        oklab(from var(--_yahtzee-ink) var(--_is-light) 0 0)
      );
    }
  }

  /*
   * A browser's forced dark mode takes the dark side of light-dark(), and then recolours backgrounds and text one by
   * one, except where the dark scheme is declared. So this declares it wherever it is in use already. If the page's
   * colours don't make a pair then, as with a transparent background, the recolouring is needed, and stays.
   */
  @container style(--_yahtzee-scheme: #000) and style(--_yahtzee-pair: oklab(0.5 0 0)) {
    .root > * {
      color-scheme: dark;
    }
  }

  /* Dice and whatever has the accent behind it always make a pair of their own. */
  @container style(--_yahtzee-scheme: #000) {
    [part~='die'],
    [part~='roll-button'],
    [part~='share-button'],
    [part~='pad-key'],
    [part~='player-current'],
    [part~='panel-button'].main {
      color-scheme: dark;
    }
  }
`;
