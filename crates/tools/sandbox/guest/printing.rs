//! Compiled into every game in the sandbox. The standard `println!` prints nothing in WebAssembly,
//! so these macros take its place, and hand the text to the page.

pub fn write(words: std::fmt::Arguments, ending: &str) {
    common::print_to_page(&format!("{words}{ending}"));
}

#[macro_export]
macro_rules! print {
    ($($words:tt)*) => { $crate::write(::std::format_args!($($words)*), "") };
}

#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($words:tt)*) => { $crate::write(::std::format_args!($($words)*), "\n") };
}

#[macro_export]
macro_rules! eprint {
    ($($words:tt)*) => { $crate::print!($($words)*) };
}

#[macro_export]
macro_rules! eprintln {
    ($($words:tt)*) => { $crate::println!($($words)*) };
}

#[macro_export]
macro_rules! dbg {
    () => { $crate::println!("[{}:{}]", ::std::file!(), ::std::line!()) };
    ($value:expr $(,)?) => {
        match $value {
            value => {
                let (file, line) = (::std::file!(), ::std::line!());
                $crate::println!("[{}:{}] {} = {:#?}", file, line, ::std::stringify!($value), &value);
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($($crate::dbg!($value)),+,) };
}
