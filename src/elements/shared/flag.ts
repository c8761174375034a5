/** Reads a boolean as attributes and frameworks write it: `''` is on, and `"false"` is off. */
export const isOn = (value: unknown): boolean => (typeof value === 'string' ? !/^\s*false\s*$/i.test(value) : !!value);

/** The Lit converter for such a boolean. */
export const flag = {
  fromAttribute: isOn,
  toAttribute: (value: unknown): string | null => (isOn(value) ? '' : null),
};
