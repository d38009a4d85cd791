/** Any error as words for the user. */
export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return /allocation failed|out of memory/i.test(message)
    ? "there is not enough memory for a maze this large"
    : message;
}

/** Words with a capital letter to start. */
export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
