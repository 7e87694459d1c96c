const byNumber = (character: string): string => `&#${character.charCodeAt(0)};`

/** Text for the inside of an HTML or XML element. What XML cannot spell, even by number, becomes U+FFFD. */
export const escapeContent = (text: string): string =>
  text.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd').replace(/[&<>]/g, byNumber)

/** The same, and safe in an attribute too. */
export const escapeMarkup = (text: string): string => escapeContent(text).replace(/["']/g, byNumber)
