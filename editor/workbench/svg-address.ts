/** For an <img>, in which a picture can run no script, whatever a student's code has put in it. */
export const svgAddress = (svg: string): string =>
  `data:image/svg+xml,${encodeURIComponent(svg.replace(/\p{Cs}/gu, '\ufffd'))}`
