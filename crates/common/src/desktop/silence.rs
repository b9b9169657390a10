//! Points the standard output and error at the system's null device, and back.

use std::io::Write;
use std::sync::LazyLock;

/// If the streams cannot be switched, nothing is silenced.
pub fn switch(silent: bool) {
    static STREAMS: LazyLock<Option<system::Streams>> =
        LazyLock::new(|| system::Streams::open().ok());
    // The thread that answers Ctrl-C may turn the output on while a stuck game holds its lock.
    if std::thread::current().name() == Some("main") {
        std::io::stdout().flush().ok();
    }
    if let Some(streams) = &*STREAMS {
        streams.switch(silent);
    }
}

#[cfg(unix)]
mod system {
    use std::fs::File;
    use std::io::{Result, stderr, stdout};
    use std::os::fd::{AsFd, AsRawFd, OwnedFd, RawFd};

    unsafe extern "C" {
        fn dup2(from: RawFd, to: RawFd) -> RawFd;
    }

    pub struct Streams {
        null: OwnedFd,
        usual: [(RawFd, OwnedFd); 2],
    }

    impl Streams {
        pub fn open() -> Result<Streams> {
            let null = File::options().write(true).open("/dev/null")?.into();
            let out = (stdout().as_raw_fd(), stdout().as_fd().try_clone_to_owned()?);
            let error = (stderr().as_raw_fd(), stderr().as_fd().try_clone_to_owned()?);
            Ok(Streams { null, usual: [out, error] })
        }

        pub fn switch(&self, silent: bool) {
            for (stream, usual) in &self.usual {
                let target = if silent { &self.null } else { usual };
                // SAFETY: both are open, and the stream stays open.
                unsafe { dup2(target.as_raw_fd(), *stream) };
            }
        }
    }
}

#[cfg(windows)]
mod system {
    use std::fs::File;
    use std::io::{Result, stderr, stdout};
    use std::os::windows::io::AsRawHandle;

    const STD_OUTPUT_HANDLE: i32 = -11;
    const STD_ERROR_HANDLE: i32 = -12;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn SetStdHandle(stream: i32, handle: usize) -> i32;
    }

    pub struct Streams {
        null: File,
        usual: [(i32, usize); 2],
    }

    impl Streams {
        pub fn open() -> Result<Streams> {
            let null = File::options().write(true).open("NUL")?;
            let out = (STD_OUTPUT_HANDLE, stdout().as_raw_handle() as usize);
            let error = (STD_ERROR_HANDLE, stderr().as_raw_handle() as usize);
            Ok(Streams { null, usual: [out, error] })
        }

        pub fn switch(&self, silent: bool) {
            for (stream, usual) in self.usual {
                let target = if silent { self.null.as_raw_handle() as usize } else { usual };
                // SAFETY: the handle stays open. Rust asks for the stream's handle at each write.
                unsafe { SetStdHandle(stream, target) };
            }
        }
    }
}
