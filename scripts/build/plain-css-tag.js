// Stands in for Lit's css-tag.js in the CDN build. The elements adopt their styles themselves, from the text alone, so
// Lit's style classes and its fallbacks for old browsers would be dead weight. No template here has an expression.

export const css = ([text]) => text;
export const getCompatibleStyle = (style) => style;
export const adoptStyles = () => {};

// Lit passes these on, and nothing uses them.
export const [CSSResult, supportsAdoptingStyleSheets, unsafeCSS] = [];
