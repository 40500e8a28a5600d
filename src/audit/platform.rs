//! The standard vocabulary of the web platform and of standard libraries: ARIA, DOM events, keys and built-ins.

/// The words that name a kind of behaviour, and the platform's words that code for it tends to use.
pub const FAMILIES: &[(&str, &str)] = &[
    ("sort order rank", "sort ascending descending asc desc locale compare reverse"),
    ("selection multiselect", "selected checked checkbox multiselectable shift"),
    (
        "resize width",
        "width movement client mousemove pointermove mousedown pointerdown mouseup pointerup separator drag",
    ),
    ("navigation keyboard focus roving", "keydown arrow home focus tabindex activedescendant"),
    ("expand collapse accordion disclosure", "expanded collapsed open hidden"),
    ("drag drop reorder", "dragstart dragover dragend drop draggable transfer splice"),
    ("filter search typeahead autocomplete", "filter includes starts lower query"),
    ("pagination paging", "page slice ceil"),
    ("dismiss modal dialog", "escape modal close"),
    ("validation", "invalid required validity pattern"),
    ("scroll virtual virtualisation virtualization", "scroll viewport"),
    ("debounce throttle delay timer autoplay countdown", "timeout interval timer"),
    ("hover tooltip", "mouseenter mouseleave mouseover pointerenter pointerleave"),
    ("persist storage", "storage stringify"),
    ("dedupe unique distinct", "set seen"),
];

/// Built-ins that decide or compute, by how much of an algorithm one call is.
pub const COMPUTING: &[(f32, &str)] = &[
    (
        2.0,
        "sort sorted toSorted sort_by sort_by_key sort_unstable Sort Slice OrderBy OrderByDescending qsort groupby groupBy bisect bisect_left bisect_right insort heappush heappop",
    ),
    (
        1.0,
        "filter Where reduce fold retain dedup splice focus sub subn findall finditer fullmatch match matchAll test exec divmod accumulate Counter",
    ),
    (
        0.75,
        "min max Min Max floor ceil round abs trunc pow sqrt clamp slice substring substr sum reverse reversed toReversed ord chr charCodeAt fromCharCode setTimeout clearTimeout move_to_end popitem",
    ),
    (
        0.5,
        "pop popleft shift delete discard remove has includes contains indexOf findIndex index find some every any all startswith startsWith endswith endsWith replace replaceAll split partition rpartition normalize translate localeCompare setdefault add insert unshift zip flatMap",
    ),
    (0.25, "append push extend set put lower upper toLowerCase toUpperCase trim strip encodeURIComponent quote Set"),
];

/// Built-ins that only lay out or show text.
pub const PRESENTING: &str = "print println printf Println Printf Sprintf Fprintf WriteLine log write format join padStart padEnd ljust rjust center \
    repeat toFixed toLocaleString strftime setAttribute removeAttribute createElement appendChild replaceChildren h";

/// Properties that put something on a page.
pub const DISPLAYING: &str = "textContent innerHTML innerText className classList style dataset title hidden disabled";

/// Words in the name of a function that presents, makes up data, or reads a command line.
pub const WIRING_NAMES: &str = "render print show display draw paint html svg label describe summary caption usage help args argv cli main \
    template sample dummy";

/// What a function that presents is named for, as the last word of its name.
pub const SHOWN_THINGS: &str = "chart plot table card panel screen view report badge banner legend";

/// Folders of programs that serve the project, and are not its product.
pub const TOOL_FOLDERS: &str = "scripts tools docs doc bench benches benchmark benchmarks";

pub fn is_among(list: &str, word: &str) -> bool {
    list.split_ascii_whitespace().any(|known| known == word)
}
