//! Nothing is lost, however a run ends.

use crate::JUMPY;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use testkit::{Folder, Picture, Run, Trace, command, replay_text, run};

fn with_space_at_frame_5() -> Folder {
    let folder = Folder::new();
    folder.write("keys.toml", replay_text(20, &[(5, "space")]));
    folder
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_play_starts() {
    for flags in ["--record no/a.toml", "--trace no/a.csv", "--screenshot no/a.png", "--record ."] {
        // Play would fail too, for want of a display.
        run(JUMPY, &Folder::new(), flags).refused(&["cannot write"]);
    }
}

#[test]
fn a_replay_is_never_overwritten_by_a_trace() {
    let folder = with_space_at_frame_5();
    run(JUMPY, &folder, "--headless --replay keys.toml --trace ./keys.toml").refused(&["both"]);
    assert_eq!(folder.read("keys.toml"), replay_text(20, &[(5, "space")]));
}

#[test]
fn a_panic_leaves_the_recording_and_the_trace_and_says_how_to_get_back() {
    let folder = with_space_at_frame_5();
    let flags = "--headless --replay keys.toml --record run.toml --trace run.csv";
    let advice = "--replay \"run.toml\" --lab --pause 4";
    run("faulty", &folder, flags).refused(&["a bug in update", "at frame 5", advice]);
    assert_eq!(Trace::parse(&folder.read("run.csv")).rows.len(), 4);
    run("faulty", &folder, "--headless --replay run.toml --frames 4 --lab --screenshot a.png")
        .success();
    run("faulty", &folder, "--headless --replay run.toml")
        .refused(&["at frame 5", "faulty-panic-1.toml"]);
}

#[test]
fn a_panic_in_draw_leaves_them_too() {
    let folder = with_space_at_frame_5();
    let flags = "--headless --replay keys.toml --set bug=1 --record run.toml --trace run.csv --screenshot a.png";
    run("faulty", &folder, flags).refused(&["draw panicked at frame 20"]);
    assert_eq!(Trace::parse(&folder.read("run.csv")).rows.len(), 20);
    assert_eq!(folder.names(), ["keys.toml", "run.csv", "run.toml"]);
}

#[test]
fn a_position_that_is_nan_or_huge_breaks_nothing() {
    for (bug, shown) in [(2, "NaN"), (3, "1000000000")] {
        let folder = with_space_at_frame_5();
        let flags = format!(
            "--headless --replay keys.toml --set bug={bug} --lab --trace - --screenshot a.png"
        );
        assert!(run("faulty", &folder, &flags).success().stdout.contains(&format!("\n20,{shown}")));
        assert!(
            Picture::open(&folder.path.join("a.png"))
                .find(crate::YELLOW)
                .is_none_or(|(x, ..)| x < 20)
        );
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::new();
    let mut command = command(JUMPY, &folder, "--headless --frames 10000000 --trace -");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "frame,x,y,vx,vy");
    assert_eq!(Run::from(child.wait_with_output().unwrap()).success().stderr, "");
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_part_way_leaves_the_older_file_whole() {
    let folder = Folder::new();
    folder.write("a.csv", "older");
    let mut shell = testkit::in_english("sh");
    shell.args([
        "-c",
        "trap '' XFSZ; ulimit -f 1; exec \"$0\" --headless --frames 9000 --trace a.csv",
    ]);
    let output = shell.arg(testkit::binary(JUMPY)).current_dir(&folder.path).output();
    Run::from(output.unwrap()).refused(&["cannot write", "a.csv"]);
    assert_eq!((folder.names().len(), folder.read("a.csv").as_str()), (1, "older"));
}

#[test]
fn a_gif_runs_at_true_speed_and_ends_on_the_last_frame() {
    for (fps, frames) in [(60, 120), (200, 400), (5, 10)] {
        let folder = Folder::new();
        run(
            JUMPY,
            &folder,
            &format!("--headless --set fps={fps} --frames {frames} --screenshot a.gif"),
        )
        .success();
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut film =
            options.read_info(std::fs::File::open(folder.path.join("a.gif")).unwrap()).unwrap();
        let (mut delays, mut shown) = (Vec::new(), vec![[9; 3]; 320 * 480]);
        while let Some(frame) = film.read_next_frame().unwrap() {
            delays.push(frame.delay);
            let (left, top, width) =
                (frame.left as usize, frame.top as usize, frame.width as usize);
            for (n, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
                shown[(top + n / width) * 320 + left + n % width] = [pixel[0], pixel[1], pixel[2]];
            }
        }
        assert_eq!(delays, [4; 50]);
        let last = Picture::of(JUMPY, &format!("--frames {frames}"));
        assert!(shown.iter().enumerate().all(|(n, &pixel)| pixel == last.at(n % 320, n / 320)));
    }
}
