/** In tokens: the launch at which it is worth asking what `split` would save, and the saving worth telling. */
export const WORTH_SPLITTING = { launch: 2000, saving: 200 };
