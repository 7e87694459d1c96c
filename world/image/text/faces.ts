// Which of the bundled fonts draws a text. A face is the name of its file.

/** 'roman' is a serif and 'modern' has a fixed width. The rest are the same sans serif. */
export type FontFamily = 'default' | 'decorative' | 'roman' | 'script' | 'swiss' | 'modern' | 'symbol' | 'system'
export type FontStyle = 'normal' | 'italic' | 'slant'
export type FontWeight = 'normal' | 'bold' | 'light'

export const PLAIN_FACE = 'DejaVuSans'

export function familyLike(face: string): FontFamily | undefined {
  if (/mono|courier|consol|menlo|monaco/i.test(face)) return 'modern'
  if (/sans|arial|helvetica|verdana/i.test(face)) return 'swiss'
  return /serif|times|georgia|palatino|garamond/i.test(face) ? 'roman' : undefined
}

export function bundledFace(family: FontFamily, style: FontStyle, weight: FontWeight): string {
  const base = family === 'roman' ? 'DejaVuSerif' : family === 'modern' ? 'DejaVuSansMono' : 'DejaVuSans'
  const slant = family === 'roman' ? 'Italic' : 'Oblique'
  const variant = (weight === 'bold' ? 'Bold' : '') + (style === 'normal' ? '' : slant)
  return variant === '' ? base : `${base}-${variant}`
}
