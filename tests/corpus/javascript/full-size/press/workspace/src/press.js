import { FrontMatterError, checkFields, splitFrontMatter } from "./frontmatter.js";
import { parseBlocks } from "./markdown/blocks.js";
import { renderHtml } from "./markdown/render.js";

/**
 * @typedef {object} Document
 * @property {string} path
 * @property {Record<string, unknown>} data the front matter
 * @property {object} tree
 * @property {Record<string, unknown>} extras whatever plugins add, such as `toc` or `minutes`
 * @property {string} html
 */

export function createPress({ schema = {}, plugins = [] } = {}) {
  function read(path, source) {
    try {
      const { data, body } = splitFrontMatter(source);
      return { data: checkFields(data, schema), body };
    } catch (error) {
      if (error instanceof FrontMatterError) error.message = `${path}: ${error.message}`;
      throw error;
    }
  }

  return {
    /** @returns {Document} */
    process(path, source) {
      const { data, body } = read(path, source);
      const tree = { type: "root", children: parseBlocks(body.split("\n")) };
      const document = { path, data, tree, extras: {} };
      for (const plugin of plugins) plugin(document);
      return { ...document, html: renderHtml(document.tree) };
    },
  };
}
