export const routes = ["/products", "/cart"];
