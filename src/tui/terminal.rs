//! Taking the terminal over, and giving it back: on exit, on a panic, for an editor and for Ctrl-Z.

use std::io::{self, BufWriter, Stdout, Write};
use std::path::Path;
use std::process::Command;

use base64::Engine;
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, event, execute, terminal};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::wording;

/// Clicks and the wheel only. Reporting every movement would keep an SSH link busy.
#[cfg(unix)]
const MOUSE_ON: crossterm::style::Print<&str> = crossterm::style::Print("\x1b[?1000h\x1b[?1006h");
#[cfg(not(unix))]
const MOUSE_ON: event::EnableMouseCapture = event::EnableMouseCapture;

/// Terminals drop a longer clipboard sequence.
pub const LONGEST_COPY: usize = 70_000;

pub struct Terminal {
    backend: CrosstermBackend<BufWriter<Stdout>>,
    shown: Buffer,
    mouse: bool,
}

impl Terminal {
    pub fn take(mouse: bool) -> io::Result<Self> {
        let previous = std::panic::take_hook();
        let explorer = std::thread::current().id();
        // Background work reports its own panics as warnings, and must not scribble on the screen.
        std::panic::set_hook(Box::new(move |panic| {
            if std::thread::current().id() == explorer {
                restore();
                previous(panic);
            }
        }));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let mut terminal = Self { backend, shown: Buffer::default(), mouse };
        terminal.enter()?;
        Ok(terminal)
    }

    fn enter(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        execute!(self.backend, EnterAlternateScreen, cursor::Hide)?;
        self.forget();
        if self.mouse { execute!(self.backend, MOUSE_ON) } else { Ok(()) }
    }

    pub fn area(&self) -> io::Result<Rect> {
        terminal::size().map(|(width, height)| Rect::new(0, 0, width, height))
    }

    /// Makes the next frame a whole one.
    pub fn forget(&mut self) {
        self.shown = Buffer::default();
    }

    /// Sends what changed since the last frame; nothing at all when nothing did.
    pub fn show(&mut self, frame: Buffer) -> io::Result<()> {
        if frame == self.shown {
            return Ok(());
        }
        if frame.area != self.shown.area {
            crossterm::queue!(self.backend, Clear(ClearType::All))?;
            self.shown = Buffer::empty(frame.area);
        }
        self.backend.draw(self.shown.diff(&frame).into_iter())?;
        self.shown = frame;
        Write::flush(&mut self.backend)
    }

    /// OSC 52, which reaches the clipboard of the user's own machine over SSH.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        let text = wording::safe(&text[..text.floor_char_boundary(LONGEST_COPY)]);
        write!(self.backend, "\x1b]52;c;{}\x07", base64::engine::general_purpose::STANDARD.encode(text))?;
        Write::flush(&mut self.backend)
    }

    /// A desktop notification where the terminal has them, and the bell.
    pub fn notify(&mut self, text: &str) -> io::Result<()> {
        write!(self.backend, "\x1b]9;rundown: {}\x07\x07", wording::one_line(text))?;
        Write::flush(&mut self.backend)
    }

    /// Runs the user's editor. The inner error is the editor's, the outer the terminal's.
    pub fn edit(&mut self, path: &Path, line: u32) -> io::Result<Result<(), String>> {
        let editor = ["VISUAL", "EDITOR"]
            .iter()
            .find_map(|name| std::env::var(name).ok().filter(|value| !value.trim().is_empty()));
        let words = editor.as_deref().and_then(shlex::split).unwrap_or_default();
        let Some((program, options)) = words.split_first() else { return Ok(Err("Set $EDITOR to open files".into())) };
        let mut command = Command::new(program);
        command.args(options);
        let at_line = format!("{}:{line}", path.display());
        match Path::new(program).file_stem().and_then(|name| name.to_str()) {
            Some("code" | "codium" | "cursor") => command.args(["--goto", &at_line]),
            Some("subl" | "zed" | "hx") => command.arg(at_line),
            _ => command.arg(format!("+{line}")).arg(path),
        };
        restore();
        let ran = command.status();
        self.enter()?;
        Ok(ran.map(drop).map_err(|error| format!("Could not start {program}: {error}")))
    }

    pub fn suspend(&mut self) -> io::Result<()> {
        restore();
        #[cfg(unix)]
        signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
        self.enter()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            restore();
        }
    }
}

fn restore() {
    _ = execute!(io::stdout(), event::DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    _ = terminal::disable_raw_mode();
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    const IS_CHILD: &str = "RUNDOWN_TEST_PANICS";

    /// Runs itself again in a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_gives_the_terminal_back_before_it_is_printed() {
        if std::env::var_os(IS_CHILD).is_some() {
            let _terminal = Terminal::take(true).unwrap();
            std::thread::spawn(|| panic!("in the background")).join().unwrap_err();
            panic!("while drawing");
        }
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_gives_the_terminal_back"]);
        command.env(IS_CHILD, "1");
        command.env("RUST_BACKTRACE", "0");
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut sent = String::new();
        pair.master.try_clone_reader().unwrap().read_to_string(&mut sent).unwrap();
        assert!(!child.wait().unwrap().success());
        assert!(sent.contains("\x1b[?1049h") && !sent.contains("in the background"), "{sent}");

        let mut terminal = vt100::Parser::default();
        terminal.process(sent.as_bytes());
        let screen = terminal.screen();
        assert!(screen.contents().contains("while drawing") && !screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(format!("{:?}", pair.master.get_termios().unwrap().local_flags).contains("ICANON"));
    }
}
