import { css, html, type TemplateResult } from 'lit';
import type { ComputerLevel } from '../../engine/types.js';

/** Each computer is a die with a face: a beaming one, a level-headed one, and one in a mortarboard and glasses. */
const FEATURES: Record<ComputerLevel, string> = {
  easy: 'M12 6c0-2 1-3 3-3.5M8.5 12v.01M15.5 12v.01M8 15.5c1.5 3.5 6.5 3.5 8 0z',
  medium: 'M12 6V3.5m0-1v.01M8.5 11.5v2M15.5 11.5v2M9 17.5c2 .8 4 .8 6 0',
  expert: 'M2 5.5 12 2l10 3.5L12 8zM6.5 12.5h11M7 12.5c0 3 4 3 4 0M13 12.5c0 3 4 3 4 0M10 18.5c2 .3 4 0 5-1',
};

export const renderFace = (level: ComputerLevel): TemplateResult =>
  html`<svg class="face ${level}" viewBox="0 0 24 24" aria-hidden="true">
    <rect x="3" y="6" width="18" height="16.5" rx="5" /><path d=${FEATURES[level]} />
  </svg>`;

export const faceStyles = css`
  .face {
    flex: none;
    width: 1.5em;
    height: 1.5em;
    color: #1c2b30;
    color-scheme: only light;
    stroke-width: 1.6;
    /* An outline of light, so that the dark lines show on a dark page too. */
    filter: drop-shadow(0 0 0.04em #fff);
  }

  .face.easy rect {
    fill: #b4f09b;
  }

  .face.medium rect {
    fill: #93e3ff;
  }

  .face.expert rect {
    fill: #ffc94d;
  }

  .face.expert path {
    fill: #1c2b3099;
  }
`;
