import { inRoot } from '../paths.mjs';
import { output } from '../programs.mjs';
import { condaPrefix, notInstalled } from './conda.mjs';
import { provide } from './programs.mjs';

export const libraryPackages = ['eigen=5.0.1', 'doctest=2.5.2'];

/**
 * CMake arguments that locate Eigen and doctest: the pinned ones where they can be had, else the system's.
 * @type {() => string[]}
 */
export function libraryLocations() {
  const cache = output(provide('cmake'), [
    ...['--fresh', '-L', '-S', inRoot('tools/toolchain/find-libraries'), '-B', inRoot('build/find-libraries')],
    ...['-GNinja', `-DCMAKE_MAKE_PROGRAM=${provide('ninja')}`],
    `-DCMAKE_PREFIX_PATH=${condaPrefix(libraryPackages) ?? ''}`,
  ]);
  return ['Eigen3', 'doctest'].map((name) => {
    const folder = cache.match(new RegExp(`^${name}_DIR:PATH=(.+)$`, 'm'))?.[1];
    if (!folder || folder.endsWith('-NOTFOUND')) throw notInstalled(`The CMake package ${name}`);
    return `-D${name}_DIR=${folder}`;
  });
}
