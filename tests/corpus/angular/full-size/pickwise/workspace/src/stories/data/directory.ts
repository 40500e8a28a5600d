import type { OptionSource } from 'pickwise';
import { BRANCHES } from './options';

/** Stands in for a server. Short queries are slower, and "down" fails on every other try. */
export function fakeDirectory(onRequest: () => void): OptionSource {
  let outages = 0;
  return (query) =>
    new Promise((resolve, reject) => {
      onRequest();
      setTimeout(
        () => {
          if (query === 'down' && outages++ % 2 === 0) reject(new Error('503'));
          else resolve(BRANCHES.filter((branch) => branch.label.toLowerCase().includes(query)));
        },
        query.length < 3 ? 900 : 200,
      );
    });
}
