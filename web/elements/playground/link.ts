import { invalid, shown } from '../../lib/errors.js';
import { formatCount } from '../drawing/format.js';
import { mostSteps } from '../scenes/run.js';
import { namedSettings, type Rule, type Settings, type Snapshot, settingKeys, settingRules } from './snapshot.js';

const version = '1';
export const mostLinkPoints = 5000;
const longestLabel = 200;
const longestLink = 60 * mostLinkPoints;
const decimal = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/;

const joined = (values: ArrayLike<number>): string => Array.from(values).join('_');

/** The part of a link after `#`. It ends with a mark, because mail and chat programs cut long links short. */
export function writeLink({ settings, step, start, points, axes }: Snapshot): string {
  const fields = new URLSearchParams([['v', version], ...namedSettings(settings), ['step', String(step)]]);
  if (start) fields.set('start', String(start.count));
  if (start?.parameters) fields.set('parameters', joined(start.parameters));
  if (axes) {
    fields.set('x-label', axes.xLabel.slice(0, longestLabel));
    fields.set('y-label', axes.yLabel.slice(0, longestLabel));
    if (axes.time) fields.set('x-type', 'time');
  }
  if (points) {
    if (points.x.length > mostLinkPoints) {
      const count = formatCount(points.x.length);
      throw invalid(
        `A link holds at most ${formatCount(mostLinkPoints)} points; there are ${count}. Share the file instead.`,
      );
    }
    fields.set('x', joined(points.x));
    fields.set('y', joined(points.y));
  }
  fields.set('end', '1');
  return fields.toString();
}

function unreadable(reason: string): Error {
  return invalid(`This link cannot be opened: ${reason}.`);
}

function checked(name: string, text: string, { words = [], range, whole }: Rule): string | number {
  if (words.includes(text)) return text;
  const number = decimal.test(text) ? Number(text) : NaN;
  if (range && number >= range[0] && number <= range[1] && (!whole || Number.isInteger(number))) return number;
  const numbers = range ? [`a ${whole ? 'whole ' : ''}number from ${range[0]} to ${range[1]}`] : [];
  throw unreadable(`its ${name} is ${shown(text)}, but must be ${[...words, ...numbers].join(' or ')}`);
}

function list(name: string, text: string, most: number): number[] {
  const items = text ? text.split('_') : [];
  if (items.length > most) throw unreadable(`its ${name} has ${items.length} values, but may have ${most}`);
  return items.map((item) => checked(name, item, { range: [-Number.MAX_VALUE, Number.MAX_VALUE] }) as number);
}

function readPoints(fields: URLSearchParams): Snapshot['points'] {
  if (!fields.has('x') && !fields.has('y')) return undefined;
  const [x, y] = ['x', 'y'].map((name) => Float64Array.from(list(name, fields.get(name) ?? '', mostLinkPoints)));
  if (x.length !== y.length) throw unreadable(`it has ${x.length} values of x and ${y.length} of y`);
  return { x, y };
}

/** The state in a URL's hash, with every field checked; `undefined` for a hash that is an ordinary anchor. */
export function readLink(hash: string): Snapshot | undefined {
  if (!/^#?v=/.test(hash)) return undefined;
  if (hash.length > longestLink) throw unreadable('it is longer than any that the playground makes');
  const fields = new URLSearchParams(hash.replace('#', ''));
  if (fields.get('v') !== version) {
    throw unreadable(`it has version ${shown(fields.get('v'))}, and this playground reads version ${version}`);
  }
  if (fields.get('end') !== '1') throw unreadable('its end is missing. Ask for the whole of it');
  const read = (name: string, rule: Rule): string | number | undefined => {
    const text = fields.get(name);
    return text === null ? undefined : checked(name, text, rule);
  };
  const settings: Settings = {};
  for (const key of settingKeys) settings[key] = read(settingRules[key].name, settingRules[key]);
  const step = Number(read('step', { range: [0, mostSteps], whole: true }) ?? 0);
  const count = read('start', { range: [0, 1e9], whole: true }) as number | undefined;
  const given = fields.get('parameters');
  const parameters = given === null ? undefined : list('parameters', given, 51);
  if (parameters && parameters.length !== Number(settings.degree ?? 2) + 1) {
    throw unreadable('its parameters do not match its degree');
  }
  const points = readPoints(fields);
  if (!points && !settings.datasetName) throw unreadable('it has neither a dataset nor points');
  const [xLabel, yLabel] = ['x', 'y'].map((axis) => (fields.get(`${axis}-label`) ?? axis).slice(0, longestLabel));
  const time = read('x-type', { words: ['time'] }) === 'time';
  const axes = settings.datasetName ? undefined : { xLabel, yLabel, time };
  return { settings, step, start: count === undefined ? undefined : { count, parameters }, points, axes };
}
