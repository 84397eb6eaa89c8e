// The entry of the classic script. What it exports becomes `window.polyreg`.
import './index.js';

export * from 'polyreg';
export { readTable } from 'polyreg/table';
