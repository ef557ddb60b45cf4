/** A fast estimate of how many tokens a model's tokenizer makes of `text`. */
export function estimateTokens(text: string): number {
  return Math.ceil(text.length / 4);
}
