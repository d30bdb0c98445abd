use super::*;

fn receipt(new_book: bool) -> Receipt {
    Receipt {
        id: "game".to_owned(),
        winners: Vec::new(),
        new: true,
        new_book,
    }
}

fn after_error(kind: ErrorKind) -> Outcome {
    outcome_of(Some(Err(ApiError::new(kind, "why"))), &mut false)
}

#[test]
fn a_receipt_for_a_known_book_delivers_the_game() {
    assert_eq!(
        outcome_of(Some(Ok(receipt(false))), &mut false),
        Outcome::Delivered
    );
}

#[test]
fn a_game_waits_for_as_long_as_the_obstacle_may_pass() {
    for kind in [Unavailable, Guest, Full] {
        assert_eq!(after_error(kind), Outcome::Kept(State::Waiting(kind)));
    }
    let timed_out = outcome_of(None, &mut false);
    assert_eq!(timed_out, Outcome::Kept(State::Waiting(Unavailable)));
}

#[test]
fn a_refused_game_is_kept_with_the_reason() {
    for kind in [
        ErrorKind::Malformed,
        ErrorKind::Forbidden,
        ErrorKind::TooLarge,
        ErrorKind::Refused,
    ] {
        assert_eq!(
            after_error(kind),
            Outcome::Kept(State::Refused("why".to_owned()))
        );
    }
}

#[test]
fn a_game_that_opens_a_book_is_sent_once_more_to_prove_the_key() {
    let two_replies = |second_opens_a_book| {
        let mut has_new_key = false;
        [true, second_opens_a_book]
            .map(|new_book| outcome_of(Some(Ok(receipt(new_book))), &mut has_new_key))
    };
    assert_eq!(two_replies(false), [Outcome::SendAgain, Outcome::Delivered]);
    let no_cookies = Outcome::Kept(State::Refused(NO_COOKIES.to_owned()));
    assert_eq!(two_replies(true), [Outcome::SendAgain, no_cookies]);
}

#[test]
fn retries_back_off_from_a_second_to_a_minute() {
    let delays = [0, 1, 5, 6, 32, u32::MAX].map(retry_delay);
    assert_eq!(delays, [1_000, 2_000, 32_000, 60_000, 60_000, 60_000]);
}

#[test]
fn a_stuck_game_does_not_hold_up_the_others() {
    let owner = Owner::new();
    owner.set();
    let queued = |id: &str| QueuedRecord {
        id: id.to_owned(),
        record: to_raw_value(&()).unwrap(),
        state: State::Sending,
        is_kept: true,
    };
    let outbox = Outbox {
        queue: RwSignal::new(["refused", "waiting", "new"].map(queued).to_vec()),
    };
    outbox.mark("refused", &State::Refused("why".to_owned()));
    outbox.mark("waiting", &State::Waiting(Full));
    let next = |tried: &[String]| outbox.next_to_send(tried).map(|queued| queued.id);
    let tried = ["waiting", "new"].map(str::to_owned);
    assert_eq!(next(&[]).as_deref(), Some("waiting"));
    assert_eq!(next(&tried[..1]).as_deref(), Some("new"));
    assert_eq!(next(&tried), None);
}

#[test]
fn a_game_that_an_earlier_visit_left_is_sent_afresh_and_unchanged() {
    let stored = r#"{"format":1,"id":"game","record":{"b":1,"a":2}}"#;
    let mut queued: QueuedRecord = serde_json::from_str(stored).unwrap();
    assert_eq!(queued.state, State::Sending);
    queued.state = State::Refused("why".to_owned());
    let fields = stored.replace(r#""format":1,"#, "");
    assert_eq!(serde_json::to_string(&queued).unwrap(), fields);
}
