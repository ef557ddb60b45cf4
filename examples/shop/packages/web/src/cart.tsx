export const Cart = ({ items }: { items: string[] }) => <p>{items.length} items</p>;
