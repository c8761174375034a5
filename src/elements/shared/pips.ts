/** For each face up to 9, the cells of a three-by-three grid that have a pip. */
export const PIPS = ['', '4', '26', '246', '0268', '02468', '023568', '0234568', '01235678', '012345678'];
