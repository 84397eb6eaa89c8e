const svgNamespace = 'http://www.w3.org/2000/svg';
const paintProperties = [
  'fill',
  'fill-opacity',
  'opacity',
  'paint-order',
  'font-family',
  'font-size',
  'font-weight',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
];
const margin = 12;
const shapes = 'path, text, circle, rect, line';

interface Parts {
  picture: SVGSVGElement;
  /** The picture and its margin. */
  page: { x: number; y: number; width: number; height: number };
  background: string;
  /** Each canvas of dense points, with its x, y, width and height. */
  clouds: [HTMLCanvasElement, number, number, number, number][];
}

function partsOf(plot: Element): Parts {
  const picture = plot.querySelector<SVGSVGElement>('.picture');
  if (!picture) throw new Error('The plot has not been drawn yet.');
  const { width, height } = picture.viewBox.baseVal;
  const background = getComputedStyle(plot.closest('.figure') ?? plot).backgroundColor;
  const clouds: Parts['clouds'] = [];
  for (const c of plot.querySelectorAll('canvas'))
    clouds.push([c, c.offsetLeft, c.offsetTop, c.offsetWidth, c.offsetHeight]);
  const page = { x: -margin, y: -margin, width: width + 2 * margin, height: height + 2 * margin };
  return { picture, page, background, clouds };
}

function svgElement(file: Document, name: string, attributes: Record<string, string | number>): SVGElement {
  const element = file.createElementNS(svgNamespace, name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, String(value));
  return element;
}

/** A `<polyreg-plot>` as the text of an SVG file that needs no style sheet. */
export function plotToSvg(plot: Element): string {
  const { picture, page, background, clouds } = partsOf(plot);
  // In the page's own document the images would start to load, which a strict policy reports.
  const file = document.implementation.createDocument(svgNamespace, null);
  const copy = file.importNode(picture, true);
  const copies = copy.querySelectorAll(shapes);
  for (const [i, shape] of picture.querySelectorAll(shapes).entries()) {
    const style = getComputedStyle(shape);
    for (const name of paintProperties) copies[i].setAttribute(name, style.getPropertyValue(name));
  }
  const size = { width: page.width, height: page.height, viewBox: Object.values(page).join(' ') };
  for (const [name, value] of Object.entries(size)) copy.setAttribute(name, String(value));
  copy.prepend(
    svgElement(file, 'rect', { ...page, fill: background }),
    ...clouds.map(([canvas, x, y, width, height]) =>
      svgElement(file, 'image', { x, y, width, height, preserveAspectRatio: 'none', href: canvas.toDataURL() }),
    ),
  );
  // Text is escaped by now, so only Lit's markers match.
  return new XMLSerializer().serializeToString(copy).replace(/<!--.*?-->/g, '');
}

function outlineOf(shape: Element): Path2D {
  const number = (name: string): number => Number(shape.getAttribute(name));
  if (shape.matches('line')) return new Path2D(`M${number('x1')},${number('y1')}L${number('x2')},${number('y2')}`);
  const path = new Path2D(shape.getAttribute('d') ?? '');
  if (shape.matches('circle')) path.arc(number('cx'), number('cy'), number('r'), 0, 2 * Math.PI);
  if (shape.matches('rect')) path.rect(number('x'), number('y'), number('width'), number('height'));
  return path;
}

function paintShape(context: CanvasRenderingContext2D, shape: Element): void {
  const style = getComputedStyle(shape);
  const [filled, stroked] = [style.fill !== 'none', style.stroke !== 'none'];
  Object.assign(context, {
    fillStyle: style.fill,
    strokeStyle: style.stroke,
    globalAlpha: Number(style.opacity) * Number(filled ? style.fillOpacity : style.strokeOpacity),
    lineWidth: Number.parseFloat(style.strokeWidth),
    lineCap: style.strokeLinecap,
    lineJoin: style.strokeLinejoin,
    font: `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`,
    textAlign: style.textAnchor === 'middle' ? 'center' : style.textAnchor,
  });
  context.setLineDash(style.strokeDasharray.match(/[\d.]+/g)?.map(Number) ?? []);
  if (shape.matches('text')) {
    const place = [shape.textContent ?? '', Number(shape.getAttribute('x')), Number(shape.getAttribute('y'))] as const;
    if (stroked) context.strokeText(...place);
    context.fillText(...place);
    return;
  }
  if (filled) context.fill(outlineOf(shape));
  if (stroked) context.stroke(outlineOf(shape));
}

/** A `<polyreg-plot>` as a PNG. Its shapes are painted one by one: a strict policy forbids loading SVG as an image. */
export function plotToPng(plot: Element, zoom = 2): Promise<Blob> {
  const { picture, page, background, clouds } = partsOf(plot);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: page.width * zoom,
    height: page.height * zoom,
  });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.scale(zoom, zoom);
  context.fillStyle = background;
  context.fillRect(0, 0, page.width, page.height);
  context.translate(margin, margin);
  for (const cloud of clouds) context.drawImage(...cloud);
  const clip = picture.querySelector('clipPath rect') as Element;
  for (const shape of picture.querySelectorAll(shapes)) {
    if (shape === clip) continue;
    context.save();
    if (shape.closest('[clip-path]')) context.clip(outlineOf(clip));
    paintShape(context, shape);
    context.restore();
  }
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The plot is too large for a PNG.')))),
  );
}
