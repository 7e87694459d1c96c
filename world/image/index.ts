// teachpack/image: pictures as values. docs/image-reference.md is generated from the headings and names here.
export type { Image } from '../../core/kind.js'

// Shapes
export { circle, ellipse, wedge, square, rectangle, rhombus, emptyImage } from './shapes/shapes.js'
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
} from './shapes/triangles.js'
export { star, starPolygon, radialStar, regularPolygon, pulledRegularPolygon, polygon } from './shapes/polygons.js'

// Text
export type { FontFamily, FontStyle, FontWeight } from './text/faces.js'
export { text, textFont } from './text/text.js'

// Putting images together
export { beside, besideAlign, above, aboveAlign } from './combining/rows.js'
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
} from './combining/overlay.js'

// Scenes
export { emptyScene, placeImage, placeImageAlign, placeImages, placeImagesAlign, putImage } from './combining/scenes.js'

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
} from './combining/lines.js'

// Turning, scaling, cropping and framing
export { rotate, scale, scaleXY, flipHorizontal, flipVertical, crop, cropAlign } from './combining/transform.js'
export { frame, colorFrame } from './combining/scenes.js'

// Measuring, comparing and describing
export { imageWidth, imageHeight, imageBaseline } from './values/sizes.js'
export { imageEquals } from './drawing/equality.js'
export { describeImage, withDescription } from './drawing/describe.js'

// Bitmaps and files
export { bitmap, bitmapFile, bitmapUrl } from './files/load.js'
export { imageToColorList, colorListToBitmap, pixelated, freeze } from './files/bitmaps.js'
export { saveImage, saveSvgImage } from './files/save.js'

// Pinholes
export { putPinhole, centerPinhole, clearPinhole, pinholeX, pinholeY } from './combining/pinholes.js'
export { overlayPinhole, underlayPinhole } from './combining/overlay.js'

// Colours and pens
export {
  makeColor,
  color,
  colorRed,
  colorGreen,
  colorBlue,
  colorAlpha,
  type Color,
  type ImageColor,
} from './values/color.js'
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
} from './values/pen.js'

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
} from './values/points.js'

// Predicates
export { isImage } from './values/sizes.js'
export { isMode, type Mode } from './values/paint.js'
export { isColor, isImageColor } from './values/color.js'
export { isPen, isPenStyle, isPenCap, isPenJoin } from './values/pen.js'
export { isXPlace, isYPlace, type XPlace, type YPlace } from './combining/places.js'
export { isAngle } from './combining/transform.js'
export { isSideCount, isStepCount } from './shapes/polygons.js'
export { isRealValuedPosn, isPulledPoint } from './values/points.js'
