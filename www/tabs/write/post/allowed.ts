// The HTML that a post may have. None of it can run, and only `src` could load anything.

export const TAGS = `a abbr b big blockquote br caption center cite code dd del details div dl dt em figcaption figure
  font h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark ol p pre q rt ruby s section small span strike strong sub summary sup
  table tbody td tfoot th thead tr u ul`.split(/\s+/);

export const ATTRIBUTES =
  "align alt class color colspan height hidden href id lang name open rowspan size src start style title width".split(
    " ",
  );

/** None takes a URL, or moves an element out of the post. */
export const STYLES = "background-color color font-size font-style font-weight text-align width zoom".split(" ");

/** The classes that markdown-it and its plug-ins give. Any other could be one of the page's own. */
export const CLASSES = /^(language-(?!dice-maze)|footnote)/;
