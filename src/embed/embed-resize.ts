// For the page that frames embed.html: makes each such iframe as high as its game. Load it before the iframe.
addEventListener('message', ({ source, data }) => {
  if (data?.type !== 'yahtzee-resize' || !Number.isFinite(data.height)) return;
  // Only the frame that sent the message changes, and no frame but a game's can resize itself this way.
  for (const frame of document.querySelectorAll<HTMLIFrameElement>('iframe[src*="embed.html"]')) {
    if (frame.contentWindow !== source) continue;
    frame.style.boxSizing = 'content-box';
    frame.style.height = `${data.height}px`;
  }
});
