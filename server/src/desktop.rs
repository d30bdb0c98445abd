//! What a family's laptop needs: opening its browser, keeping it awake, and keeping a window open.

use std::io::stdin;

/// Whether this was started from a file manager, so that its window will vanish when it ends.
pub fn was_double_clicked() -> bool {
    system::was_double_clicked()
}

/// Puts off sleep for five minutes.
pub fn stay_awake() {
    system::stay_awake();
}

pub fn open_browser(url: &str) {
    if let Err(error) = open::that_detached(url) {
        tracing::warn!(%error, "no browser could be opened");
    }
}

pub fn keep_window_open() {
    eprintln!("\nPress Enter to close this window. Enter 키를 누르면 창이 닫혀요.");
    // With no keyboard to wait for, there is no window to keep.
    let _ = stdin().read_line(&mut String::new());
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "two calls into Windows")]
mod system {
    use std::sync::LazyLock;
    use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
    use std::time::Duration;

    use windows_sys::Win32::System::Console::GetConsoleProcessList;
    use windows_sys::Win32::System::Power::{
        ES_CONTINUOUS, ES_DISPLAY_REQUIRED, ES_SYSTEM_REQUIRED, SetThreadExecutionState,
    };

    /// Whether this process has its console to itself. A shell would be sharing it.
    pub fn was_double_clicked() -> bool {
        let mut process = 0;
        // SAFETY: the buffer has room for the one id that the count allows.
        let sharing = unsafe { GetConsoleProcessList(&raw mut process, 1) };
        sharing == 1 && std::io::IsTerminal::is_terminal(&std::io::stdin())
    }

    pub fn stay_awake() {
        static REQUESTS: LazyLock<SyncSender<()>> = LazyLock::new(|| {
            let (sender, requests) = sync_channel(1);
            std::thread::spawn(move || hold_awake(&requests));
            sender
        });
        // If the channel is full, the thread is about to hear of a request anyway.
        let _ = REQUESTS.try_send(());
    }

    /// Windows 11 may sleep through repeated reminders, and a lasting request belongs to a thread.
    /// It keeps the display on too: many laptops go into standby as soon as that turns off.
    fn hold_awake(requests: &Receiver<()>) {
        // SAFETY: the call takes only flags.
        let require = |flags| unsafe { SetThreadExecutionState(ES_CONTINUOUS | flags) };
        while requests.recv().is_ok() {
            require(ES_SYSTEM_REQUIRED | ES_DISPLAY_REQUIRED);
            while requests.recv_timeout(Duration::from_mins(5)).is_ok() {}
            require(0);
        }
    }
}

#[cfg(not(windows))]
mod system {
    use std::io::{IsTerminal, stdin};
    use std::process::{Child, Command};
    use std::sync::Mutex;

    /// Finder runs a program in Terminal, by its full path and with no arguments.
    pub fn was_double_clicked() -> bool {
        let arguments: Vec<_> = std::env::args_os().collect();
        let is_bare = matches!(&arguments[..], [path] if std::path::Path::new(path).is_absolute());
        cfg!(target_os = "macos") && is_bare && stdin().is_terminal()
    }

    pub fn stay_awake() {
        static CAFFEINATE: Mutex<Option<Child>> = Mutex::new(None);
        if cfg!(target_os = "macos")
            && let Ok(mut running) = CAFFEINATE.lock()
        {
            // The new one first, so that there is no gap in which to fall asleep.
            let renewed = Command::new("caffeinate").args(["-i", "-t", "300"]).spawn();
            if let Some(mut old) = std::mem::replace(&mut *running, renewed.ok()) {
                let _ = old.kill().and_then(|()| old.wait());
            }
        }
    }
}
