//! Runs a program in plain SDL, which has no `--headless`, on SDL's own pretend display.

use anyhow::{Context, Result, anyhow, ensure};
use course::files;
use course::process::{self, Running};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(60);
const GLANCE: Duration = Duration::from_millis(20);

fn unseen(program: &mut Command) -> &mut Command {
    program.envs([
        ("SDL_VIDEODRIVER", "dummy"),
        ("SDL_AUDIODRIVER", "dummy"),
        ("RUST_BACKTRACE", "0"),
    ])
}

/// What it says as it fails.
pub fn complaint(program: &mut Command, root: &Path) -> Result<String> {
    let run = process::capture(unseen(program).current_dir(root), PATIENCE)?;
    ensure!(run.status.is_some_and(|status| !status.success()), "it does not fail");
    // A panic names its thread's number, which is new each time.
    let thread = run
        .stderr
        .split_once("'main' (")
        .and_then(|(start, rest)| Some((start, rest.split_once(')')?.1)));
    Ok(thread
        .map_or(run.stderr.clone(), |(start, end)| format!("{start}'main'{end}"))
        .trim()
        .into())
}

/// The PNG of what it presents for the `number`th time.
pub fn picture(program: &mut Command, root: &Path, number: usize) -> Result<Vec<u8>> {
    let folder = files::scratch(root)?;
    files::copy(&root.join("assets"), &folder.child("assets"))?;
    unseen(program).env("SDL_VIDEO_DUMMY_SAVE_FRAMES", "1").current_dir(folder.path());
    let mut running = Running(program.stdout(Stdio::null()).spawn()?);
    for _ in 0..PATIENCE.div_duration_f64(GLANCE) as usize {
        ensure!(running.wait(GLANCE)?.is_none(), "it has ended");
        let mut saved = files::children(folder.path())?;
        saved.retain(|path| files::has_extension(path, "bmp"));
        // The last may be half written.
        if saved.len() > number {
            return as_png(&files::read_bytes(
                &saved[number.checked_sub(1).context("count from 1")?],
            )?);
        }
    }
    Err(anyhow!("it presents no such picture"))
}

fn as_png(bmp: &[u8]) -> Result<Vec<u8>> {
    let mut decoder = zune_bmp::BmpDecoder::new(std::io::Cursor::new(bmp));
    let pixels = decoder.decode().map_err(|error| anyhow!("{error:?}"))?;
    let ((width, height), mut png) = (decoder.dimensions().context("it has no size")?, Vec::new());
    let mut encoder = png::Encoder::new(&mut png, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(png)
}
