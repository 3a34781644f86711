let isWished = false;

/** Asks the computer page to start a round. The wish is no part of the address, so no reload or Back repeats it. */
export function wishForRound(): void {
  isWished = true;
}

/** True once for each wish. */
export function takeWish(): boolean {
  const wasWished = isWished;
  isWished = false;
  return wasWished;
}
