import { rgbOf } from "../../src/ui/colour/shades";

function luminance(colour) {
  const [r, g, b] = rgbOf(colour)
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
}

/** WCAG's, between two of a terminal's 256 colours. */
export const contrast = (...pair) =>
  Math.max(...pair.map(luminance)) / Math.min(...pair.map(luminance));
