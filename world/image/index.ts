// teachpack/image: pictures as values. docs/image-reference.md is generated from the headings and names here.
export type { Image } from '../../core/kind.js'

// Shapes
export { circle, ellipse, wedge, square, rectangle, rhombus, emptyImage } from './shapes.js'
export {
  triangle,
  rightTriangle,
  isoscelesTriangle,
  triangleSSS,
  triangleASS,
  triangleSAS,
  triangleSSA,
  triangleAAS,
  triangleASA,
  triangleSAA,
} from './triangles.js'
export { star, starPolygon, radialStar, regularPolygon, pulledRegularPolygon, polygon } from './polygons.js'

// Text
export { text, textFont, type FontFamily, type FontStyle, type FontWeight } from './text.js'

// Putting images together
export { beside, besideAlign, above, aboveAlign } from './rows.js'
export {
  overlay,
  overlayAlign,
  overlayOffset,
  overlayAlignOffset,
  overlayXY,
  underlay,
  underlayAlign,
  underlayOffset,
  underlayAlignOffset,
  underlayXY,
} from './overlay.js'

// Scenes
export { emptyScene, placeImage, placeImageAlign, placeImages, placeImagesAlign, putImage } from './scenes.js'

// Lines and curves
export {
  line,
  addLine,
  addCurve,
  addSolidCurve,
  addPolygon,
  scenePlusLine,
  scenePlusCurve,
  scenePlusPolygon,
} from './lines.js'

// Turning, scaling, cropping and framing
export { rotate, scale, scaleXY, flipHorizontal, flipVertical, crop, cropAlign } from './transform.js'
export { frame, colorFrame } from './scenes.js'

// Measuring, comparing and describing
export { imageWidth, imageHeight, imageBaseline } from './sizes.js'
export { imageEquals } from './equality.js'
export { describeImage, withDescription } from './describe.js'

// Bitmaps and files
export { bitmap, bitmapFile, bitmapUrl } from './files.js'
export { imageToColorList, colorListToBitmap, freeze } from './bitmaps.js'
export { saveImage, saveSvgImage } from './save.js'

// Pinholes
export { putPinhole, centerPinhole, clearPinhole, pinholeX, pinholeY } from './pinholes.js'
export { overlayPinhole, underlayPinhole } from './overlay.js'

// Colours and pens
export { makeColor, color, colorRed, colorGreen, colorBlue, colorAlpha, type Color, type ImageColor } from './color.js'
export {
  makePen,
  pen,
  penColor,
  penWidth,
  penStyle,
  penCap,
  penJoin,
  type Pen,
  type PenCap,
  type PenJoin,
  type PenStyle,
} from './pen.js'

// Points
export {
  makePosn,
  makePulledPoint,
  pulledPoint,
  pulledPointX,
  pulledPointY,
  pulledPointLpull,
  pulledPointLangle,
  pulledPointRpull,
  pulledPointRangle,
  type Posn,
  type PulledPoint,
} from './points.js'

// Predicates
export { isImage } from './sizes.js'
export { isMode, type Mode } from './paint.js'
export { isColor, isImageColor } from './color.js'
export { isPen, isPenStyle, isPenCap, isPenJoin } from './pen.js'
export { isXPlace, isYPlace, type XPlace, type YPlace } from './places.js'
export { isAngle } from './transform.js'
export { isSideCount, isStepCount } from './polygons.js'
export { isRealValuedPosn, isPulledPoint } from './points.js'
