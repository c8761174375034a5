import type { Settings, Switch } from '../storage/settings.js';
import type { Config } from './config.js';

/** A switch that is put back where the page has it follows the page again. */
export const switchChoice = ({ switches }: Config, name: Switch, on: boolean): Partial<Settings> => ({
  [name]: on === switches[name] ? undefined : on,
});
