/** What outlives a reload. A browser may refuse storage, and the page then works without. */

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`gridwalk.${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(`gridwalk.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
