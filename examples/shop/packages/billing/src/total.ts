export const total = (cents: number[]) => cents.reduce((sum, item) => sum + item, 0);
