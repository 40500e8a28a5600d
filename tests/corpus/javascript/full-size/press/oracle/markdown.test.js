import assert from "node:assert/strict";
import { test } from "node:test";
import { articleOf } from "./publish.js";

for (const [name, source, html] of [
  ["paragraphs join their lines", "a\nb\n\nc", "<p>a b</p><p>c</p>"],
  ["emphasis nests", "**a *b* c**", "<p><strong>a <em>b</em> c</strong></p>"],
  ["code spans are literal", "`*a* <b>`", "<p><code>*a* &lt;b&gt;</code></p>"],
  ["links", "[a *b*](/c)", '<p><a href="/c">a <em>b</em></a></p>'],
  ["images", "![A press](p.jpg)", '<p><img src="p.jpg" alt="A press"></p>'],
  ["backslash escapes", "\\*a\\*", "<p>*a*</p>"],
  ["fences keep blank lines", "```sh\na\n\nb\n```", '<pre><code class="language-sh">a\n\nb</code></pre>'],
  ["quotes hold blocks", "> a\n>\n> b", "<blockquote><p>a</p><p>b</p></blockquote>"],
  ["lists nest", "1. a\n   - b\n2. c", "<ol><li>a<ul><li>b</li></ul></li><li>c</li></ol>"],
]) {
  test(`markdown: ${name}`, () => assert.equal(articleOf(source), html));
}
