// The build writes this module (tools/embed-word-list.ts). Each file of the word list is in base64.
export const words: string;
export const frequency: string;
