use super::Session;
use super::tests::{Hopper, give, play};
use crate::engine::lab::Command;
use crate::engine::runtime::Blueprint;
use crate::engine::runtime::RaceSide;
use crate::engine::timeline::{Follower, Programs, Replay, Sample};
use crate::{Random, RngExt, Scancode::*};
use rand::SeedableRng;

const JUMP_AT_31: &str = "frames = 120\nevents = [{ frame = 31, keys = ['space'] }]";

/// Hopper against itself, each side with settings of its own.
pub fn hoppers(old: &'static str, new: &'static str) -> Programs {
    let side = |set| RaceSide { name: "hopper", set, blueprint: Blueprint::of::<Hopper>() };
    Programs { leader: side(new), follower: Some(side(old)) }
}

fn race(old: &'static str, new: &'static str, replay: &str) -> Session {
    crate::engine::picture::measure_text_with(crate::engine::desktop::paint::text_width);
    let mut replay = Replay::parse(replay).unwrap().0;
    let fitted = hoppers(old, new).fit(&mut replay, &[]);
    let mut session = Session::new(Blueprint::of::<Hopper>(), replay).unwrap();
    session.race_against(fitted.unwrap().follower.unwrap()).unwrap();
    session
}

fn follower(session: &mut Session) -> &Follower {
    session.settle_race().unwrap();
    session.follower.as_ref().unwrap()
}

fn divergence(session: &mut Session) -> Option<u64> {
    follower(session).divergence.as_ref().map(|divergence| divergence.leader.frame)
}

#[test]
fn they_differ_from_the_first_frame_that_differs_and_a_slider_can_join_them() {
    assert_eq!(divergence(&mut race("", "", JUMP_AT_31)), None);
    let mut session = race("gravity=2", "", JUMP_AT_31);
    assert_eq!(divergence(&mut session), Some(32));
    assert_eq!(["gravity", "fps"].map(|name| follower(&mut session).shares(name)), [false, true]);

    give(&mut session, &[Command::Seek(10), Command::SetFollower(0, 1.0)]);
    assert_eq!(divergence(&mut session), None);
    give(&mut session, &[Command::Seek(40), Command::Set(0, 3.0), Command::Seek(100)]);
    assert_eq!(divergence(&mut session), Some(41));
}

#[test]
fn one_slider_moves_both_when_they_share_the_setting() {
    let mut session = race("", "", JUMP_AT_31);
    give(&mut session, &[Command::Set(0, 2.0), Command::Set(1, 30.0), Command::Seek(20)]);
    let leader = session.timeline.now().sample;
    assert!(leader.position.y < 400.0 && follower(&mut session).timeline.now().sample == leader);
}

#[test]
fn different_rates_are_matched_by_seconds_whichever_side_has_the_other_rate() {
    for (old, new, frames) in [("fps=30", "", (31, 15)), ("", "fps=30", (16, 32))] {
        let mut session = race(old, new, JUMP_AT_31);
        give(&mut session, &[Command::Seek(frames.0)]);
        assert_eq!(follower(&mut session).timeline.frame(), frames.1);
        // Hopper counts in frames, so the two part as soon as both have jumped.
        let divergence = follower(&mut session).divergence.clone().unwrap();
        testkit::assert_near(divergence.leader.time, 16.0 / 30.0, 1e-9);
        assert!(divergence.leader.position.y < 400.0 && divergence.follower.position.y < 400.0);
    }
}

#[test]
fn a_race_that_is_opened_again_from_its_own_replay_is_the_same_race() {
    for (old, new) in [("", "gravity=2"), ("gravity=2", ""), ("", "fps=30"), ("fps=30", "")] {
        let mut first = race(old, new, JUMP_AT_31);
        let mut again = race(old, new, &first.timeline.recording().to_save().to_text().0);
        assert!(divergence(&mut first).is_some());
        let [first, again] = [&mut first, &mut again]
            .map(|it| follower(it).divergence.as_ref().map(|it| (it.leader, it.follower)));
        assert_eq!(first, again);
    }
}

/// The follower's state, found by making it afresh from the leader's run as it now stands.
fn afresh(session: &Session) -> (Sample, Option<u32>, Option<u64>) {
    let plan = session.follower.as_ref().unwrap().plan.clone();
    let mut follower = Follower::new(plan, &session.timeline).unwrap();
    follower.follow(&session.timeline).unwrap();
    while follower.search(&session.timeline) {}
    state(&follower)
}

fn state(follower: &Follower) -> (Sample, Option<u32>, Option<u64>) {
    let now = follower.timeline.now();
    (
        now.sample,
        now.game.score(),
        follower.divergence.as_ref().map(|divergence| divergence.leader.frame),
    )
}

#[test]
fn after_any_sequence_of_actions_the_follower_is_where_a_fresh_one_would_be() {
    for (seed, old) in (0..18).zip(["", "gravity=2", "fps=45"].into_iter().cycle()) {
        let (mut session, mut random) = (race(old, "", "frames = 0"), Random::seed_from_u64(seed));
        for _ in 0..50 {
            let key = [Left, Right, Space][random.random_range(0..3)];
            match random.random_range(0..9) {
                0..3 => play(&mut session, &[key], random.random_range(0..30)),
                3 | 4 => give(&mut session, &[Command::Pause]),
                5 => give(&mut session, &[Command::Seek(random.random_range(0..150))]),
                6 => give(&mut session, &[Command::Set(0, random.random_range(0.5..4.0))]),
                7 => give(&mut session, &[Command::Set(1, random.random_range(20.0..120.0))]),
                _ => give(&mut session, &[Command::SetFollower(0, 3.0), Command::Restart]),
            }
            if random.random() {
                assert_eq!(state(follower(&mut session)), afresh(&session), "seed {seed}");
            }
        }
    }
}

#[test]
fn a_panic_names_its_side() {
    let side = RaceSide::of(("g1", "", crate::run::<Hopper>)).unwrap();
    let crash = side.blueprint.guard("update", 5, || panic!("a bug")).unwrap_err();
    assert_eq!(crash.to_string(), "g1: update panicked at frame 5");
}
