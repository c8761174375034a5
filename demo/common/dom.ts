/** The first element that matches the selector. Throws if the page has none of that type. */
export function findElement<Found extends Element>(
  selector: string,
  type: new () => Found,
  within: ParentNode = document,
): Found {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${type.name} at "${selector}".`);
  return element;
}
