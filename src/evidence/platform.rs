//! The standard vocabulary of the web platform: ARIA, DOM events and keys.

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

/// Properties that put something on a page.
pub const DISPLAYING: &str = "textContent innerHTML innerText className classList style dataset title hidden disabled";

/// Folders of programs that serve the project, and are not its product.
const TOOL_FOLDERS: &str = "scripts tools docs doc bench benches benchmark benchmarks";

pub fn is_among(list: &str, word: &str) -> bool {
    // This runs for most nodes of a program, and few words of a list start with the right letter.
    let (bytes, Some(first)) = (list.as_bytes(), word.bytes().next()) else { return false };
    let is_gap = |at: usize| bytes.get(at).is_none_or(u8::is_ascii_whitespace);
    let is_it =
        |at: usize| is_gap(at.wrapping_sub(1)) && is_gap(at + word.len()) && bytes[at..].starts_with(word.as_bytes());
    memchr::memchr_iter(first, bytes).any(is_it) && !word.contains(' ')
}

pub fn is_in_tools(path: &str) -> bool {
    crate::source::paths::folders(path).any(|folder| is_among(TOOL_FOLDERS, folder))
}
