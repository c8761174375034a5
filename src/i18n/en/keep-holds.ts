/** The English of the offer to keep holds. */
export const keepHoldsMessages = {
  keepMyHolds: 'Always keep my holds',
  holdsKept: 'Held dice now stay held when you roll.',
};
