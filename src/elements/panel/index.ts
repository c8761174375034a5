// What a feature needs for a page. Importing it also registers the panel that shows the page.
import './panel.js';

export { PanelPage } from './page.js';
