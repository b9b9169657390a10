//! How each system installs SDL2.

/// The oldest SDL that has all that `common` calls.
pub const OLDEST_SDL: &str = "2.0.18";

/// Each system's name, and its command.
pub const INSTALL_COMMANDS: [(&str, &str); 4] = [
    ("Debian, Ubuntu", "apt-get install -y libsdl2-dev pkg-config gcc"),
    ("Fedora", "dnf install -y SDL2-devel pkgconf-pkg-config gcc"),
    ("Arch", "pacman -S --needed --noconfirm sdl2 pkgconf gcc"),
    ("macOS", "brew install sdl2 pkgconf"),
];

/// The command for the first package manager on the `PATH`, without `sudo`.
pub fn install_command() -> Option<&'static str> {
    let path = std::env::var_os("PATH")?;
    INSTALL_COMMANDS.into_iter().map(|(_, command)| command).find(|command| {
        let manager = command.split(' ').next().unwrap_or_default();
        std::env::split_paths(&path).any(|folder| folder.join(manager).is_file())
    })
}

/// Homebrew refuses to run as root. The others need to.
pub fn needs_root(command: &str) -> bool {
    !command.starts_with("brew")
}
